import type { Attribute } from "./attributes";
import type { Blow, DamageType } from "./blow";
import type { BudgetKey } from "./budget";
import { STARTING_DRAMA } from "./drama";
import { DEFAULT_PENALTIES, type Penalties } from "./figures";
import {
  type BookLocations,
  CINEMATIC_LOCATIONS,
  CLASSIC_LOCATIONS,
  type LocationRules,
  withPenalties,
} from "./locations";
import { SKILL_LISTS, type SkillList } from "./skills";

export const RULESETS = ["firefly", "cinematic", "classic"] as const;
export type RulesetKey = (typeof RULESETS)[number];

/** The world's choices. A card keeps a copy, so that it goes on reading as it was rolled. */
export interface Settings {
  ruleset: RulesetKey;
  burstBonus: boolean;
  deepWounds: boolean;
  useDrama: boolean;
  allowReturn: boolean;
  knockback: boolean;
  shieldRoundsUp: boolean;
  internalOverflow: boolean;
  penalties: Penalties;
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  ruleset: "firefly",
  burstBonus: true,
  deepWounds: false,
  useDrama: true,
  allowReturn: false,
  knockback: true,
  shieldRoundsUp: false,
  internalOverflow: false,
  penalties: DEFAULT_PENALTIES,
};

/** Extra damage for a good hit, kept as a product so that a card can show it. */
export interface LevelBonus {
  each: number;
  times: number;
}

/** Everything that differs between the three ways to play. */
export interface Ruleset {
  skills: SkillList;
  /** Skills can be Special, and have types and specialities. */
  detailedSkills: boolean;
  /** The skill that a dodge rolls, for whoever has a level in it. Null leaves the choice to the best of several. */
  dodgeSkill: string | null;
  /** What a blank actor is given. */
  start: Record<"character" | "npc", { budget: BudgetKey; drama: number }>;
  /** The Rules of 10 and 1. */
  openEnded: boolean;
  /** Weapons and armour that have dice roll them. */
  rollsDice: boolean;
  levelBonus: (blow: Blow, levels: number) => LevelBonus;
  /** Whether the bullets of a burst get the level bonus. */
  burstBonus: boolean;
  /** What each later shot loses: the gun's recoil from the total, or one success level. */
  recoil: "total" | "level";
  /** Multipliers by damage type. A type that is not listed changes nothing. */
  types: Partial<Record<DamageType, { armour: number; damage: number }>>;
  /** Where a shot can be called. With none, armour covers everything alike. */
  locations: LocationRules;
  /** Whether the traits of traits.ts count. */
  creatureTraits: boolean;
  /** What a fear test rolls, and the Essence that failing it costs. Null where there are none. */
  fear: { attributes: readonly Attribute[]; essence: number } | null;
  woundPenalty: (life: number) => number;
  consciousness: readonly [Attribute, Attribute];
  /** Whether wound tests get harder below 0 Life. */
  deepWounds: boolean;
  /** Endurance and Speed are in play, and low Endurance or Essence hinders. Having no Essence hinders under any rules. */
  fatigue: boolean;
}

type Book = Omit<Ruleset, "locations"> & { locations: BookLocations };

const DOUBLED = { armour: 1, damage: 2 };

function firefly({ burstBonus, deepWounds }: Settings): Book {
  return {
    skills: SKILL_LISTS.firefly,
    detailedSkills: false,
    dodgeSkill: null,
    start: { character: { budget: "fireflyCrew", drama: STARTING_DRAMA }, npc: { budget: "fireflyCrew", drama: 0 } },
    openEnded: false,
    rollsDice: false,
    levelBonus: (blow, levels) => ({ each: blow.bonus, times: levels }),
    burstBonus,
    recoil: "total",
    types: {},
    locations: {},
    creatureTraits: false,
    fear: null,
    woundPenalty: (life) => (life <= 5 ? -4 : life <= 10 ? -2 : 0),
    consciousness: ["willpower", "constitution"],
    deepWounds,
    fatigue: false,
  };
}

const cinematic: Book = {
  skills: SKILL_LISTS.cinematic,
  detailedSkills: false,
  dodgeSkill: null,
  start: { character: { budget: "hero", drama: STARTING_DRAMA }, npc: { budget: "sidekick", drama: 0 } },
  openEnded: false,
  rollsDice: false,
  levelBonus: (_blow, levels) => ({ each: 1, times: levels }),
  burstBonus: false,
  recoil: "level",
  types: {
    slashing: DOUBLED,
    stabbing: DOUBLED,
    bullet: DOUBLED,
    hollowPoint: DOUBLED,
    armourPiercing: DOUBLED,
    shot: DOUBLED,
  },
  locations: CINEMATIC_LOCATIONS,
  fear: { attributes: ["willpower", "willpower"], essence: 0 },
  creatureTraits: true,
  woundPenalty: (life) => (life < 5 ? -4 : life <= 10 ? -2 : 0),
  consciousness: ["willpower", "constitution"],
  deepWounds: true,
  fatigue: false,
};

const classic: Book = {
  skills: SKILL_LISTS.classic,
  detailedSkills: true,
  dodgeSkill: "dodge",
  start: { character: { budget: "survivor", drama: 0 }, npc: { budget: "norm", drama: 0 } },
  openEnded: true,
  rollsDice: true,
  levelBonus: (blow, levels) => ({ each: blow.perPip, times: Math.max(0, levels - 4) }),
  burstBonus: true,
  recoil: "total",
  types: {
    slashing: DOUBLED,
    stabbing: DOUBLED,
    bullet: DOUBLED,
    hollowPoint: { armour: 2, damage: 3 },
    armourPiercing: { armour: 0.5, damage: 1 },
    shot: { armour: 2, damage: 1 },
  },
  locations: CLASSIC_LOCATIONS,
  fear: { attributes: ["willpower"], essence: 1 },
  creatureTraits: true,
  woundPenalty: (life) => (life <= 5 ? Math.max(-5, life - 6) : 0),
  consciousness: ["willpower", "willpower"],
  deepWounds: true,
  fatigue: true,
};

export function rulesetOf(settings: Settings): Ruleset {
  const book = { firefly: firefly(settings), cinematic, classic }[settings.ruleset];
  return { ...book, locations: withPenalties(book.locations, settings.penalties) };
}
