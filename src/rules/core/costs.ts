import { spendDrama } from "./drama";
import { RUNGS } from "./ladder";
import { type Luck, luckLeft } from "./luck";
import { LARGEST, Refusal, pay, wholeNumber } from "./refusal";
import type { Choices } from "./roll";
import type { Settings } from "./rulesets";
import { sum } from "./terms";

/** What an action takes from whoever does it. Aim is a pool of one. */
export interface Cost {
  pool: "rounds" | "aim" | "drama" | "luck" | "essence" | "flux";
  amount: number;
}

/** What someone has to spend on a roll. */
export interface Purse {
  drama: number;
  luck: Luck;
}

/** Checks the choices, and gives what they cost. */
export function rollCosts({ drama, luck }: Purse, choices: Choices, settings: Settings): Cost[] {
  wholeNumber(choices.modifier, "modifier", -LARGEST);
  wholeNumber(choices.need, "grade", 0, RUNGS.length);
  if (choices.heroicFeat && choices.shipFeat) throw new Refusal("alreadyActive");
  pay("luck", luckLeft(luck), wholeNumber(choices.luck, "luck", 0));
  return [
    { pool: "drama", amount: choices.heroicFeat ? drama - spendDrama(drama, { use: "heroicFeat" }, settings) : 0 },
    { pool: "luck", amount: choices.luck },
  ];
}

export function costIn(costs: readonly Cost[], pool: Cost["pool"]): number {
  return sum(costs.filter((cost) => cost.pool === pool).map(({ amount }) => amount));
}
