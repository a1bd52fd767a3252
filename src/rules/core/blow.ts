import type { Attribute } from "./attributes";

export const DAMAGE_TYPES = [
  "blunt",
  "slashing",
  "stabbing",
  "bullet",
  "hollowPoint",
  "armourPiercing",
  "shot",
  "energy",
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const POWER_KINDS = ["invocation", "psionic", "mental", "essence", "drain", "harmless"] as const;
/** A power that heals strikes no blow. */
export const POWER_USES = [...POWER_KINDS, "healing"] as const;
export const BLOW_KINDS = ["physical", "blast", ...POWER_KINDS] as const;
export type BlowKind = (typeof BLOW_KINDS)[number];

/** Only these meet armour, have a damage type or knock back. */
export function harmsBody(kind: BlowKind): boolean {
  return kind !== "essence" && kind !== "drain" && kind !== "harmless";
}

/** What a weapon, power, blast or wall does to whatever it strikes. */
export interface Blow {
  kind: BlowKind;
  damageType: DamageType;
  /** Life for most kinds, Essence for an Essence attack, and levels for a drain. */
  base: number;
  /** Added for each success level. */
  bonus: number;
  /** What one more on the damage die is worth; 0 where no die was rolled. */
  perPip: number;
  stun: boolean;
  ignoresWorn: boolean;
  ignoresNatural: boolean;
  /** It takes Life wherever it lands, as an explosion or a fall does. */
  ignoresWeakSpot: boolean;
  /** Knocks back though it is not blunt. */
  knocksBack: boolean;
  /** A power's Essence cost and level, which set what it costs a shield. */
  cost: number;
  level: number;
  drains: Attribute;
  /** The key of the effect that a hit gives. */
  gives: string;
  /** It is a power's, and so meets every shield, where a hold needs only to reach the body. */
  magical: boolean;
  /** The attributes that are rolled against it, in place of a dodge. */
  resistedBy: Attribute[];
  /** The key of the effect that it dispels. */
  dispels: string;
}

export function blowOf(figures: Partial<Blow>): Blow {
  return {
    kind: "physical",
    damageType: "blunt",
    base: 0,
    bonus: 0,
    perPip: 0,
    stun: false,
    ignoresWorn: false,
    ignoresNatural: false,
    ignoresWeakSpot: false,
    knocksBack: false,
    cost: 0,
    level: 0,
    drains: "strength",
    gives: "",
    magical: false,
    resistedBy: [],
    dispels: "",
    ...figures,
  };
}

/** One bullet, cut or impact on its way to a target. */
export interface Strike {
  /** What a defence must match. Null where nothing was rolled, so that nothing can dodge it. */
  total: number | null;
  /** 0 is a miss. */
  levels: number;
  damage: number;
}

export function sureStrike(damage: number): Strike {
  return { total: null, levels: 1, damage };
}

/** A power that is resisted, or that only gives or ends an effect, is not thrown at anyone: no cover or dodge helps. */
export function isUnaimed({ magical, kind, gives, dispels, resistedBy }: Blow): boolean {
  return magical && (resistedBy.length > 0 || (kind === "harmless" && gives + dispels !== ""));
}
