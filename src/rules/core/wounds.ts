import { SUCCESS } from "./ladder";
import type { Task } from "./roll";
import type { Ruleset } from "./rulesets";
import { type Term, term, total } from "./terms";

export const WOUND_TESTS = ["survival", "consciousness"] as const;
export type WoundTest = (typeof WOUND_TESTS)[number];

export const FAILED_STATUS = { survival: "dead", consciousness: "unconscious" } as const;

const DYING = -10;

export interface Vitals {
  life: number;
  stun: number;
  conscious: boolean;
  dead: boolean;
}

export function isWoundTest(key: string): key is WoundTest {
  return WOUND_TESTS.some((test) => test === key);
}

/** The tests that someone this hurt must pass, survival first. Stun counts against staying awake only. */
export function testsDue({ life, stun, conscious, dead }: Vitals): WoundTest[] {
  const due = { survival: life <= DYING, consciousness: conscious && life - stun <= 0 };
  return dead ? [] : WOUND_TESTS.filter((test) => due[test]);
}

export function woundTask(test: WoundTest, { life, stun }: Pick<Vitals, "life" | "stun">, ruleset: Ruleset): Task {
  const survival = test === "survival";
  const depth = Math.min(0, survival ? Math.trunc(life / 10) : life - stun);
  return {
    attributes: survival ? ["willpower", "constitution"] : ruleset.consciousness,
    action: false,
    test,
    situation: ruleset.deepWounds ? [term("depth", depth)] : [],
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
