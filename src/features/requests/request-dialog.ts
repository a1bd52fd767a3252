import type { Target } from "../../documents/actor";
import { t } from "../../platform/text";
import { selectedActors, targetedActors } from "../../platform/world";
import type { Task } from "../../rules/core/roll";
import { type Field, checkbox, orNone, select } from "../../ui/fields";
import { knownSkills, requireTarget } from "../../ui/lookup";
import { actorOptions } from "../../ui/people";
import { chooser, party } from "../party";
import { difficultyFields, difficultyIn, readDifficulty, readTask, taskFields, taskOf } from "../rolls";
import { askWithSkills, askedRoll, everyRoller, titleField } from "./asking";
import { filledFrom, lastForm, rememberForm } from "./last-form";
import { requestRoll } from "./requests";

const TARGETED = "targeted";

function named(value: string): Target[] {
  return value === TARGETED ? targetedActors().filter((actor) => actor.isTarget()) : [requireTarget(value)];
}

export function askRequest(): Promise<unknown> {
  const everyone = everyRoller();
  const vehicles = everyone.filter((actor) => actor.isVehicle());
  const skills = knownSkills([...party(), ...everyone]);
  const notice: Task = { attributes: ["perception"], skill: "notice", action: true };
  const roll: Field[] = [titleField(), ...taskFields(notice, skills)];
  const ways = [checkbox("blind", t("Request.blind"), false), checkbox("opposed", t("Request.opposed"), false)];
  const { chosen, fields: boxes } = chooser([]);
  const selected = selectedActors().find((actor) => actor.isVehicle())?.uuid ?? "";
  const last = lastForm();
  if (selected) last.delete("vehicle");
  const piloted =
    vehicles.length > 0
      ? [select("vehicle", t("Request.vehicle"), orNone(actorOptions(vehicles)), selected, { wide: true })]
      : [];
  const rivals = [
    select(
      "rival",
      t("Request.against"),
      orNone([{ value: TARGETED, label: t("Request.targeted") }, ...actorOptions(everyone)]),
      "",
      { wide: true },
    ),
    ...taskFields(notice, skills).map((field) => ({
      ...field,
      name: `rival-${field.name}` as const,
      label: t(`Request.their.${field.name}`),
    })),
  ];
  return askWithSkills<string>({
    title: t("Party.request"),
    verb: t("Request.ask"),
    lead: last.size === 0 ? "" : t(last.get("blind") === "true" ? "Request.asLastBlind" : "Request.asLast"),
    body: (answers) => ({
      template: "dialogs/request",
      view: {
        fields: [
          ...filledFrom(last, roll),
          ...difficultyFields(difficultyIn(last), answers),
          ...filledFrom(last, ways),
        ],
        boxes: filledFrom(last, boxes()),
        others: filledFrom(last, [...piloted, ...rivals]),
        hasOthers: Boolean(selected || last.get("vehicle") || last.get("rival")),
      },
    }),
    answer: async (answers) => {
      const request = {
        ...askedRoll(readTask(answers), skills),
        title: answers.text("heading"),
        ...readDifficulty(answers),
        blind: answers.checked("blind"),
        opposed: answers.checked("opposed"),
      };
      const [vehicle, rival] = [answers.text("vehicle"), answers.text("rival")];
      const theirs = askedRoll(taskOf(answers.text("rival-attribute"), answers.text("rival-partner")), skills);
      const card = await requestRoll(
        request,
        vehicle ? named(vehicle) : chosen(answers),
        rival ? { ...theirs, actors: named(rival) } : undefined,
      );
      rememberForm([...roll, ...ways, ...boxes(), ...piloted, ...rivals], answers, readDifficulty(answers));
      return card;
    },
  });
}
