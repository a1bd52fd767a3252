import { type Chance, mergeChances } from "./d10";

/** Damage or armour dice, such as D6 x 4 + 2. A count of 0 means that there are none. */
export interface Dice {
  count: number;
  faces: number;
  multiplier: number;
  add: number;
}

export const MOST_DICE = 20;
export const MOST_FACES = 100;

export function diceResult(dice: Dice, rolled: number): number {
  return Math.max(0, rolled * dice.multiplier + dice.add);
}

/** The figure that may replace a roll: D4 is 2, D6 3, D8 4, D10 5. */
export function fixedValue(dice: Dice): number {
  return diceResult(dice, dice.count * Math.floor(dice.faces / 2));
}

/** An item's own figure, or the fixed value of its dice where it has only dice. */
export function flatValue(figure: number, dice: Dice): number {
  return figure === 0 && dice.count > 0 ? fixedValue(dice) : figure;
}

/** The chance of each sum of the dice, before the multiplier. */
export function sumChances({ count, faces }: Dice): Chance[] {
  let sums: Chance[] = [{ value: 0, chance: 1 }];
  for (let die = 0; die < count; die++) {
    sums = mergeChances(
      sums.flatMap(({ value, chance }) =>
        Array.from({ length: faces }, (_, face) => ({ value: value + face + 1, chance: chance / faces })),
      ),
    );
  }
  return sums;
}
