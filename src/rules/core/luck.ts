import { pay, wholeNumber } from "./refusal";

/** The count of spent points is what is kept, so a smaller pool and then a larger one refunds nothing. */
export interface Luck {
  max: number;
  spent: number;
}

export function luckLeft({ max, spent }: Luck): number {
  return Math.max(0, max - spent);
}

/** The new count of spent points. */
export function spendLuck(luck: Luck, points: number): number {
  pay("luck", luckLeft(luck), wholeNumber(points, "luck", 1));
  return luck.spent + points;
}
