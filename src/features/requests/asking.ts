// What the dialogs that ask others to roll have in common.
import type { Field } from "../../ui/fields";
import type { Target } from "../../documents/actor";
import { openInFocus } from "../../platform/generations";
import { t } from "../../platform/text";
import { actorsInPlay } from "../../platform/world";
import type { Task } from "../../rules/core/roll";
import { FormDialog, type Question } from "../../ui/dialog";
import type { KnownSkill } from "../../ui/lookup";
import { party } from "../party";
import { rollerFor } from "../vehicles";
import type { AskedRoll } from "./requests";
import { followSkills, usualAttributes } from "./usual-attribute";

/** Whoever could roll: the world's people and crewed vehicles, and the scene's. */
export function everyRoller(): Target[] {
  return actorsInPlay()
    .filter((actor) => actor.isTarget())
    .filter((actor) => rollerFor(actor) !== null);
}

export function askedRoll(
  { attributes, skill = "" }: Pick<Task, "attributes" | "skill">,
  skills: KnownSkill[],
): AskedRoll {
  return { attributes: [...attributes], skillKey: skill, skill: skills.find(({ key }) => key === skill)?.name ?? "" };
}

export function titleField(): Field<"heading"> {
  return { name: "heading", label: t("Request.title"), type: "text", value: "", wide: true };
}

/** Choosing a skill in it chooses its usual attribute. */
export async function askWithSkills<Name extends string>(question: Question<unknown, Name>): Promise<unknown> {
  const usual = await usualAttributes([...party(), ...everyRoller()]);
  return new Promise((resolve, reject) => {
    const dialog = new FormDialog(question, resolve);
    openInFocus(dialog).then(() => followSkills(dialog.element, usual), reject);
  });
}
