// What a round allows. The sources give no figure for further actions, so the penalty is unconfirmed.
import type { Penalties } from "../core/figures";
import type { Move, Penalty } from "../core/penalties";
import { term } from "../core/terms";

/** One round of one combat. */
export interface Round {
  combat: string;
  round: number;
}

/** Where a running combat stands for one fighter. */
export interface Moment extends Round {
  /** Whether their turn in this round has come. */
  reached: boolean;
}

export interface Made {
  attacks: number;
  defences: number;
}

const NONE_MADE: Readonly<Made> = { attacks: 0, defences: 0 };

/** It names its round, so it needs no resetting: in any other it counts for nothing. */
export type Count = Round & Made;

export function sameRound(a: Round, b: Round): boolean {
  return a.combat === b.combat && a.round === b.round;
}

export function madeIn(count: Count, now: Round): Made {
  return sameRound(count, now) ? { attacks: count.attacks, defences: count.defences } : NONE_MADE;
}

/** The count after `times` more of a move. A negative number takes some back. */
export function counting(count: Count, now: Round, move: Move, times: number = 1): Count {
  const [made, kind] = [madeIn(count, now), move === "defence" ? "defences" : "attacks"] as const;
  return { combat: now.combat, round: now.round, ...made, [kind]: Math.max(0, made[kind] + times) };
}

/** The first attack and the first defence of a round are free. */
export function furtherPenalties({ attacks, defences }: Made, penalties: Penalties): Penalty[] {
  return [
    {
      term: term("furtherAttack", penalties.furtherAttack * attacks),
      hinders: ["closeAttack", "rangedAttack", "struggle"],
    },
    { term: term("furtherDefence", penalties.furtherDefence * defences), hinders: ["defence"] },
  ];
}

/** In a running combat, aim counts from the shooter's turn in the next round. */
export function aimWaits(aimed: Round, now: Moment | null): boolean {
  if (now?.combat !== aimed.combat) return false;
  return now.round < aimed.round + (now.reached ? 1 : 2);
}
