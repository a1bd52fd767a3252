import type { ItemFields, Matcher, Stock } from "./matching";
import type { Leftover, PeerRecord } from "./record";

/** For one actor, imported or pasted. */
export const MOST_ITEMS = 1000;

export const NO_DICE = { count: 0, faces: 6, multiplier: 1, add: 0 };

/** An item of the exported actor. */
export interface PeerItem {
  name: string;
  type: string;
  img: string;
  description: string;
  fields: PeerRecord;
}

/** An item to make, imported or pasted. */
export interface ItemDraft {
  name: string;
  type: string;
  id?: string;
  img?: string;
  description?: string;
  /** The one of ours that it starts from. */
  ours?: Stock | undefined;
  /** Where it differs from ours. */
  system: ItemFields;
}

export function fieldsOf({ ours, system }: ItemDraft): ItemFields {
  return { ...ours?.system, ...system };
}

export interface ActorDraft {
  name: string;
  type: "character" | "npc" | "vehicle";
  img: string;
  tokenImg: string;
  /** As it was written: HTML or plain text. */
  biography: string;
  details: { key: Detail; value: string }[];
  system: Record<string, unknown>;
  items: ItemDraft[];
  leftovers: Leftover[];
  /** Its pools were all 0, which is how an actor that was never played is stored. */
  refilled: boolean;
}

export const DETAILS = ["sex", "height", "weight", "hair", "eyes", "contacts", "profession"] as const;
export type Detail = (typeof DETAILS)[number];

/** What imported names are matched against. */
export interface Catalogue {
  matcher: Matcher;
  /** The condition given to a bonus that the other system let a player pick for any roll. */
  whenItApplies: string;
}

export function draftOf(
  { name, img, description }: PeerItem,
  type: string,
  system: ItemFields,
  ours?: Stock,
): ItemDraft {
  return { name, img, description, type, system, ours };
}
