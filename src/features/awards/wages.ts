import type { Person, Vehicle } from "../../documents/actor";
import { splitPay } from "../../rules/core/money";
import type { Award } from "./awards";

/** A suggestion, which the GM changes in the dialog. */
export const SHIP_SHARE = 25;

/** The part of an award that splits a sum between a crew and their ship. */
export function wages(
  crew: readonly Person[],
  ship: Vehicle | null,
  sum: number,
  percent: number,
): Pick<Award, "pay" | "shares"> {
  const pay = { sum, shipShare: ship ? percent : 0, heads: crew.length };
  const split = splitPay(sum, pay.shipShare, pay.heads);
  const shares = crew.map((actor, at) => ({ actor, credits: split.shares[at] ?? 0 }));
  return { pay, shares: [...shares, ...(ship && split.ship > 0 ? [{ actor: ship, credits: split.ship }] : [])] };
}
