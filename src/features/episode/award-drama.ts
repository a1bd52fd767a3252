import type { Person } from "../../documents/actor";
import { settings } from "../../platform/settings";
import { Problem, t } from "../../platform/text";
import { requireGM } from "../../platform/world";
import { Refusal, wholeNumber } from "../../rules/core/refusal";
import { ask } from "../../ui/dialog";
import { numberField } from "../../ui/fields";
import { postAward } from "../awards";
import { chooser } from "../party";

export async function awardDrama(actors: readonly Person[], amount: number): Promise<void> {
  requireGM();
  if (!settings().useDrama) throw new Refusal("disabled");
  if (actors.length === 0) throw new Problem("nobodyChosen");
  wholeNumber(amount, "drama", 1);
  await postAward({ shares: actors.map((actor) => ({ actor, drama: amount })) });
}

export function askAward(): Promise<unknown> {
  const { chosen, ...form } = chooser([numberField("amount", t("Party.points"), 1, { min: 1 })]);
  return ask({
    title: t("Party.award"),
    verb: t("Party.award"),
    ...form,
    answer: (answers) => awardDrama(chosen(answers), answers.required("amount")),
  });
}
