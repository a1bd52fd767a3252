// The ways to use a power, and what one use rolls, costs and does.
import type { Round } from "../combat/turns";
import type { Attribute } from "../core/attributes";
import { type Bonus, flatTerms } from "../core/modifiers";
import { Refusal, wholeNumber } from "../core/refusal";
import { type Term, named, term, total } from "../core/terms";
import type { EffectRule } from "../effects/effect";
import { type Castings, MOST_SORCERY, tirednessTerms } from "./spells";

/** A power of the first way rolls an attribute and a skill, for a fixed cost. */
export const WAYS = ["skill", "spell", "invocation", "seer", "miracle"] as const;
export type Way = (typeof WAYS)[number];

export interface Power {
  key: string;
  name: string;
  way: Way;
  attribute: Attribute;
  skill: string;
  /** In Essence. For an Invocation, what its dialog starts with. */
  cost: number;
  powerLevel: number;
  /** An Invocation's level, or a Seer's Art. */
  art: number;
  /** A Seer's Strength, or the level of a power that rolls a skill. */
  level: number;
  /** The Essence that buys each measure of an Invocation. With 0, its cost and its size are fixed. */
  essenceEach: number;
}

export interface Caster {
  bonuses: readonly Bonus[];
  earlier: Castings["spells"];
}

export interface Use {
  /** Null for a miracle. */
  roll: { attribute: Attribute; skill: string; terms: Term[] } | null;
  essence: number;
  /** What its damage, healing and modifiers are multiplied by. */
  size: number;
}

export function isVariable({ way, essenceEach }: Power): boolean {
  return way === "invocation" && essenceEach > 0;
}

/** The level that a shield counts. A power keeps the figure when it is changed to a way that has no use for it. */
export function levelAgainstShields({ way, level }: Power): number {
  return way === "seer" || way === "skill" ? level : 0;
}

export function usualEssence(power: Power): number {
  if (power.way === "spell") return 0;
  return isVariable(power) ? Math.max(power.cost, power.essenceEach) : power.cost;
}

function rollOf({ key, name, way, attribute, skill, art }: Power, { bonuses, earlier }: Caster): Use["roll"] {
  if (way === "miracle") return null;
  if (way === "skill") return { attribute, skill, terms: [] };
  if (way !== "spell")
    return { attribute: way === "seer" ? attribute : "willpower", skill: "", terms: [named(name, art)] };
  const sorcery = term("sorcery", Math.min(MOST_SORCERY, total(flatTerms(bonuses, "sorcery"))));
  return { attribute: "willpower", skill: "occultism", terms: [sorcery, ...tirednessTerms(earlier, key)] };
}

/** It refuses `essence` that buys nothing, and any at all for a power whose cost is fixed. */
export function useOf(power: Power, caster: Caster, chosen?: number): Use {
  const [roll, essence] = [rollOf(power, caster), chosen ?? usualEssence(power)];
  if (isVariable(power))
    return { roll, essence, size: Math.floor(wholeNumber(essence, "essence", power.essenceEach) / power.essenceEach) };
  if (chosen !== undefined) throw new Refusal("fixedEssence", { name: power.name });
  return { roll, essence, size: power.way === "seer" ? Math.max(1, power.level) : 1 };
}

export function enlarged(stages: readonly EffectRule[], size: number): EffectRule[] {
  return stages.map((rule) => ({
    ...rule,
    modifiers: rule.modifiers.map((each) => ({ ...each, value: each.value * size })),
  }));
}

/** What is gathered over several turns of one combat. */
export interface Gathered extends Round {
  essence: number;
}

/** The Essence that is at hand this turn. A turn's worth is gathered only once a round. */
export function essenceAtHand(gathered: Gathered, now: Round, channeling: number): number {
  if (gathered.combat !== now.combat) return Math.max(1, channeling);
  return gathered.essence + (gathered.round < now.round ? Math.max(1, channeling) : 0);
}
