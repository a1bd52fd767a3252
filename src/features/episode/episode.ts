import type { Person } from "../../documents/actor";
import { settings } from "../../platform/settings";
import { Problem, t } from "../../platform/text";
import { requireGM } from "../../platform/world";
import { Refusal, wholeNumber } from "../../rules/core/refusal";
import type { Answers } from "../../ui/answers";
import { ask } from "../../ui/dialog";
import { numberField } from "../../ui/fields";
import { type Award, SHIP_SHARE, payLines, postAward, wages } from "../awards";
import { chargeForecast, episodeCharges } from "../books";
import { chooser, partyShip } from "../party";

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
function planEpisode({ people, experience, drama, sum, shipShare, reason }: Episode): Award {
  if (people.length === 0) throw new Problem("nobodyChosen");
  wholeNumber(experience, "experienceHeld", 0);
  if (wholeNumber(drama, "drama", 0) > 0 && !settings().useDrama) throw new Refusal("disabled");
  const paid = wholeNumber(sum, "credits", 0) > 0 ? wages(people, partyShip(), sum, shipShare) : { shares: [] };
  const shares = [...people.map((actor) => ({ actor, experience, drama })), ...paid.shares, ...episodeCharges()];
  return { kind: "episode", reason, ...paid, shares };
}

export function askEpisode(): Promise<unknown> {
  requireGM();
  const ship = partyShip();
  const { chosen, ...form } = chooser<"reason" | "experience" | "drama" | "sum" | "shipShare">([
    { name: "reason", label: t("Episode.name"), type: "text", value: "", wide: true },
    numberField("experience", t("Episode.experience"), 0, { min: 0, autofocus: true }),
    ...(settings().useDrama ? [numberField("drama", t("Episode.drama"), 0, { min: 0 })] : []),
    numberField("sum", t("Episode.pay"), 0, { min: 0 }),
    ...(ship
      ? [numberField("shipShare", t("Goods.shipShare", { name: ship.tableName }), SHIP_SHARE, { min: 0, max: 100 })]
      : []),
  ]);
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
      const { pay, shares } = planned(answers);
      const costs = episodeCharges().map(({ actor, charge }) =>
        chargeForecast(actor, charge, shares.find((share) => share.actor === actor)?.credits),
      );
      return { template: "dialogs/lines", view: { lines: [...(pay ? payLines(pay) : []), ...costs] } };
    },
    answer: (answers) => postAward(planned(answers)),
  });
}
