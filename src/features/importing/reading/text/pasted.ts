// What the reader is given, and what it gives back.
import type { Attribute } from "../../../../rules/core/attributes";
import type { Modifier } from "../../../../rules/core/modifiers";
import type { LossPool } from "../../../../rules/core/pools";

export const PASTED_TYPES = ["skill", "quality", "weapon", "armour", "gear", "power", "rank"] as const;
export type PastedType = (typeof PASTED_TYPES)[number];

export interface PastedSystem {
  key?: string;
  level?: number;
  cost?: number;
  maxLevel?: number;
  drawback?: boolean;
  repeatable?: boolean;
  vow?: string;
  modifiers?: readonly Modifier[];
  [field: string]: unknown;
}

/** An item of our compendia. */
export interface Stock {
  type: string;
  name: string;
  /** In the user's language. */
  label: string;
  img: string;
  system: PastedSystem;
}

export interface PastedItem {
  name: string;
  type: PastedType;
  /** The one of ours that it starts from. */
  ours?: Stock | undefined;
  /** Where it differs from ours. */
  system: PastedSystem;
}

/** Something that the user should check. Its words are in `Paste.remark`. */
export interface Remark {
  key:
    | "noName"
    | "missing"
    | "fromMuscle"
    | "hyphens"
    | "double"
    | "twice"
    | "differs"
    | "speed"
    | "deadPoints"
    | "dramaPoints"
    | "noLevel"
    | "unsure"
    | "cost"
    | "like"
    | "bareWeapon";
  facts?: Record<string, string | number>;
  /** An attribute or a pool. */
  about?: Attribute | LossPool;
}

/** What has no field of its own. */
export interface Margin {
  notes: string[];
  remarks: Remark[];
}

export interface Pasted extends Margin {
  name: string;
  type: "character" | "npc";
  system: Record<string, unknown>;
  items: PastedItem[];
  story: string[];
  /** Copy as text wrote it, so its notes already hold whatever was remarked. */
  isCopy: boolean;
}

export function fieldsOf({ ours, system }: PastedItem): PastedSystem {
  return { ...ours?.system, ...system };
}
