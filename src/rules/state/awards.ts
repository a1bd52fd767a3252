import { LARGEST, Refusal } from "../core/refusal";
import { type AwardReceipt, type Gains, type Receipts, findReceipt, isForgotten, keep } from "./receipts";

export const GAINS = ["credits", "experience", "drama"] as const;

/** What someone has left of each thing that can be awarded. */
export interface Holdings extends Gains, Receipts {
  name: string;
}

type Award = Omit<AwardReceipt, "type" | "undone">;

function shifted(held: Holdings, gains: Gains, sign: 1 | -1): Holdings {
  const next = { ...held };
  for (const gain of GAINS) {
    const change = sign * gains[gain];
    next[gain] += change;
    const facts = { name: held.name, held: held[gain], cost: -change, max: LARGEST };
    if (change < 0 && next[gain] < 0) throw new Refusal("awardSpent", facts, `${gain}Held`);
    if (next[gain] > LARGEST) throw new Refusal("purseFull", facts, `${gain}Held`);
  }
  return next;
}

export type AwardState = "owed" | "given" | "undone" | "forgotten";

export function awardState(held: Receipts, id: string, posted: number): AwardState {
  const receipt = findReceipt(held, "award", id);
  if (receipt) return receipt.undone ? "undone" : "given";
  return isForgotten(held, posted) ? "forgotten" : "owed";
}

/** A repeat changes nothing. */
export function giveAward(held: Holdings, award: Award): Holdings {
  if (awardState(held, award.id, award.posted) !== "owed") return held;
  return keep(shifted(held, award, 1), { ...award, type: "award", undone: false });
}

/** One that is still owed is struck out. It is refused if what it gave has been spent. */
export function takeAwardBack(held: Holdings, award: Award): Holdings {
  const state = awardState(held, award.id, award.posted);
  if (state === "undone" || state === "forgotten") return held;
  const receipt = findReceipt(held, "award", award.id);
  return keep(receipt ? shifted(held, receipt, -1) : held, { ...(receipt ?? award), type: "award", undone: true });
}
