import { type Term, nonZero } from "./terms";

/** The rolls of a fight. A struggle against a hold counts as an attack, but nothing that helps or hinders attacks touches it. */
export type Move = "closeAttack" | "rangedAttack" | "defence" | "struggle";

/** A term that comes of what was already done this round. It can be unticked. */
export interface Penalty {
  term: Term;
  hinders: readonly Move[];
}

/** Those that an action suffers. */
export function penaltiesOn(penalties: readonly Penalty[], move: Move | undefined): Term[] {
  const suffered = penalties.filter(({ hinders }) => move && hinders.includes(move));
  return nonZero(suffered.map(({ term }) => term));
}
