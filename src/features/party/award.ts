import { audienceAbout } from "../../chat/audience";
import { announce } from "../../chat/post";
import type { Person } from "../../documents/actor";
import { write } from "../../documents/write";
import { settings } from "../../platform/settings";
import { Problem, t } from "../../platform/text";
import { requireGM } from "../../platform/world";
import { Refusal, wholeNumber } from "../../rules/core/refusal";
import { ask } from "../../ui/dialog";
import { numberField } from "../../ui/fields";
import { chooser } from "./chooser";

export async function awardDrama(actors: readonly Person[], amount: number): Promise<void> {
  requireGM();
  if (!settings().useDrama) throw new Refusal("disabled");
  if (actors.length === 0) throw new Problem("nobodyChosen");
  wholeNumber(amount, "drama", 1);
  for (const actor of actors) {
    await actor.exclusively(() => write(actor, { "drama.value": actor.system._source.drama.value + amount }));
  }
  const played = actors.filter((actor) => actor.hasPlayerOwner);
  for (const about of [played, actors.filter((actor) => !played.includes(actor))]) {
    if (about[0]) await announce("award", null, { amount, about, audience: audienceAbout(about[0]) });
  }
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
