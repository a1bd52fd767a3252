import type { Attribute, Scores } from "./attributes";
import { type Blow, type DamageType, blowOf } from "./blow";
import { type Dice, diceResult, flatValue } from "./dice";

/** The figures of a weapon that decide its damage. */
export interface Weapon {
  base: number;
  bonus: number;
  dice: Dice;
  /** The attribute that multiplies the damage, as Strength does a sword's. Empty for a gun. */
  scale: Attribute | "";
  scaleBonus: number;
  twoHanded: boolean;
  damageType: DamageType;
  stun: boolean;
  ignoresWorn: boolean;
  ignoresNatural: boolean;
  knocksBack: boolean;
}

/** A weapon in someone's hands. `rolled` is the sum of its dice, or null where they are not rolled. */
export function weaponBlow(weapon: Weapon, scores: Scores, rolled: number | null): Blow {
  const { dice, bonus, damageType, stun, ignoresWorn, ignoresNatural, knocksBack } = weapon;
  const scale = weapon.scale ? Math.max(0, scores[weapon.scale] + weapon.scaleBonus + Number(weapon.twoHanded)) : 1;
  return blowOf({
    base: scale * (rolled === null ? flatValue(weapon.base, dice) : diceResult(dice, rolled)),
    perPip: rolled === null ? 0 : scale * dice.multiplier,
    bonus,
    damageType,
    stun,
    ignoresWorn,
    ignoresNatural,
    knocksBack,
  });
}

const PUNCH: Weapon & { accuracy: number } = {
  base: 2,
  bonus: 1,
  dice: { count: 1, faces: 4, multiplier: 1, add: 0 },
  scale: "strength",
  scaleBonus: 0,
  accuracy: 0,
  twoHanded: false,
  damageType: "blunt",
  stun: false,
  ignoresWorn: false,
  ignoresNatural: false,
  knocksBack: false,
};

/** What everyone can do with no weapon, with Dexterity and Brawling. */
export const UNARMED = { punch: PUNCH, kick: { ...PUNCH, scaleBonus: 1, accuracy: -1 } };

export interface Armour {
  name: string;
  value: number;
  dice: Dice;
  worn: boolean;
}

/** Worn armour does not stack. */
export function bestWorn<T extends Armour>(armours: readonly T[]): T | undefined {
  return armours
    .filter(({ worn }) => worn)
    .toSorted((a, b) => flatValue(b.value, b.dice) - flatValue(a.value, a.dice))[0];
}
