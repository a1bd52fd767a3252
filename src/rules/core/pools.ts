import { ATTRIBUTES, type Attribute, type Scores, byAttribute } from "./attributes";
import { type Term, term, total } from "./terms";

/** 10, and 4 a level of Strength and Constitution. A score under 1 counts as 1, less what it is below 0. */
export function lifeParts(scores: Scores): Term[] {
  const part = (key: Attribute): Term => term(key, 4 * Math.max(1, scores[key]) + Math.min(0, scores[key]));
  return [term("base", 10), part("strength"), part("constitution")];
}

export function essenceParts(scores: Scores): Term[] {
  return ATTRIBUTES.map((key) => term(key, scores[key]));
}

export function enduranceParts(scores: Scores): Term[] {
  const part = (key: Attribute): Term => term(key, 3 * scores[key]);
  return [term("base", 5), part("strength"), part("constitution"), part("willpower")];
}

export function speedParts(scores: Scores): Term[] {
  return [term("dexterity", 2 * scores.dexterity), term("constitution", 2 * scores.constitution)];
}

export interface Pool {
  value: number;
  max: number;
}

export function exhaustionPenalty(endurance: number): number {
  return endurance <= 5 ? -2 : 0;
}

const NO_ESSENCE = -3;

/** For the rule sets that have no fatigue. */
export function emptyEssencePenalty(essence: number): number {
  return essence <= 0 ? NO_ESSENCE : 0;
}

/** Half a pool or less hinders mental rolls; the last point hinders them all. */
export function essencePenalty({ value, max }: Pool, mental: boolean): number {
  if (value <= 1) return NO_ESSENCE;
  return mental && value <= max / 2 ? -1 : 0;
}

/** The pools that follow their maximum. Each is kept as what has been lost from it. */
export const LOSS_POOLS = ["life", "essence", "endurance"] as const;
export type LossPool = (typeof LOSS_POOLS)[number];

/** Only Essence can stand above its maximum. */
export function lossAt(pool: LossPool, value: number, max: number): number {
  return Math.max(pool === "essence" ? -Infinity : 0, max - value);
}

/** What a drain takes from the maximum of Life and Essence, and so from what is left of them. */
export function sappedBy(scores: Scores, drained: Partial<Scores>): { life: number; essence: number } {
  const after = byAttribute((key) => scores[key] - (drained[key] ?? 0));
  const fall = (parts: (scores: Scores) => Term[]): number => total(parts(scores)) - total(parts(after));
  return { life: fall(lifeParts), essence: fall(essenceParts) };
}
