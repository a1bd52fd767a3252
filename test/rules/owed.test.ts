import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { thresholdsReached } from "../../src/rules/combat/wounds";
import { applyHit } from "../../src/rules/state/hits";
import {
  downOf,
  isCertain,
  lift,
  requireNotDown,
  settle,
  stillDecides,
  testsOwed,
  vitalsOf,
} from "../../src/rules/state/owed";
import { always, between, ledgerOf, receipt, refusal, rolledTest, roller, scores, strike, wound } from "./fixtures.ts";

const at = (life, ledger = ledgerOf()) => settle({ ...ledger, lifeLost: 30 - life });
const owed = (ledger) => testsOwed(ledger).map((due) => due.test);
const dying = applyHit(ledgerOf(), wound("a", 45));

describe("what is owed", () => {
  test("Life taken to -15 by hand calls for both tests, and each rise cancels one", () => {
    expect([-15, -9, 1].map((life) => owed(at(life, at(-15))))).toEqual([
      ["survival", "consciousness"],
      ["consciousness"],
      [],
    ]);
  });

  test("each hit at a threshold calls for its own test", () => {
    const ledger = applyHit(applyHit(ledgerOf(), wound("a", 31)), wound("b", 1));
    expect(testsOwed(ledger).map(({ cause }) => cause)).toEqual(["a", "b"]);
  });

  test("a drain that takes Life with it calls for a test", () => {
    const drain = strike({ kind: "drain", base: 1, drains: "constitution" });
    const ledger = applyHit(at(3), receipt("a", drain));
    expect(drain.steps.sapped).toEqual({ life: 4, essence: 1 });
    expect([vitalsOf(ledger).life, owed(ledger)]).toEqual([-1, ["consciousness"]]);
  });

  test("a test that cannot fail is noted on the hit, and not owed", () => {
    const tough = ledgerOf({ body: { roller: roller({ scores: scores({ willpower: 4, constitution: 4 }) }) } });
    const ledger = applyHit(tough, wound("a", 45));
    expect([owed(ledger), ledger.receipts[0].certain]).toEqual([[], ["survival", "consciousness"]]);
  });

  test("a vehicle owes nothing", () => {
    const wreck = at(-500, ledgerOf({ body: null }));
    expect([owed(wreck), downOf(wreck), isCertain(wreck, "survival")]).toEqual([[], null, true]);
  });

  test("after any changes, settling again changes nothing, and only a threshold that is reached has a test", () => {
    always([fc.array(fc.record({ lifeLost: between(0, 60), stun: between(0, 20) }))], (changes) => {
      const ledger = changes.reduce((state, change) => settle({ ...state, ...change }), ledgerOf());
      expect(settle(ledger)).toEqual(ledger);
      expect(owed(ledger)).toEqual(thresholdsReached(vitalsOf(ledger)));
    });
  });
});

describe("down and out", () => {
  const dead = rolledTest(dying, "a", "survival", false);
  const alive = rolledTest(dying, "a", "survival", true);
  const out = rolledTest(alive, "a", "consciousness", false);
  const up = rolledTest(alive, "a", "consciousness", true);

  test("nobody acts who is dead, unconscious or has yet to roll", () => {
    expect([dying, dead, alive, out, up].map(downOf)).toEqual([
      "owesTest",
      "isDead",
      "owesTest",
      "isUnconscious",
      null,
    ]);
    expect(refusal(() => requireNotDown({ name: "Thug", down: "isDead" }))).toMatchObject({
      reason: "isDead",
      name: "Thug",
    });
  });

  test("a spend that turns a failed test brings back the test that waited behind it", () => {
    expect(owed(dead)).toEqual([]);
    expect(rolledTest(dead, "a", "survival", true)).toEqual(alive);
  });

  test("healing above 0 wakes the unconscious, and does not raise the dead", () => {
    expect([at(0, out), at(1, out), at(30, dead)].map(downOf)).toEqual(["isUnconscious", null, "isDead"]);
  });

  test("a status given by hand is lifted by no healing", () => {
    const marked = ledgerOf({ body: { marked: { dead: false, unconscious: true } } });
    expect(downOf(at(30, at(-5, marked)))).toBe("isUnconscious");
  });

  test("the GM's word lifts a status, with the tests behind it", () => {
    expect([lift(dead, "survival"), lift(out, "consciousness")].map(downOf)).toEqual([null, null]);
    expect(owed(lift(applyHit(out, wound("b", 1)), "consciousness"))).toEqual(["survival"]);
  });

  test("a test decides something only while it keeps them down, or they are at its threshold", () => {
    const [failed, passed] = [out, up].map(({ receipts }) => receipts.at(-1));
    expect([out, at(5, out)].map((ledger) => stillDecides(ledger, failed))).toEqual([true, false]);
    expect([up, at(5, up)].map((ledger) => stillDecides(ledger, passed))).toEqual([true, false]);
  });
});
