// Game time is counted in seconds, as Foundry's own clock is.
import { Refusal, wholeNumber } from "../core/refusal";
import { sum } from "../core/terms";

export const UNITS = ["rounds", "minutes", "hours", "days"] as const;
export type Unit = (typeof UNITS)[number];

export const SECONDS: Readonly<Record<Unit, number>> = { rounds: 5, minutes: 60, hours: 3600, days: 86_400 };

export const MOST_DAYS = 3650;

export function isUnit(key: string): key is Unit {
  return UNITS.some((unit) => unit === key);
}

/** It refuses no time at all, and more than ten years. */
export function secondsIn(counts: Partial<Record<Unit, number>>): number {
  const most = MOST_DAYS * SECONDS.days;
  const seconds = sum(UNITS.map((unit) => wholeNumber(counts[unit] ?? 0, unit, 0) * SECONDS[unit]));
  if (seconds === 0 || seconds > most) throw new Refusal("timeSpan", { days: MOST_DAYS });
  return seconds;
}

/** From just after `from`, up to and including `to`. */
export interface Span {
  from: number;
  to: number;
}

/** How many whole minutes, hours or midnights the clock passes. The same time passed in pieces passes the same number. */
export function passed({ from, to }: Span, unit: Unit): number {
  return Math.max(0, Math.floor(to / SECONDS[unit]) - Math.floor(from / SECONDS[unit]));
}

/** Rounded up, in the largest unit of which there is a whole one. */
export function roughly(seconds: number): { count: number; unit: Unit } {
  const unit = UNITS.findLast((each) => SECONDS[each] <= seconds) ?? "rounds";
  return { count: Math.max(1, Math.ceil(seconds / SECONDS[unit])), unit };
}
