// Called shots. Each rule set lists its own locations, in rulesets.ts.
import type { DamageType } from "./blow";

export const LOCATIONS = ["head", "neck", "heart", "vitals", "arm", "leg", "knockout"] as const;
export type HitLocation = (typeof LOCATIONS)[number];
/** Empty for an attack that is aimed at no place in particular. */
export type Called = HitLocation | "";

/** What armour can cover. A shot that is not called strikes the body. */
export const BODY_PARTS = ["head", "neck", "body", "vitals", "arm", "leg"] as const;
export type BodyPart = (typeof BODY_PARTS)[number];

export const WEAK_SPOTS = ["head", "neck", "heart", "vitals"] as const;
export type WeakSpot = (typeof WEAK_SPOTS)[number];

/** The damage types, as locations and armour tell them apart. */
export type Wounding = "blunt" | "blade" | "bullet" | "energy";

export const WOUNDING: Readonly<Record<DamageType, Wounding>> = {
  blunt: "blunt",
  slashing: "blade",
  stabbing: "blade",
  bullet: "bullet",
  hollowPoint: "bullet",
  armourPiercing: "bullet",
  shot: "bullet",
  energy: "energy",
};

export interface LocationRule {
  toHit: number;
  /** Replaces the damage type's multiplier, unless it is "usual". What is not listed is not allowed. */
  multipliers: Partial<Record<Wounding, number | "usual">>;
  againstVampires?: Partial<Record<Wounding, number>>;
  /** A vampire that a hit here leaves with no Life is destroyed. */
  destroysVampires?: boolean;
  /** The armour that it meets. */
  part: BodyPart;
  /** The weak spots that it finds, so that a creature made for one rule set can be killed under the other. */
  finds: readonly WeakSpot[];
  /** What a hit of more than a third of maximum Life leaves. */
  cripples?: "crippledArm" | "crippledLeg";
  /** A hit calls for a consciousness test, whatever Life is left. */
  knocksOut?: boolean;
}

export type LocationRules = Partial<Record<HitLocation, LocationRule>>;

/** A rule set's locations, before the table's penalties to hit are added. */
export type BookLocations = Partial<Record<HitLocation, Omit<LocationRule, "toHit">>>;

export function withPenalties(book: BookLocations, toHit: Record<HitLocation, number>): LocationRules {
  const rules: LocationRules = {};
  for (const location of LOCATIONS) {
    const rule = book[location];
    if (rule) rules[location] = { ...rule, toHit: toHit[location] };
  }
  return rules;
}

const AS_USUAL = { blunt: "usual", blade: "usual", bullet: "usual", energy: "usual" } as const;

export const CLASSIC_LOCATIONS: BookLocations = {
  head: { multipliers: { ...AS_USUAL, blunt: 2, blade: 3, bullet: 4 }, part: "head", finds: ["head"] },
  neck: { multipliers: { ...AS_USUAL, blunt: 2, blade: 4, bullet: 3 }, part: "neck", finds: ["neck"] },
  vitals: {
    multipliers: { ...AS_USUAL, blunt: 2, blade: 3, bullet: 3 },
    part: "vitals",
    finds: ["vitals", "heart"],
  },
  arm: { multipliers: AS_USUAL, part: "arm", finds: [], cripples: "crippledArm" },
  leg: { multipliers: AS_USUAL, part: "leg", finds: [], cripples: "crippledLeg" },
};

export const CINEMATIC_LOCATIONS: BookLocations = {
  head: { multipliers: AS_USUAL, part: "head", finds: ["head"] },
  heart: {
    multipliers: { blade: 4, bullet: 4 },
    againstVampires: { blade: 5 },
    destroysVampires: true,
    part: "vitals",
    finds: ["heart", "vitals"],
  },
  neck: { multipliers: { blade: 5 }, destroysVampires: true, part: "neck", finds: ["neck", "head"] },
  knockout: { multipliers: { blunt: 0.5 }, part: "head", finds: ["head"], knocksOut: true },
};
