import { ATTRIBUTES } from "./attributes";
import { type Term, nonZero } from "./terms";

const NAMED_TESTS = ["initiative", "defence", "consciousness", "survival", "fear", "resistPower"] as const;
export type NamedTest = (typeof NAMED_TESTS)[number];

/** Only these can be conditional: a checkbox in the roll dialog cannot change a pool. */
const ROLL_TARGETS = ["rolls", "actions", "attacks", "closeAttacks", "skill", ...ATTRIBUTES, ...NAMED_TESTS] as const;
export const MODIFIER_TARGETS = [
  ...ROLL_TARGETS,
  "damage",
  "sorcery",
  "channeling",
  "life",
  "naturalArmour",
  "luck",
  "badLuck",
  "ageing",
  "essence",
  "endurance",
  "speed",
] as const;
export type ModifierTarget = (typeof MODIFIER_TARGETS)[number];

export interface Modifier {
  target: ModifierTarget;
  /** The skill's key, where the target is a skill. */
  skill: string;
  value: number;
  perLevel: boolean;
  /** Empty means always. Other text becomes a checkbox in the roll dialog. */
  when: string;
}

/** A Quality's modifier at the level that it was bought. */
export interface Bonus extends Omit<Modifier, "perLevel"> {
  id: string;
  name: string;
  /** Left out for a Quality's. */
  from?: "effect" | "secret";
}

export function canBeConditional(target: ModifierTarget): boolean {
  return ROLL_TARGETS.some((each) => each === target);
}

/** A Quality at level 0 costs nothing, and does nothing. */
export function bonusesOf(id: string, name: string, level: number, modifiers: readonly Modifier[]): Bonus[] {
  if (level === 0) return [];
  return modifiers.map(({ target, skill, value, perLevel, when }, index) => ({
    id: `${id}-${index}`,
    name,
    target,
    skill,
    value: perLevel ? value * level : value,
    when: canBeConditional(target) ? when.trim() : "",
  }));
}

const TERM_FOR = { effect: "effect", secret: "modifier" } as const;

export function bonusTerms(bonuses: readonly Bonus[]): Term[] {
  return nonZero(bonuses.map(({ name, value, from }) => ({ key: from ? TERM_FOR[from] : "named", name, value })));
}

/** The bonuses that always apply to one number. */
export function flatTerms(bonuses: readonly Bonus[], target: ModifierTarget): Term[] {
  return bonusTerms(bonuses.filter((bonus) => bonus.target === target && !bonus.when));
}
