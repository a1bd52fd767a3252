import { Refusal, wholeNumber } from "./refusal";

export interface Split {
  ship: number;
  /** One for each head. */
  shares: number[];
}

/** `shipShare` is a percentage, rounded down. The odd credits go one each to the first heads, so that none is lost. */
export function splitPay(sum: number, shipShare: number, heads: number): Split {
  const ship = Math.floor((wholeNumber(sum, "credits", 1) * wholeNumber(shipShare, "share", 0, 100)) / 100);
  const rest = sum - ship;
  if (heads === 0 && rest > 0) throw new Refusal("payNobody");
  const shares = Array.from({ length: heads }, (_, at) => Math.floor(rest / heads) + Number(at < rest % heads));
  return { ship, shares };
}
