import { type Account, type Points, account } from "./budget";
import { DEFAULT_PRICES, type Prices } from "./figures";
import { type Levelled, hasLevels } from "./qualities";
import { LARGEST, Refusal } from "./refusal";
import { sum } from "./terms";

export const PURCHASES = ["attribute", "skill", "speciality", "quality", "drama"] as const;
export type Purchase = (typeof PURCHASES)[number];

/** One line of a character's history. A purchase's line is its receipt, and is never dropped with age. */
export interface Growth {
  id: string;
  kind: Purchase | "award";
  /** An attribute's key, or an item's id. */
  subject: string;
  name: string;
  /** The UUID that a new Quality was copied from. */
  source: string;
  /** The level that it led to. */
  level: number;
  /** What was paid, or what was awarded. */
  points: number;

  at: number;
}

export function skillPrice(level: number, special: boolean = false, prices: Prices = DEFAULT_PRICES): number {
  return (special ? 2 : 1) * (level === 1 ? prices.newSkill : prices.skillRate * level);
}

/** What the history calls the speciality of a skill item. */
export function specialityOf(id: string): string {
  return `${id}/speciality`;
}

export const ATTRIBUTE_RATE = 5;

/** No level is free, however low. */
export function attributePrice(level: number, rate: number): number {
  return Math.max(1, Math.ceil(rate)) * Math.max(1, level);
}

export function dramaPrice(budget: string, prices: Prices): number {
  return budget === "sidekick" ? prices.sidekickDrama : prices.drama;
}

export function highestLevel(quality: Omit<Levelled, "level">): number {
  return hasLevels(quality) ? quality.maxLevel || LARGEST : 1;
}

function pointsOf(history: readonly Growth[], awards: boolean): number {
  return sum(history.filter(({ kind }) => (kind === "award") === awards).map(({ points }) => points));
}

/** The level that the starting budget pays for. */
export function startingLevel(history: readonly Growth[], subject: string, level: number): number {
  return level - history.filter((line) => line.subject === subject).length;
}

export interface Balance {
  awarded: number;
  /** On purchases, and on what is over budget. */
  spent: number;
  left: number;
  /** The part of `spent` that pays for what is over budget. */
  overBudget: number;
}

export interface ExperienceAccount extends Account {
  balance: Balance;
}

/**
 * `start` leaves out what experience bought, and `whole` has it, for the tier.
 * Experience that was typed in pays for what is over budget. An award does not, or typing a level would undercut its price.
 */
export function experienceAccount(
  start: Points,
  whole: Points,
  budget: Points,
  awarded: number,
  history: readonly Growth[],
): ExperienceAccount {
  const paid = pointsOf(history, false);
  const starting = Math.max(0, awarded - Math.max(paid, pointsOf(history, true)));
  const starts = account(start, budget, starting);
  const overBudget = starting - Math.max(0, starts.experienceLeft);
  const spent = paid + overBudget;
  return {
    ...starts,
    total: account(whole, budget, 0).total,
    balance: { awarded, spent, overBudget, left: awarded - spent },
  };
}

export function requireExperience(held: number, cost: number): void {
  if (cost > 0 && cost > held) throw new Refusal("experience", { held, cost });
}

/** Levels come off in the order that they went on, so that each refund is that level's price. */
export function isLatest(history: readonly Growth[], line: Growth): boolean {
  return line.kind === "drama" || history.findLast(({ subject }) => subject === line.subject)?.id === line.id;
}
