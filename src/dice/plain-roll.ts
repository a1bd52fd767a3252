import type { Dice } from "../rules/core/dice";

/** A secret roll must not ask its roller to throw physical dice. */
export function rollDice(
  { count, faces }: Pick<Dice, "count" | "faces">,
  secret: boolean,
): Promise<Roll.Evaluated<Roll>> {
  return new Roll(`${count}d${faces}`).evaluate({ allowInteractive: !secret });
}
