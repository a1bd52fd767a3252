import type { Attribute, Scores } from "../core/attributes";
import { type Blow, blowOf } from "../core/blow";
import { type Dice, diceResult, flatValue } from "../core/dice";
import { type Term, total } from "../core/terms";
import type { Explosive } from "./explosion";
import type { Bands, Gun } from "./shooting";
import type { Carry } from "./sighting";

/** The figures that decide what a weapon does to whatever it strikes. */
export interface Damage {
  /** Before dice and the wielder's strength. */
  blow: Blow;
  dice: Dice | null;
  /** The attribute that multiplies the damage, as Strength does a sword's. Empty for a gun. */
  scale: Attribute | "";
  /** Added to that attribute first. */
  scaleBonus: number;
  /** The most that its base can come to, as a bow can be drawn only so far. */
  most?: number | null;
}

/** Anything to attack with: a gun, a blade, a fist, a power or a primal blast. */
export interface Weapon {
  name: string;
  img: string;
  /** Null for what hits with no roll. */
  roll: {
    attribute: Attribute;
    skill: string;
    orSkill?: string;
    skillType?: string;
    accuracy: number;
    terms?: Term[];
  } | null;
  ranged: boolean;
  area: boolean;
  /** Of an area weapon's blast, in yards. */
  radius?: number;
  /** For what is thrown at a point, and used up. */
  explosive?: Explosive | null;
  /** Null for what strikes once a roll. */
  gun: (Gun & { recoil: number; range: Bands }) | null;
  damage: Damage;
}

export function flatDamage(blow: Blow): Damage {
  return { blow, dice: null, scale: "", scaleBonus: 0 };
}

/** What strikes a whole area strikes the whole body, so no weak spot protects against it. */
export function damageOf({ damage, area }: Weapon): Damage {
  return area ? { ...damage, blow: { ...damage.blow, ignoresWeakSpot: true } } : damage;
}

/** A weapon in someone's hands. `rolled` is the sum of its dice, or null where they are not rolled. */
export function weaponBlow(
  { blow, dice, scale, scaleBonus, most }: Damage,
  scores: Scores,
  rolled: number | null,
): Blow {
  const times = scale ? Math.max(0, scores[scale] + scaleBonus) : 1;
  const capped = (base: number): number => Math.min(base, most ?? Infinity);
  if (dice && rolled !== null)
    return { ...blow, base: capped(times * diceResult(dice, rolled)), perPip: times * dice.multiplier };
  return { ...blow, base: capped(times * (dice ? flatValue(blow.base, dice) : blow.base)) };
}

function unarmed(accuracy: number, scaleBonus: number): Omit<Weapon, "name" | "img"> {
  const dice = { count: 1, faces: 4, multiplier: 1, add: 0 };
  return {
    roll: { attribute: "dexterity", skill: "brawling", orSkill: "martialArts", accuracy },
    ranged: false,
    area: false,
    gun: null,
    damage: { blow: blowOf({ base: 2, bonus: 1 }), dice, scale: "strength", scaleBonus },
  };
}

/** What everyone can do with no weapon. */
export const UNARMED = { punch: unarmed(0, 0), kick: unarmed(-1, 1) };

/** A blow that needs no roll: a primal blast, or a fall. */
export function sureWeapon(name: string, img: string, blow: Blow, area: boolean): Weapon {
  return { name, img, roll: null, ranged: false, area, gun: null, damage: flatDamage(blow) };
}

export function carryOf({ ranged, gun, area, radius = 0, explosive }: Weapon): Carry {
  if (explosive) return { ranged, bands: { ...explosive.range }, radius: explosive.zones.at(-1)?.yards ?? 0 };
  return { ranged, bands: ranged && gun ? { ...gun.range } : null, radius: area ? radius : 0 };
}

export function boosted(blow: Blow, boosts: readonly Term[]): Blow {
  return { ...blow, base: Math.max(0, blow.base + total(boosts)) };
}
