import type { Target } from "../../documents/actor";
import { t } from "../../platform/text";
import { actorsInPlay, selectedActors, targetedActors } from "../../platform/world";
import { USUAL_GAP } from "../../rules/tasks/chase";
import type { Answers } from "../../ui/answers";
import { ask } from "../../ui/dialog";
import { checkbox, numberField, orNone, select } from "../../ui/fields";
import { knownSkills, requireTarget, targetAt } from "../../ui/lookup";
import { actorOptions } from "../../ui/people";
import { chooser, party } from "../party";
import { askWithSkills, askedRoll, everyRoller, titleField } from "../requests";
import { readTask, taskFields } from "../rolls";
import { titleOf } from "./answering";
import { RUNNING, parseRolls } from "./parsing";
import { openTasks, requireCard } from "./state";
import { addMember, canRace, startChase, startTask } from "./tasks";

const USUAL_GOAL = 10;

export function askTask(): Promise<unknown> {
  const skills = knownSkills([...party(), ...everyRoller()]);
  const rivals = openTasks()
    .filter(({ task }) => canRace(task))
    .map(({ id, task }) => ({ value: id, label: titleOf(task) }));
  const { chosen, ...form } = chooser([
    titleField(),
    ...taskFields({ attributes: ["perception"], skill: "notice", action: true }, skills),
    { name: "others", label: t("Task.others"), placeholder: t("Task.othersHint"), type: "text", value: "", wide: true },
    numberField("goal", t("Task.goal"), USUAL_GOAL),
    numberField("rounds", t("Task.rounds"), null),
    numberField("minutes", t("Task.minutes"), null),
    checkbox("secret", t("Task.hideGoal"), false),
    ...(rivals.length > 0 ? [select("race", t("Task.races"), orNone(rivals), "", { wide: true })] : []),
  ]);
  return askWithSkills({
    title: t("Task.startTask"),
    verb: t("Task.start"),
    ...form,
    answer: (answers) =>
      startTask(
        {
          title: answers.text("heading"),
          allowed: [askedRoll(readTask(answers), skills), ...parseRolls(answers.text("others"))],
          goal: answers.required("goal"),
          rounds: answers.number("rounds") ?? 0,
          minutes: answers.number("minutes") ?? 0,
          hidden: answers.checked("secret"),
          race: answers.text("race"),
        },
        chosen(answers),
      ),
  });
}

export function askChase(): Promise<unknown> {
  // A vehicle with no pilot is listed too, so that the GM is told what it lacks.
  const everyone = actorsInPlay().filter((actor) => actor.isTarget());
  const skills = knownSkills([...party(), ...everyone]);
  const groups = new Map<string, () => Actor.Implementation[]>([
    ["party", party],
    ["selected", selectedActors],
    ["targeted", targetedActors],
  ]);
  const sides = [
    { value: "party", label: t("Task.party") },
    { value: "selected", label: t("Task.selected") },
    { value: "targeted", label: t("Request.targeted") },
    ...actorOptions(everyone),
  ];
  const side = (value: string): Target[] =>
    (groups.get(value)?.() ?? [requireTarget(value)]).filter((each) => each.isTarget());
  const isVehicle = (value: string): boolean => targetAt(value)?.isVehicle() ?? false;
  const isPiloted = (answers?: Answers<"quarry" | "pursuers">): boolean =>
    answers !== undefined && isVehicle(answers.text("quarry")) && isVehicle(answers.text("pursuers"));
  return askWithSkills({
    title: t("Task.startChase"),
    verb: t("Task.start"),
    fields: (answers) => [
      titleField(),
      select("quarry", t("Task.quarry"), sides, "party"),
      select("pursuers", t("Task.pursuers"), sides, "selected"),
      ...(isPiloted(answers) ? [] : taskFields({ attributes: RUNNING.attributes, action: true }, skills)),
      numberField("gap", t("Task.gap"), USUAL_GAP),
      numberField("rounds", t("Task.rounds"), null),
    ],
    answer: (answers) =>
      startChase(
        {
          title: answers.text("heading"),
          allowed: [isPiloted(answers) ? RUNNING : askedRoll(readTask(answers), skills)],
          goal: answers.required("gap"),
          rounds: answers.number("rounds") ?? 0,
        },
        side(answers.text("quarry")),
        side(answers.text("pursuers")),
      ),
  });
}

export function askJoiner(id: string): Promise<unknown> {
  const { chase, members } = requireCard(id).system.task;
  const others = everyRoller().filter((actor) => !members.some(({ uuid, dropped }) => uuid === actor.uuid && !dropped));
  return ask({
    title: t("Task.add"),
    verb: t("Common.confirm"),
    requires: () => requireCard(id),
    fields: () => [
      select("joiner", t("Common.name"), actorOptions(others), "", { wide: true }),
      ...(chase ? [checkbox("quarry", t("Task.quarry"), false)] : []),
    ],
    answer: (answers) => addMember(id, requireTarget(answers.text("joiner")), answers.checked("quarry")),
  });
}
