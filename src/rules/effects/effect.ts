// What an effect is: a rule from the library, and the same rule once somebody has it.
import type { Round } from "../combat/turns";
import type { Attribute } from "../core/attributes";
import { fingerprint } from "../core/fingerprint";
import { type Bonus, type Modifier, bonusesOf } from "../core/modifiers";
import { Refusal } from "../core/refusal";
import { UNITS } from "./time";

/** A fight ends with its combat, or with the scene. */
export const ENDS = ["never", ...UNITS, "scene", "fight"] as const;
export const BEATS = ["turn", "day"] as const;
export type Beat = (typeof BEATS)[number];

export const EFFECT_TESTS = ["resist", "shake"] as const;
export type EffectTest = (typeof EFFECT_TESTS)[number];

/** With no first attribute there is no test. One that is named twice is doubled. */
export interface AttributePair {
  first: Attribute | "";
  second: Attribute | "";
}

export interface EffectRule {
  key: string;
  name: string;
  img: string;
  modifiers: Modifier[];
  /** The Life that is lost, past armour. Below 0 it heals. */
  tick: { life: number; every: Beat };
  lasts: { count: number; unit: (typeof ENDS)[number]; perLevel: boolean };
  endsOnHealing: boolean;
  /** A hit gives it only if it takes Life. */
  needsWound: boolean;
  stopsDodging: boolean;
  /** A day that ends under it heals nothing by rest. */
  stopsRest: boolean;
  /** Only the GM sees it, and its terms are unnamed. */
  secret: boolean;
  resist: AttributePair;
  shake: AttributePair & { every: Beat };
  /** The key of the stage that begins when its time runs out. */
  next: string;
  /** What the GM alone is told when its time runs out. */
  warning: string;
}

/** One giving of an effect. Several of one key never stack: see `inForce`. */
export interface Effect extends EffectRule {
  /** The id of the receipt that gave it, or its first stage. */
  id: string;
  later: EffectRule[];
  since: number;
  /** Null where no time ends it. */
  until: number | null;
  /** In a combat, one that is counted in rounds ends as its giver's turn starts in this round. */
  endsAt: (Round & { giver: string }) | null;
  /** When its next daily tick or test comes. */
  nextDay: number;
  owes: EffectTest | "";
  /** It came of a status on the token, and goes with that. */
  byStatus: boolean;
  /** The Power Level that dispelling it goes by. 0 is no magic, and cannot be dispelled. */
  powerLevel: number;
  /** For a hold, the UUID of whoever has it. Empty for anything else, and for a hold that was set by hand. */
  holder: string;
}

export function attributesOf({ first, second }: AttributePair): Attribute[] {
  return first ? [first, second].filter((key) => key !== "") : [];
}

export function isSameGiving(a: Pick<Effect, "id" | "key">, b: Pick<Effect, "id" | "key">): boolean {
  return a.id === b.id && a.key === b.key;
}

/** One for each key: the giving that ends last. The others wait behind it, in case it is undone. */
export function inForce(effects: readonly Effect[]): Effect[] {
  const longest = new Map<string, Effect>();
  for (const effect of effects) {
    const other = longest.get(effect.key);
    if (!other || (effect.until ?? Infinity) > (other.until ?? Infinity)) longest.set(effect.key, effect);
  }
  return [...longest.values()];
}

export function effectBonuses(rules: readonly EffectRule[]): Bonus[] {
  return rules.flatMap(({ key, name, modifiers, secret }) =>
    bonusesOf(`effect-${fingerprint(key)}`, name, 1, modifiers)
      .filter(({ when }) => !secret || !when)
      .map((bonus): Bonus => (secret ? { ...bonus, name: "", from: "secret" } : { ...bonus, from: "effect" })),
  );
}

export function canDodge(rules: readonly EffectRule[]): boolean {
  return !rules.some(({ stopsDodging }) => stopsDodging);
}

const MOST_STAGES = 10;

/** A rule and the stages after it, so that whoever is given it needs the library no more. */
export function stagesOf(first: EffectRule, find: (key: string) => EffectRule | undefined): EffectRule[] {
  const stages = [first];
  for (let key = first.next; key; key = stages.at(-1)?.next ?? "") {
    const next = find(key);
    if (stages.some((stage) => stage.key === key) || stages.length >= MOST_STAGES)
      throw new Refusal("stageLoop", { name: first.name, max: MOST_STAGES });
    if (!next) throw new Refusal("unknownEffect", { name: key });
    stages.push(next);
  }
  return stages;
}
