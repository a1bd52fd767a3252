import type { Target } from "../../documents/actor";
import { openInFocus } from "../../platform/generations";
import { Problem, t } from "../../platform/text";
import { actorsInPlay, selectedActors, targetedActors } from "../../platform/world";
import type { Task } from "../../rules/core/roll";
import { FormDialog, type Question } from "../../ui/dialog";
import { type Field, checkbox, numberField, orNone, select } from "../../ui/fields";
import { knownSkills, targetAt } from "../../ui/lookup";
import { actorOptions } from "../../ui/people";
import { chooser, party } from "../party";
import { gradeOptions, readTask, taskFields, taskOf } from "../rolls";
import { rollerFor } from "../vehicles";
import { filledFrom, recall, remember } from "./last-form";
import { type AskedRoll, requestRoll } from "./requests";
import { followSkills, usualAttributes } from "./usual-attribute";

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

function requestQuestion(everyone: Target[]): Question<unknown, string> {
  const vehicles = everyone.filter((actor) => actor.isVehicle());
  const skills = knownSkills([...party(), ...everyone]);
  const notice: Task = { attributes: ["perception"], skill: "notice", action: true };
  const own: Field[] = [
    { name: "heading", label: t("Request.title"), type: "text", value: "", wide: true },
    ...taskFields(notice, skills),
    select("need", t("Roll.need"), gradeOptions(), "0"),
    numberField("modifier", t("Term.modifier"), 0),
    checkbox("blind", t("Request.blind"), false),
    checkbox("opposed", t("Request.opposed"), false),
  ];
  const { chosen, ...form } = chooser(own);
  const selected = selectedActors().find((actor) => actor.isVehicle())?.uuid ?? "";
  const last = recall();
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
  const rollOf = ({ attributes, skill: skillKey = "" }: Pick<Task, "attributes" | "skill">): AskedRoll => ({
    attributes: [...attributes],
    skillKey,
    skill: skills.find(({ key }) => key === skillKey)?.name ?? "",
  });
  const fields = (): Field[] => [...form.fields(), ...piloted, ...rivals];
  return {
    title: t("Party.request"),
    verb: t("Request.ask"),
    lead: last.size === 0 ? "" : t(last.get("blind") === "true" ? "Request.asLastBlind" : "Request.asLast"),
    body: () => ({
      template: "dialogs/request",
      view: {
        fields: filledFrom(last, own),
        boxes: filledFrom(
          last,
          form.fields().filter((field) => !own.includes(field)),
        ),
        piloted: filledFrom(last, piloted),
        rivals: filledFrom(last, rivals),
      },
    }),
    answer: async (answers) => {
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
      const card = await requestRoll(
        request,
        vehicle ? named(vehicle) : chosen(answers),
        rival ? { ...theirs, actors: named(rival) } : undefined,
      );
      remember(fields(), answers);
      return card;
    },
  };
}

export async function askRequest(): Promise<unknown> {
  const usual = await usualAttributes([...party(), ...candidates()]);
  return new Promise((resolve, reject) => {
    const dialog = new FormDialog(requestQuestion(candidates()), resolve);
    openInFocus(dialog).then(() => followSkills(dialog.element, usual), reject);
  });
}
