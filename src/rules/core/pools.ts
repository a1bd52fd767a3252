import { ATTRIBUTES, type Attribute, type Scores } from "./attributes";
import { type Term, term } from "./terms";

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

/** Half a pool or less hinders mental rolls; the last point hinders them all. */
export function essencePenalty({ value, max }: Pool, mental: boolean): number {
  if (value <= 1) return -3;
  return mental && value <= max / 2 ? -1 : 0;
}
