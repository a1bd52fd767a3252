// What comes back with the clock.
import type { Pool } from "../core/pools";
import { type Span, passed } from "../effects/time";

/** A channeler regains their level each minute, and anyone else their Willpower each hour. */
export function essenceRegained(span: Span, lost: number, channeling: number, willpower: number): number {
  const regained =
    channeling > 0 ? channeling * passed(span, "minutes") : Math.max(1, willpower) * passed(span, "hours");
  return Math.max(0, Math.min(lost, regained));
}

/** Each midnight pays a god's income, but never past the maximum. */
export function fluxEarned(span: Span, { value, max }: Pool, income: number): number {
  return Math.max(0, Math.min(max - value, income * passed(span, "days")));
}
