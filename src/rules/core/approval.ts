import { BODY_PARTS } from "./locations";

const SHARED = ["rare", "weight", "dice.count", "dice.faces", "dice.multiplier", "dice.add"];

/** What the GM has to approve. How many there are, how they are carried and what is loaded are the player's own affair. */
export const VETTED = {
  weapon: [
    ...SHARED,
    "base",
    "bonus",
    "area",
    "radius",
    "ignoresWorn",
    "ignoresNatural",
    "knocksBack",
    "attribute",
    "skill",
    "skillType",
    "accuracy",
    "damageType",
    "scale",
    "scaleBonus",
    "twoHanded",
    "stun",
    "ranged",
    "range.short",
    "range.medium",
    "range.long",
    "rounds.max",
    "single",
    "auto",
    "recoil",
    "most",
    "harmless",
    "inflicts",
  ],
  armour: [...SHARED, "value", "againstBullets", "againstBlades", ...BODY_PARTS.map((part) => `covers.${part}`)],
};

export interface Figure {
  path: string;
  value: string;
}

export interface Approval {
  /** A player made it. */
  made: boolean;
  /** Its figures before a player touched them. */
  was: Figure[];
  /** How often it has been approved, so that a card can tell whether that has happened since. */
  times: number;
}

export interface Alteration extends Figure {
  was: string;
}

/** A figure that has been put back is no alteration. */
export function alterations(was: readonly Figure[], now: readonly Figure[]): Alteration[] {
  return now.flatMap((figure) => {
    const old = was.find(({ path }) => path === figure.path);
    return old && old.value !== figure.value ? [{ ...figure, was: old.value }] : [];
  });
}

export function beforePlayersEdit(approval: Approval, now: readonly Figure[]): Approval {
  return { ...approval, was: now.map((figure) => approval.was.find(({ path }) => path === figure.path) ?? figure) };
}

/** A figure that the GM sets needs no approval. */
export function afterGMsEdit(approval: Approval, paths: readonly string[]): Approval {
  return { ...approval, was: approval.was.filter(({ path }) => !paths.includes(path)) };
}
