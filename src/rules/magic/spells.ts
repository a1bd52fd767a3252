// Spells cost no Essence. One that falls short of its Power Level has a side effect.
import type { Chance } from "../core/d10";
import { SUCCESS, successLevels } from "../core/ladder";
import { type Term, nonZero, sum, term } from "../core/terms";
import { SECONDS } from "../effects/time";

export const MOST_SORCERY = 5;
const BACKLASH_PER_LEVEL = 5;
const REST_HOURS_PER_LEVEL = 2;

/** By the highest d10 + Power Level that gives each. */
const SIDE_EFFECTS = [
  [4, "works"],
  [7, "delayed"],
  [10, "halved"],
  [13, "backlash"],
  [15, "stray"],
] as const;

export type SpellResult = "fails" | (typeof SIDE_EFFECTS)[number][1] | "wild";

export interface Spell {
  level: number;
  /** The side effect's d10. It is thrown with the spell, since Bad Luck can call for it later. */
  die: number;
  /** The GM has said that a spell which was waiting takes effect. */
  released?: boolean;
}

export function misfires(total: number, level: number): boolean {
  return total >= SUCCESS && successLevels(total) < level;
}

export function spellResult(total: number, { level, die }: Spell): SpellResult {
  if (total < SUCCESS) return "fails";
  return misfires(total, level) ? (SIDE_EFFECTS.find(([most]) => die + level <= most)?.[1] ?? "wild") : "works";
}

export function waitsForGM(result: SpellResult): boolean {
  return result === "delayed" || result === "stray" || result === "wild";
}

/** The share of its damage, healing and length that a power has just now. Anything but a spell has all of it. */
export function strengthOf(total: number | null, spell: Spell | null | undefined): number {
  if (!spell || total === null) return 1;
  const result = spellResult(total, spell);
  if (result === "fails" || (waitsForGM(result) && !spell.released)) return 0;
  return result === "halved" ? 0.5 : 1;
}

/** The Life that the caster loses. */
export function backlashOf(total: number, spell: Spell): number {
  return spellResult(total, spell) === "backlash" ? BACKLASH_PER_LEVEL * spell.level : 0;
}

export function spellChances(totals: readonly Chance[], level: number): Record<"works" | "misfires" | "fails", number> {
  const chanceOf = (test: (total: number) => boolean): number =>
    sum(totals.map(({ value, chance }) => (test(value) ? chance : 0)));
  return {
    works: chanceOf((total) => total >= SUCCESS && !misfires(total, level)),
    misfires: chanceOf((total) => misfires(total, level)),
    fails: chanceOf((total) => total < SUCCESS),
  };
}

export interface Castings {
  spells: { key: string; level: number }[];
  /** When the last was cast. */
  at: number;
}

/** The spells that still tire their caster. Two hours for each Power Level of the highest clear them all. */
export function unrested({ spells, at }: Castings, now: number): Castings["spells"] {
  const highest = Math.max(0, ...spells.map(({ level }) => level));
  return now - at >= highest * REST_HOURS_PER_LEVEL * SECONDS.hours ? [] : spells;
}

export function tirednessTerms(earlier: Castings["spells"], key: string): Term[] {
  const repeats = earlier.filter((spell) => spell.key === key).length;
  return nonZero([term("earlierSpells", -2 * earlier.length), term("sameSpell", -repeats)]);
}

export function dispellingLevel(effectLevel: number): number {
  return Math.max(1, effectLevel - 1);
}
