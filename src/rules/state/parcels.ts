// Goods change hands in two writes. The giver's comes first, and each leaves a stamp so that neither can happen twice.
import { type Counted, LARGEST, Refusal, wholeNumber } from "../core/refusal";
import { childId } from "./receipts";

export const PARCEL_KINDS = ["gift", "loot", "purchase", "return"] as const;

/** Goods on their way. A purchase is a parcel to oneself, in which credits leave and an item arrives. */
export interface Parcel {
  id: string;
  kind: (typeof PARCEL_KINDS)[number];
  /** Actor UUIDs. */
  from: string;
  to: string;
  /** The giver's item that leaves. Where it is blank, the credits do. */
  itemId: string;
  /** The item that arrives, as JSON. Where it is blank, the credits do. */
  item: string;
  name: string;
  img: string;
  quantity: number;
  credits: number;
}

/** One side of a handover. */
export interface Hands {
  /** Its own stamps, and those on its items. */
  stamps: readonly string[];
  /** What it has sent and not yet seen arrive. */
  outbox: readonly Parcel[];
  itemIds: readonly string[];
}

export function stamp(id: string, way: "out" | "in" | "refused"): string {
  return `${id}:${way}`;
}

export function returnId(id: string): string {
  return childId(id, "back");
}

/** A parcel is listed before its item leaves. Part of a stack is then stamped, and a whole one deleted. */
export function hasSent({ stamps, outbox, itemIds }: Hands, id: string): boolean {
  return stamps.includes(stamp(id, "out")) || outbox.some((each) => each.id === id && !itemIds.includes(each.itemId));
}

export function hasReceived({ stamps }: Hands, id: string): boolean {
  return stamps.includes(stamp(id, "in"));
}

export type ParcelState = "asked" | "refused" | "waiting" | "stranded" | "done" | "returning" | "undone" | "gone";

/** A side is null once it is deleted. The card of a request is no proof that anything was sent; any other is. */
export function parcelState(id: string, giver: Hands | null, taker: Hands | null, asked: boolean): ParcelState {
  if (giver && hasReceived(giver, returnId(id))) return "undone";
  if (taker && hasSent(taker, returnId(id))) return "returning";
  if (taker && hasReceived(taker, id)) return "done";
  if (!giver) return taker && !asked ? "waiting" : "gone";
  if (hasSent(giver, id)) {
    if (!giver.outbox.some((each) => each.id === id)) return "done";
    return taker ? "waiting" : "stranded";
  }
  if (giver.stamps.includes(stamp(id, "refused"))) return "refused";
  return taker && asked ? "asked" : "gone";
}

/** The same goods, going the other way. A purchase comes back as its price. */
export function reversal(parcel: Parcel): Parcel {
  const { id, kind, from, to, item } = parcel;
  return {
    ...parcel,
    id: returnId(id),
    kind: "return",
    from: to,
    to: from,
    itemId: "",
    item: kind === "purchase" ? "" : item,
  };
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
