/** Words, and the system's own records. */
const UNVETTED = ["description", "note", "approval", "old", "loot"];

/** The player's own affair, for each type that is vetted. The GM has to approve every other field of its schema. */
const OWN = {
  weapon: ["quantity", "carry", "cargo", "rounds.value", "spares"],
  armour: ["quantity", "worn"],
  quality: ["level"],
  power: [],
};

export type VettedType = keyof typeof OWN;

export function isVettedType(type: string): boolean {
  return Object.hasOwn(OWN, type);
}

function isGroup(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A list is one figure, whichever order its rows' fields were stored in. */
export function figureText(value: unknown): string {
  if (!Array.isArray(value)) return String(value);
  return JSON.stringify(value, value.flatMap((row) => (isGroup(row) ? Object.keys(row) : [])).sort());
}

/** `fields` is an item's data as its schema has read it, so that none is missing. */
export function vettedFigures(type: VettedType, fields: object, prefix: string = ""): Figure[] {
  return Object.entries(fields).flatMap(([name, value]) => {
    const path = prefix + name;
    if ([...UNVETTED, ...OWN[type]].includes(path)) return [];
    return isGroup(value) ? vettedFigures(type, value, `${path}.`) : { path, value: figureText(value) };
  });
}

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
