import { type Dice, diceResult, flatValue } from "../core/dice";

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

/** What the best worn piece stops. `rolled` is the sum of its dice, or null where they are not rolled. */
export function wornValue(pieces: readonly Armour[], rolled: number | null): number {
  const piece = bestWorn(pieces);
  if (!piece) return 0;
  return rolled !== null && piece.dice.count > 0 ? diceResult(piece.dice, rolled) : flatValue(piece.value, piece.dice);
}

/** The dice of the best worn piece, if it has any. */
export function armourDice(pieces: readonly Armour[]): Dice | undefined {
  const dice = bestWorn(pieces)?.dice;
  return dice?.count ? dice : undefined;
}
