import { SUCCESS } from "../core/ladder";
import type { Task } from "../core/roll";
import type { Ruleset } from "../core/rulesets";
import { type Term, term, total } from "../core/terms";

export const WOUND_TESTS = ["survival", "consciousness"] as const;
export type WoundTest = (typeof WOUND_TESTS)[number];

export const FAILED_STATUS = { survival: "dead", consciousness: "unconscious" } as const;

export const DYING = -10;
/** No rule set has a penalty above this much Life. */
const HIGHEST_WOUND = 10;

export interface Vitals {
  life: number;
  stun: number;
}

export function isWoundTest(key: string): key is WoundTest {
  return WOUND_TESTS.some((test) => test === key);
}

/** The tests whose threshold someone is at or under, survival first. Stun counts against staying awake only. */
export function thresholdsReached({ life, stun }: Vitals): WoundTest[] {
  const reached = { survival: life <= DYING, consciousness: life - stun <= 0 };
  return WOUND_TESTS.filter((test) => reached[test]);
}

/** A deity always takes deep wounds: without them no god could fall. */
export function woundTask(test: WoundTest, { life, stun }: Vitals, ruleset: Ruleset, deity: boolean): Task {
  const survival = test === "survival";
  const depth = Math.min(0, survival ? Math.trunc(life / 10) : life - stun);
  return {
    attributes: survival ? ["willpower", "constitution"] : ruleset.consciousness,
    action: false,
    test,
    situation: ruleset.deepWounds || deity ? [term("depth", depth)] : [],
  };
}

/** The Rule of 1 can sink any roll, so nothing is certain where it applies. */
export function cannotFail(terms: readonly Term[], ruleset: Ruleset): boolean {
  return !ruleset.openEnded && 1 + total(terms) >= SUCCESS;
}

export type WoundLevel = "wounded" | "badlyWounded";

export function woundLevel(penalty: number): WoundLevel | null {
  if (penalty === 0) return null;
  return penalty <= -4 ? "badlyWounded" : "wounded";
}

/** Each Life, from the top down, at which someone becomes wounded or badly wounded, with the penalty there. */
export function woundSteps({ woundPenalty }: Ruleset): { life: number; penalty: number }[] {
  const lives = Array.from({ length: HIGHEST_WOUND }, (_, index) => HIGHEST_WOUND - index);
  return lives
    .map((life) => ({ life, penalty: woundPenalty(life) }))
    .filter(({ life, penalty }) => woundLevel(penalty) !== woundLevel(woundPenalty(life + 1)));
}
