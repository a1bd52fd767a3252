// What the reader is given, and what it gives back.
import type { Attribute } from "../../../../rules/core/attributes";
import type { LossPool } from "../../../../rules/core/pools";
import type { ItemDraft } from "../drafts";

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
    | "zombie"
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
  items: ItemDraft[];
  story: string[];
  /** Copy as text wrote it, so its notes already hold whatever was remarked. */
  isCopy: boolean;
}
