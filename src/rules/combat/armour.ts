import type { Blow } from "../core/blow";
import { type Dice, diceResult, flatValue } from "../core/dice";
import { type BodyPart, type Called, WOUNDING } from "../core/locations";
import { type Settings, rulesetOf } from "../core/rulesets";
import { locationsOf, ruleAt } from "./called-shots";

export interface Armour {
  name: string;
  value: number;
  dice: Dice;
  worn: boolean;
  /** With none ticked, it covers all. */
  covers?: Record<BodyPart, boolean>;
  /** These stand in for its value and its dice. */
  againstBullets?: number | null;
  againstBlades?: number | null;
}

/** What decides which armour a strike meets. */
export interface Approach {
  blow: Pick<Blow, "damageType">;
  location?: Called | undefined;
  settings: Settings;
}

function isOver({ covers }: Armour, part: BodyPart): boolean {
  if (!covers || !Object.values(covers).includes(true)) return true;
  return covers[part] || (part === "vitals" && covers.body);
}

/** A target with only the pieces that lie in a strike's way, each at its value against that strike. */
export function facing<Target extends { armour: readonly Armour[] }>(
  target: Target,
  { blow, location = "", settings }: Approach,
): Target {
  const ruleset = rulesetOf(settings);
  if (locationsOf(ruleset).length === 0) return target;
  const [part, wounding] = [ruleAt(location, ruleset)?.part ?? "body", WOUNDING[blow.damageType]];
  const armour = target.armour
    .filter((piece) => isOver(piece, part))
    .map((piece) => {
      const value = wounding === "bullet" ? piece.againstBullets : wounding === "blade" ? piece.againstBlades : null;
      return typeof value === "number" ? { ...piece, value, dice: { ...piece.dice, count: 0 } } : piece;
    });
  return { ...target, armour };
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
