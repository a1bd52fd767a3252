import type { Person } from "../../documents/actor";
import { settings } from "../../platform/settings";
import { Problem, t } from "../../platform/text";
import { requireGM } from "../../platform/world";
import { splitPay } from "../../rules/core/money";
import { Refusal, wholeNumber } from "../../rules/core/refusal";
import type { Answers } from "../../ui/answers";
import { ask } from "../../ui/dialog";
import { numberField } from "../../ui/fields";
import { type Award, payLines, postAward } from "../awards";
import { chooser, party, partyShip } from "../party";

export interface Episode {
  people: readonly Person[];
  /** For each of them. */
  experience: number;
  drama: number;
  /** For all of them together, and the percentage of it that is the ship's. */
  sum: number;
  shipShare: number;
  reason: string;
}

/** Throws if it cannot be given, and changes nothing. */
export function planEpisode({ people, experience, drama, sum, shipShare, reason }: Episode): Award {
  if (people.length === 0) throw new Problem("nobodyChosen");
  wholeNumber(experience, "experienceHeld", 0);
  if (wholeNumber(drama, "drama", 0) > 0 && !settings().useDrama) throw new Refusal("disabled");
  const ship = partyShip();
  const pay =
    wholeNumber(sum, "credits", 0) > 0 ? { sum, shipShare: ship ? shipShare : 0, heads: people.length } : null;
  const split = pay && splitPay(pay.sum, pay.shipShare, pay.heads);
  const shares: Award["shares"][number][] = people.map((actor, at) => ({
    actor,
    experience,
    drama,
    credits: split?.shares[at] ?? 0,
  }));
  if (ship && split?.ship) shares.push({ actor: ship, credits: split.ship });
  return { kind: "episode", reason, pay, shares };
}

export function askEpisode(): Promise<unknown> {
  requireGM();
  const ship = partyShip();
  const { chosen, ...form } = chooser<"reason" | "experience" | "drama" | "sum" | "shipShare">(
    [
      { name: "reason", label: t("Episode.name"), type: "text", value: "", wide: true },
      numberField("experience", t("Episode.experience"), 0, { min: 0, autofocus: true }),
      ...(settings().useDrama ? [numberField("drama", t("Episode.drama"), 0, { min: 0 })] : []),
      numberField("sum", t("Episode.pay"), 0, { min: 0 }),
      ...(ship ? [numberField("shipShare", t("Episode.shipShare"), 0, { min: 0, max: 100 })] : []),
    ],
    party(),
  );
  const planned = (answers: Answers<string>): Award =>
    planEpisode({
      people: chosen(answers),
      reason: answers.text("reason").trim(),
      experience: answers.number("experience") ?? 0,
      drama: answers.number("drama") ?? 0,
      sum: answers.number("sum") ?? 0,
      shipShare: answers.number("shipShare") ?? 0,
    });
  return ask<unknown, string>({
    title: t("Episode.title"),
    verb: t("Episode.end"),
    lead: t("Episode.lead"),
    ...form,
    preview: (answers) => {
      const { pay } = planned(answers);
      return { template: "dialogs/lines", view: { lines: pay ? payLines(pay) : [] } };
    },
    answer: (answers) => postAward(planned(answers)),
  });
}
