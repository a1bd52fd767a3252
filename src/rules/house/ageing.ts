import { Refusal } from "../core/refusal";

const PRIME = 30;
const INTERVAL = 10;
const LEVELS_LOST = 2;
const LOWEST_SCORE = -3;

export interface Ageing {
  interval: number;
  due: number;
  owed: number;
  /** The age at which the next loss falls. */
  next: number;
}

/** Each full interval past 30 costs two attribute levels. Resistance (Age) adds a year to the interval a level. */
export function ageing(age: number, resistance: number, taken: number): Ageing {
  const interval = Math.max(1, INTERVAL + resistance);
  const passed = Math.max(0, Math.floor((age - PRIME) / interval));
  const due = LEVELS_LOST * passed;
  const paid = Math.max(passed, Math.floor(taken / LEVELS_LOST));
  return { interval, due, owed: Math.max(0, due - taken), next: PRIME + interval * (paid + 1) };
}

export function checkAgeLoss(owed: number, score: number): void {
  if (owed === 0) throw new Refusal("nothingOwed");
  if (score <= LOWEST_SCORE) throw new Refusal("lowestAttribute", { min: LOWEST_SCORE });
}

/** Levels lost that this age cannot explain, even if all Resistance was bought after they fell. Null is no age. */
export function excessLosses(age: number | null, resistance: number, taken: number): number {
  return Math.max(0, taken - (age === null ? 0 : ageing(age, Math.min(0, resistance), taken).due));
}

/** A level can be taken back to put it elsewhere, or if it was never due. Resistance bought late gives none back. */
export function checkAgeRefund(age: number | null, resistance: number, taken: number): void {
  if (age === null || excessLosses(age, resistance, taken) > 0) return;
  if (taken > ageing(age, resistance, taken).due) throw new Refusal("noRefund");
}
