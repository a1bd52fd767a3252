import type { Modifier } from "../../../rules/core/modifiers";
import type { Leftover, PeerRecord } from "./record";

/** For one actor, imported or pasted. */
export const MOST_ITEMS = 1000;

/** An item of the exported actor. */
export interface PeerItem {
  name: string;
  type: string;
  img: string;
  description: string;
  fields: PeerRecord;
}

/** An item to make. `like` is the key of one of ours, whose icon and fields it starts from. */
export interface ItemDraft {
  name: string;
  type: "skill" | "quality" | "weapon" | "armour" | "gear" | "power";
  img: string;
  description: string;
  like?: string;
  system: { key?: string; level?: number; modifiers?: Modifier[]; [field: string]: unknown };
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

export interface OurQuality {
  key: string;
  name: string;
  drawback: boolean;
  cost: number;
  maxLevel: number;
  vow: string;
  modifiers: readonly Modifier[];
}

/** What imported names are matched against. */
export interface Catalogue {
  skills: readonly { key: string; names: readonly string[] }[];
  qualities: readonly OurQuality[];
  /** The condition given to a bonus that the other system let a player pick for any roll. */
  whenItApplies: string;
}

export function draftOf(
  { name, img, description }: PeerItem,
  type: ItemDraft["type"],
  system: ItemDraft["system"],
): ItemDraft {
  return { name, img, description, type, system };
}
