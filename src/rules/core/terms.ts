import { ATTRIBUTES } from "./attributes";

export const TERM_KEYS = [
  ...ATTRIBUTES,
  "named",
  "effect",
  "skill",
  "base",
  "bought",
  "adjustment",
  "modifier",
  "wounds",
  "depth",
  "exhaustion",
  "lowEssence",
  "fury",
  "breakdown",
  "heroicFeat",
  "luck",
  "badLuck",
  "aim",
  "accuracy",
  "range",
  "cover",
  "heavyCover",
  "missile",
  "handling",
  "divine",
  "percent",
  "aged",
  "drained",
  "muscle",
  "combat",
  "brains",
  "prone",
  "grappled",
  "blinded",
  "shaken",
  "fearsome",
  "crippledArm",
  "crippledLeg",
  "calledShot",
  "furtherAttack",
  "furtherDefence",
  "sorcery",
  "earlierSpells",
  "sameSpell",
  "grip",
] as const;
export type TermKey = (typeof TERM_KEYS)[number];

/** One labelled part of a number, so that a sheet or card can show where the number came from. */
export interface Term {
  key: TermKey;
  /** A user's own text, such as a skill's name. "named" and "effect" terms have one; a "skill" term has its skill's key. */
  name: string;
  value: number;
}

export function term(key: TermKey, value: number): Term {
  return { key, name: "", value };
}

export function named(name: string, value: number): Term {
  return { key: "named", name, value };
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function total(terms: readonly Term[]): number {
  return sum(terms.map(({ value }) => value));
}

export function nonZero(terms: readonly Term[]): Term[] {
  return terms.filter(({ value }) => value !== 0);
}
