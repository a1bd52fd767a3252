import { type Counted, LARGEST, Refusal, wholeNumber } from "./refusal";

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

/** What is left of a stack. */
export function takeFromStack(name: string, held: number, quantity: number): number {
  if (wholeNumber(quantity, "quantity", 1) > held) throw new Refusal("tooFew", { name, held, quantity });
  return held - quantity;
}

/** Foundry would cut a larger figure down in silence. */
export function addTo(name: string, held: number, more: number, counted: Counted): number {
  if (held + more > LARGEST) throw new Refusal("purseFull", { name, max: LARGEST }, counted);
  return held + more;
}

/** Goods sell for half their price, rounded down. */
export function salePrice(price: number, quantity: number): number {
  return Math.min(LARGEST, Math.floor((price * quantity) / 2));
}
