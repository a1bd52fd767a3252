import { LARGEST, Refusal } from "../core/refusal";

export const GAINS = ["credits", "experience", "drama"] as const;

export type Gains = Record<(typeof GAINS)[number], number>;

/** What someone has left after an award, or with -1 after its Undo. It refuses to take what has been spent. */
export function afterAward(name: string, held: Gains, gains: Gains, sign: 1 | -1): Gains {
  const next = { ...held };
  for (const gain of GAINS) {
    const change = sign * gains[gain];
    next[gain] += change;
    const facts = { name, held: held[gain], cost: -change, max: LARGEST };
    if (change < 0 && next[gain] < 0) throw new Refusal("awardSpent", facts, `${gain}Held`);
    if (next[gain] > LARGEST) throw new Refusal("purseFull", facts, `${gain}Held`);
  }
  return next;
}
