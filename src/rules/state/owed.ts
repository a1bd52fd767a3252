// Down and out: which wound tests someone owes, and whether they can act.
import {
  FAILED_STATUS,
  type Vitals,
  WOUND_TESTS,
  type WoundTest,
  cannotFail,
  thresholdsReached,
  woundTask,
} from "../combat/wounds";
import { type Scores, byAttribute } from "../core/attributes";
import { sappedBy } from "../core/pools";
import { Refusal } from "../core/refusal";
import { NO_CHOICES, type Roller, rollTerms } from "../core/roll";
import type { Ruleset } from "../core/rulesets";
import { traitsUnder } from "../core/traits";
import { type Receipts, type WoundTestReceipt, childId, findReceipt, keep } from "./receipts";

/** A wound test that has yet to be rolled. `cause` is the id of the hit's receipt, or empty for any other loss. */
export interface Due {
  test: WoundTest;
  cause: string;
}

export interface Wounds extends Vitals {
  /** Those of the dead and the unconscious wait here, in case what put them down is undone. */
  due: Due[];
  /** The ids of the receipts of the failed tests that put them down, or empty. */
  dead: string;
  unconscious: string;
  /** Whether `life` and `stun` hold what they were when last settled. Above every threshold nothing needs them. */
  watched: boolean;
}

export const UNWOUNDED: Readonly<Wounds> = { due: [], dead: "", unconscious: "", watched: false, life: 0, stun: 0 };

/** A living body with no levels drained. */
export interface Body {
  lifeMax: number;
  roller: Roller;
  deity: boolean;
  ruleset: Ruleset;
  /** Statuses that the GM or an effect gave. No rule lifts these. */
  marked: Record<"dead" | "unconscious", boolean>;
}

/** What the wound rules read of a ledger. A vehicle has no body. */
export interface Sufferer extends Receipts {
  body: Body | null;
  lifeLost: number;
  stun: number;
  drained: Scores;
  wounds: Wounds;
}

export function vitalsOf({ body, lifeLost, stun, drained }: Sufferer): Vitals {
  return { life: body ? body.lifeMax - sappedBy(body.roller.scores, drained).life - lifeLost : Infinity, stun };
}

export function isCertain(sufferer: Sufferer, test: WoundTest): boolean {
  const { body, drained } = sufferer;
  if (!body) return true;
  const roller = { ...body.roller, scores: byAttribute((key) => body.roller.scores[key] - drained[key]) };
  const task = woundTask(test, vitalsOf(sufferer), body.ruleset, body.deity);
  return cannotFail(rollTerms(roller, task, NO_CHOICES, body.ruleset), body.ruleset);
}

/** Stands in `wounds.dead` for as long as something that feels no pain has no Life. */
export const DESTROYED = "destroyed";

function isPainless({ body }: Sufferer): boolean {
  return body !== null && traitsUnder(body.ruleset, body.roller.traits).painless;
}

export function sameDue(a: Due, b: Due): boolean {
  return a.test === b.test && a.cause === b.cause;
}

/** Whether this is the id of the consciousness test of a knockout blow that still stands. No threshold ends such a test. */
export function isKnockout({ receipts }: Receipts, id: string): boolean {
  return receipts.some((hit) => hit.type === "hit" && hit.knocksOut && childId(hit.id, "consciousness") === id);
}

/** The tests that a change since the last settling calls for. Stun cannot kill, so only lost Life calls for survival. */
export function testsCalled(sufferer: Sufferer, cause: string = ""): WoundTest[] {
  if (isPainless(sufferer)) return [];
  const [now, last] = [vitalsOf(sufferer), sufferer.wounds];
  const bled = !last.watched || now.life < last.life;
  const reached = thresholdsReached(now).filter((test) => bled || (test === "consciousness" && now.stun > last.stun));
  return WOUND_TESTS.filter((test) => reached.includes(test) || isKnockout(sufferer, childId(cause, test)));
}

/**
 * Runs after every change, whatever made it, and a second run changes nothing. A loss that ends at a threshold calls for
 * its test, and rising above the threshold cancels the test for good.
 */
export function settle<T extends Sufferer>(sufferer: T, { cause = "", wakes = true } = {}): T {
  const [now, last] = [vitalsOf(sufferer), sufferer.wounds];
  const dead = last.dead === DESTROYED ? "" : last.dead;
  if (isPainless(sufferer))
    return { ...sufferer, wounds: { ...UNWOUNDED, due: [], dead: dead || (now.life > 0 ? "" : DESTROYED) } };
  const reached = thresholdsReached(now);
  const stands = (due: Due): boolean =>
    reached.includes(due.test) || (last.unconscious === "" && isKnockout(sufferer, childId(due.cause, due.test)));
  const called = testsCalled(sufferer, cause)
    .map((test) => ({ test, cause }))
    .filter(({ test }) => !findReceipt(sufferer, "woundTest", childId(cause, test)));
  const due = [...last.due, ...called]
    .filter((each, index, all) => all.findIndex((other) => sameDue(each, other)) === index)
    .filter((each) => stands(each) && !isCertain(sufferer, each.test));
  const rose = !last.watched || now.life - now.stun > last.life - last.stun;
  const unconscious = wakes && rose && reached.length === 0 ? "" : last.unconscious;
  const watched = reached.length > 0 || unconscious !== "" || due.length > 0;
  return {
    ...sufferer,
    wounds: { ...UNWOUNDED, due, dead, unconscious, ...(watched && { watched, ...now }) },
  };
}

export function hasStatus({ body, wounds }: Sufferer, status: "dead" | "unconscious"): boolean {
  return wounds[status] !== "" || (body?.marked[status] ?? false);
}

/** The tests to roll now, survival first. */
export function testsOwed(sufferer: Sufferer): Due[] {
  if (hasStatus(sufferer, "dead")) return [];
  const open = WOUND_TESTS.filter((test) => !hasStatus(sufferer, FAILED_STATUS[test]));
  return open.flatMap((test) => sufferer.wounds.due.filter((due) => due.test === test));
}

/** Why someone, or a vehicle, cannot act. */
export type Down = "isDead" | "isUnconscious" | "owesTest" | "wrecked";

export function downOf(sufferer: Sufferer): Down | null {
  if (hasStatus(sufferer, "dead")) return "isDead";
  if (testsOwed(sufferer).length > 0) return "owesTest";
  return hasStatus(sufferer, "unconscious") ? "isUnconscious" : null;
}

export function requireNotDown({ name, down }: { name: string; down: Down | null }): void {
  if (down) throw new Refusal(down, { name });
}

/** Records a test's roll, or what Drama or Luck has since made of it. */
export function recordTest<T extends Sufferer>(sufferer: T, cause: string, receipt: WoundTestReceipt): T {
  const { id, test, passed } = receipt;
  const { wounds } = sufferer;
  const status = FAILED_STATUS[test];
  const others = wounds[status] === id ? "" : wounds[status];
  const rolledBefore = findReceipt(sufferer, "woundTest", id) !== undefined;
  const due = wounds.due.filter((each) => rolledBefore || !sameDue(each, { test, cause }));
  const recorded = { ...keep(sufferer, receipt), wounds: { ...wounds, due, [status]: others || (passed ? "" : id) } };
  return settle(recorded, { wakes: !isKnockout(sufferer, id) });
}

/** Whether a test's result can still change anything: it put them down, or they are still at its threshold. */
export function stillDecides(sufferer: Sufferer, { id, test, passed }: WoundTestReceipt): boolean {
  if (!passed) return sufferer.wounds[FAILED_STATUS[test]] === id;
  return thresholdsReached(vitalsOf(sufferer)).includes(test) || isKnockout(sufferer, id);
}

/** The GM's word. The tests that waited behind the status go with it. */
export function lift<T extends Sufferer>(sufferer: T, test: WoundTest): T {
  const due = sufferer.wounds.due.filter((each) => test !== "survival" && each.test !== test);
  return settle({ ...sufferer, wounds: { ...sufferer.wounds, due, [FAILED_STATUS[test]]: "" } });
}
