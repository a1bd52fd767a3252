import type { Target } from "../../documents/actor";
import { Problem, t } from "../../platform/text";
import { actorsInPlay, selectedActors, targetedActors } from "../../platform/world";
import type { Task } from "../../rules/core/roll";
import { ask } from "../../ui/dialog";
import { checkbox, numberField, orNone, select } from "../../ui/fields";
import { knownSkills, targetAt } from "../../ui/lookup";
import { actorOptions } from "../../ui/people";
import { chooser, party } from "../party";
import { gradeOptions, readTask, taskFields, taskOf } from "../rolls";
import { rollerFor } from "../vehicles";
import { type AskedRoll, requestRoll } from "./requests";

const TARGETED = "targeted";

/** Whoever could roll: the world's people and crewed vehicles, and the scene's. */
function candidates(): Target[] {
  return actorsInPlay()
    .filter((actor) => actor.isTarget())
    .filter((actor) => rollerFor(actor) !== null);
}

function named(value: string): Target[] {
  if (value === TARGETED) return targetedActors().filter((actor) => actor.isTarget());
  const actor = targetAt(value);
  if (!actor) throw new Problem("actorGone");
  return [actor];
}

export function askRequest(): Promise<unknown> {
  const everyone = candidates();
  const vehicles = everyone.filter((actor) => actor.isVehicle());
  const skills = knownSkills([...party(), ...everyone]);
  const notice: Task = { attributes: ["perception"], skill: "notice", action: true };
  const { chosen, ...form } = chooser([
    { name: "heading", label: t("Request.title"), type: "text", value: "", wide: true },
    ...taskFields(notice, skills),
    select("need", t("Roll.need"), gradeOptions(), "0"),
    numberField("modifier", t("Term.modifier"), 0),
    checkbox("blind", t("Request.blind"), false),
    checkbox("opposed", t("Request.opposed"), false),
  ]);
  const selected = selectedActors().find((actor) => actor.isVehicle())?.uuid ?? "";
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
  const rollOf = ({ attributes, skill: skillKey = "" }: Pick<Task, "attributes" | "skill">): AskedRoll => ({
    attributes: [...attributes],
    skillKey,
    skill: skills.find(({ key }) => key === skillKey)?.name ?? "",
  });
  return ask({
    title: t("Party.request"),
    verb: t("Request.ask"),
    fields: () => [...form.fields(), ...piloted, ...rivals],
    body: () => ({ template: "dialogs/request", view: { ...form.body().view, piloted, rivals } }),
    answer: (answers) => {
      const request = {
        ...rollOf(readTask(answers)),
        title: answers.text("heading"),
        need: answers.required("need"),
        modifier: answers.number("modifier") ?? 0,
        blind: answers.checked("blind"),
        opposed: answers.checked("opposed"),
      };
      const [vehicle, rival] = [answers.text("vehicle"), answers.text("rival")];
      const theirs = rollOf(taskOf(answers.text("rival-attribute"), answers.text("rival-partner")));
      return requestRoll(
        request,
        vehicle ? named(vehicle) : chosen(answers),
        rival ? { ...theirs, actors: named(rival) } : undefined,
      );
    },
  });
}
