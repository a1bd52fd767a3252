export type Reason =
  | "amount"
  | "credits"
  | "tooFew"
  | "noMagazines"
  | "purseFull"
  | "awardSpent"
  | "payNobody"
  | "ammo"
  | "empty"
  | "mode"
  | "suppressTargets"
  | "tooManyShots"
  | "tooManyTargets"
  | "tooManyBarriers"
  | "dp"
  | "luck"
  | "flux"
  | "essence"
  | "alreadyActive"
  | "disabled"
  | "dead"
  | "isDead"
  | "isUnconscious"
  | "owesTest"
  | "wrecked"
  | "cannotDodge"
  | "attackSpent"
  | "oneTarget"
  | "noLineOfFire"
  | "noCalledShots"
  | "noSuchLocation"
  | "cannotBeCalled"
  | "vehicleCalled"
  | "needsBlunt"
  | "needsBlade"
  | "needsPiercing"
  | "unhurt"
  | "nothingToHeal"
  | "treated"
  | "repaired"
  | "kitEmpty"
  | "bledToday"
  | "destroyed"
  | "placeShort"
  | "nothingOwed"
  | "noRefund"
  | "experience"
  | "lowestAttribute"
  | "fixedEssence"
  | "timeSpan"
  | "stageLoop"
  | "unknownEffect"
  | "tooManyEffects";

/** The things that a user can be asked to count. */
export type Counted =
  | "shots"
  | "modifier"
  | "grade"
  | "credits"
  | "creditsHeld"
  | "experienceHeld"
  | "dramaHeld"
  | "share"
  | "quantity"
  | "price"
  | "drama"
  | "luck"
  | "flux"
  | "essence"
  | "rank"
  | "percent"
  | "damage"
  | "healing"
  | "rounds"
  | "minutes"
  | "hours"
  | "days"
  | "gap"
  | "goal"
  | "lead"
  | "thickness"
  | "armour"
  | "capacity"
  | "die"
  | "score";

/** Thrown before anything is spent. The reason is a key; the facts fill its sentence. */
export class Refusal extends Error {
  constructor(
    readonly reason: Reason,
    readonly facts: Record<string, number | string> = {},
    readonly counted?: Counted,
  ) {
    super(reason);
  }
}

/** Far above any figure in play, and low enough that sums stay exact. */
export const LARGEST = 1_000_000;

export function wholeNumber(value: unknown, counted: Counted, min: number, max: number = LARGEST): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
  throw new Refusal("amount", { min, max }, counted);
}

/** What is left in a pool after paying from it. There is no debt. */
export function pay(pool: "credits" | "dp" | "luck" | "flux" | "essence", held: number, cost: number): number {
  if (cost > 0 && cost > held) throw new Refusal(pool, { held, cost });
  return held - cost;
}
