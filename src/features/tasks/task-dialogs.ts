import type { Target } from "../../documents/actor";
import { Problem, t } from "../../platform/text";
import { actorsInPlay, selectedActors, targetedActors } from "../../platform/world";
import type { Task } from "../../rules/core/roll";
import { USUAL_GAP } from "../../rules/tasks/chase";
import type { AllowedRoll } from "../../rules/tasks/standing";
import { FormDialog, type Question, ask } from "../../ui/dialog";
import { type Field, checkbox, numberField, orNone, select } from "../../ui/fields";
import { openInFocus } from "../../platform/generations";
import { type KnownSkill, knownSkills, targetAt } from "../../ui/lookup";
import { actorOptions } from "../../ui/people";
import { chooser, party } from "../party";
import { followSkills, usualAttributes } from "../requests";
import { readTask, taskFields } from "../rolls";
import { rollerFor } from "../vehicles";
import { titleOf } from "./answering";
import { RUNNING, parseRolls } from "./parsing";
import { openTasks, requireCard } from "./state";
import { addMember, canRace, startChase, startTask } from "./tasks";

const USUAL_GOAL = 10;

function candidates(): Target[] {
  return actorsInPlay()
    .filter((actor) => actor.isTarget())
    .filter((actor) => rollerFor(actor) !== null);
}

function named(uuid: string): Target {
  const actor = targetAt(uuid);
  if (!actor) throw new Problem("actorGone");
  return actor;
}

function rollOf({ attributes, skill = "" }: Pick<Task, "attributes" | "skill">, skills: KnownSkill[]): AllowedRoll {
  return { attributes: [...attributes], skillKey: skill, skill: skills.find(({ key }) => key === skill)?.name ?? "" };
}

function titleField(): Field<"heading"> {
  return { name: "heading", label: t("Request.title"), type: "text", value: "", wide: true };
}

/** Choosing a skill in it chooses its usual attribute. */
async function askWithSkills<Name extends string>(question: Question<unknown, Name>): Promise<unknown> {
  const usual = await usualAttributes([...party(), ...candidates()]);
  return new Promise((resolve, reject) => {
    const dialog = new FormDialog(question, resolve);
    openInFocus(dialog).then(() => followSkills(dialog.element, usual), reject);
  });
}

export function askTask(): Promise<unknown> {
  const skills = knownSkills([...party(), ...candidates()]);
  const rivals = openTasks()
    .filter(({ task }) => canRace(task))
    .map(({ id, task }) => ({ value: id, label: titleOf(task) }));
  const { chosen, ...form } = chooser([
    titleField(),
    ...taskFields({ attributes: ["perception"], skill: "notice", action: true }, skills),
    { name: "others", label: t("Task.others"), hint: t("Task.othersHint"), type: "text", value: "", wide: true },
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
          allowed: [rollOf(readTask(answers), skills), ...parseRolls(answers.text("others"))],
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
  const everyone = candidates();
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
  const side = (value: string): Target[] => (groups.get(value)?.() ?? [named(value)]).filter((each) => each.isTarget());
  return askWithSkills({
    title: t("Task.startChase"),
    verb: t("Task.start"),
    fields: () => [
      titleField(),
      select("quarry", t("Task.quarry"), sides, "party"),
      select("pursuers", t("Task.pursuers"), sides, "selected"),
      ...taskFields({ attributes: RUNNING.attributes, action: true }, skills),
      numberField("gap", t("Task.gap"), USUAL_GAP),
      numberField("rounds", t("Task.rounds"), null),
    ],
    answer: (answers) =>
      startChase(
        {
          title: answers.text("heading"),
          allowed: [rollOf(readTask(answers), skills)],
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
  const others = candidates().filter((actor) => !members.some(({ uuid, dropped }) => uuid === actor.uuid && !dropped));
  return ask({
    title: t("Task.add"),
    verb: t("Common.confirm"),
    requires: () => requireCard(id),
    fields: () => [
      select("joiner", t("Common.name"), actorOptions(others), "", { wide: true }),
      ...(chase ? [checkbox("quarry", t("Task.quarry"), false)] : []),
    ],
    answer: (answers) => addMember(id, named(answers.text("joiner")), answers.checked("quarry")),
  });
}
