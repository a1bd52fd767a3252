import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { resolveHit } from "../../src/rules/combat/hit";
import { protectionOf } from "../../src/rules/combat/resolve-attack";
import { RULESETS } from "../../src/rules/core/rulesets";
import { heal } from "../../src/rules/state/healing";
import { applyHit } from "../../src/rules/state/hits";
import { clearStun, dropShield, returnToLife } from "../../src/rules/state/ledger";
import { undo } from "../../src/rules/state/undo";
import { downOf, settle, testsOwed, vitalsOf } from "../../src/rules/state/owed";
import { cardIdOf, childId, consequences, findReceipt, isForgotten } from "../../src/rules/state/receipts";
import { character, stored } from "../adapters/world.ts";
import {
  always,
  anyAttack,
  anyDefender,
  anySettings,
  anyTotal,
  between,
  incoming,
  ledgerOf,
  receipt,
  rolledTest,
  strike,
  wound,
} from "./fixtures.ts";

const START = ledgerOf({ shields: { external: 3, skintight: 2, internal: 0 } });

const applyAll = (receipts) => receipts.reduce((ledger, each) => applyHit(ledger, each), START);
const healed = (ledger, id, life, more = {}) => heal(ledger, { id, life, stun: 0, drama: 1, wakes: false, ...more });
const owed = (ledger) => testsOwed(ledger).map(({ test: name, cause }) => `${cause} ${name}`);

describe("receipts", () => {
  test("undoing a stun from an ended scene leaves the next scene's alone", () => {
    const stun = (id, base) => receipt(id, strike({ base, stun: true }, { life: 100 }));
    const later = applyHit(clearStun(applyHit(START, stun("old", 20))), stun("new", 15));
    expect([undo(later, "old").stun, undo(later, "new").stun]).toEqual([15, 0]);
  });

  test("Apply twice is Apply once, and so is Undo", () => {
    const applied = applyHit(START, wound("a", 7));
    expect(applied.lifeLost).toBe(7);
    expect(applyHit(applied, wound("a", 7))).toEqual(applied);
    const undone = undo(applied, "a");
    expect(undone).toEqual(START);
    expect(undo(undone, "a")).toBe(undone);
    expect(applyHit(undone, wound("a", 9)).lifeLost).toBe(9);
  });

  test("Undo leaves later hits alone", () => {
    expect(undo(applyAll([wound("a", 7), wound("b", 4)]), "a")).toEqual(applyAll([wound("b", 4)]));
  });

  test("Undo after healing never lifts Life above its maximum, or takes stun or a drain below 0", () => {
    const blows = [{ base: 9 }, { base: 9, stun: true }, { kind: "drain", base: 2 }];
    const { receipts } = applyAll(blows.map((blow, index) => receipt(`${index}`, strike(blow))));
    const rested = { ...START, lifeLost: 4, receipts };
    expect(receipts.reduce((ledger, { id }) => undo(ledger, id), rested)).toEqual(START);
  });

  test("undoing a hit undoes its knockback and tests, and nothing with a like name", () => {
    const hurt = applyAll([wound("a", 27), wound(childId("a", "knockback"), 20), wound("ab", 1)]);
    const ledger = rolledTest(hurt, "a/knockback", "survival", false);
    expect(consequences(ledger, "a").map(({ id }) => id)).toEqual(["a", "a/knockback", "a/knockback/survival"]);
    expect(consequences(ledger, "a").map(({ id }) => cardIdOf(id))).toEqual(["a", "a", "a"]);
    expect(undo(ledger, "a")).toEqual(applyAll([wound("ab", 1)]));
    expect(undo(ledger, childId("a", "knockback")).lifeLost).toBe(28);
  });

  test("the newest 50 are kept, and a dropped one can be neither applied nor undone", () => {
    const receipts = Array.from({ length: 52 }, (_, index) => wound(`hit${index}`, 1));
    expect(applyAll(receipts.slice(0, 50)).dropped).toEqual([]);
    const ledger = applyAll(receipts);
    expect(ledger).toMatchObject({ lifeLost: 52, receipts: receipts.slice(2) });
    expect(["hit0", "hit1", "hit2"].map((id) => isForgotten(ledger, id))).toEqual([true, true, false]);
    expect(findReceipt(ledger, "hit", "hit1")).toBeUndefined();
    expect(applyHit(ledger, receipts[1])).toBe(ledger);
    expect(undo(ledger, "hit1")).toBe(ledger);
  });

  test("Undo restores a shield that was broken, but not one that its owner dropped", () => {
    const ledger = applyHit(START, receipt("a", strike({ base: 45 }, { shields: START.shields })));
    expect(ledger.shields).toEqual({ external: 0, skintight: 1, internal: 0 });
    expect(undo(dropShield(ledger, "skintight"), "a").shields).toEqual({ external: 3, skintight: 0, internal: 0 });
  });
});

describe("Update", () => {
  test("20 that becomes 36 takes 16 more, and healing in between is kept", () => {
    const ledger = applyHit(healed(applyAll([wound("a", 20)]), "ok", 10), wound("a", 36));
    expect([ledger.lifeLost, ledger.receipts.length]).toEqual([26, 2]);
  });

  test("a hit that comes to nothing is undone", () => {
    expect(applyHit(applyAll([wound("a", 45)]), wound("a", 0))).toEqual(START);
  });

  test("a lighter hit lifts the death that it no longer reaches", () => {
    const dead = rolledTest(applyAll([wound("a", 45)]), "a", "survival", false);
    expect([44, 35, 20].map((base) => downOf(applyHit(dead, wound("a", base))))).toEqual(["isDead", "owesTest", null]);
  });

  test("a test that was passed is not called for again", () => {
    const awake = rolledTest(applyAll([wound("a", 31)]), "a", "consciousness", true);
    expect(owed(applyHit(awake, wound("a", 41)))).toEqual(["a survival"]);
  });

  test("any run of Updates leaves the Life that the last figure alone would", () => {
    always([fc.array(between(0, 60), { minLength: 1 })], (figures) => {
      const ledger = applyAll(figures.map((base) => wound("a", base)));
      const direct = applyAll([wound("a", figures.at(-1))]);
      expect([ledger.lifeLost, owed(ledger).sort()]).toEqual([direct.lifeLost, owed(direct).sort()]);
    });
  });
});

describe("healing", () => {
  const dying = applyAll([wound("a", 44)]);

  test("it costs its point, stops at full, and Undo returns both", () => {
    const hurt = applyAll([wound("a", 7)]);
    const ledger = healed(hurt, "ok", 99);
    expect(ledger).toMatchObject({ lifeLost: 0, drama: 9 });
    expect(undo(ledger, "ok")).toEqual(hurt);
  });

  test("a test that it cancels stays cancelled after the next hit, and comes back with its Undo", () => {
    const ledger = healed(dying, "ok", 22);
    expect(owed(applyHit(ledger, wound("b", 1)))).toEqual([]);
    expect(undo(ledger, "ok")).toEqual(dying);
  });

  test("only healing that wakes does, and its Undo puts them back to sleep", () => {
    const out = rolledTest(applyAll([wound("a", 32)]), "a", "consciousness", false);
    const woken = healed(out, "rest", 16, { wakes: true });
    expect([healed(out, "ok", 16), woken, undo(woken, "rest")].map(downOf)).toEqual([
      "isUnconscious",
      null,
      "isUnconscious",
    ]);
  });

  test("hits of 24 and 20 kill, and undoing the first leaves them alive at 10", () => {
    const ledger = undo(rolledTest(applyAll([wound("a", 24), wound("b", 20)]), "b", "survival", false), "a");
    expect([vitalsOf(ledger).life, downOf(ledger)]).toEqual([10, null]);
  });

  test("Back From the Dead leaves 1 Life, no stun and nothing owed", () => {
    const ledger = returnToLife(settle({ ...rolledTest(dying, "a", "survival", false), stun: 9 }));
    expect([vitalsOf(ledger), downOf(ledger)]).toEqual([{ life: 1, stun: 0 }, null]);
  });

  test("hits, Updates, healing and tests, undone in any order, restore the start", () => {
    const step = fc.record({
      kind: fc.constantFrom("hit", "stun", "update", "heal", "roll"),
      size: between(1, 30),
      flag: fc.boolean(),
      undoneAt: between(0, 99),
    });
    const play = (ledger, { kind, size, flag }, index) => {
      const [due] = testsOwed(ledger);
      if (kind === "roll") return due ? rolledTest(ledger, due.cause, due.test, flag) : ledger;
      if (kind === "heal") return healed(ledger, `${index}`, size, { stun: size, wakes: flag });
      const earlier = kind === "update" && ledger.receipts.find(({ type }) => type === "hit");
      return applyHit(
        ledger,
        receipt(earlier ? earlier.id : `${index}`, strike({ base: size, stun: kind === "stun" })),
      );
    };
    always(
      [fc.array(step, { maxLength: 10 })],
      (steps) => {
        const order = [...steps.keys()].toSorted((a, b) => steps[a].undoneAt - steps[b].undoneAt);
        expect(order.reduce((ledger, index) => undo(ledger, `${index}`), steps.reduce(play, START))).toEqual(START);
      },
      1000,
    );
  });
});

describe.each(RULESETS)("under %s", (ruleset) => {
  const hits = fc.array(fc.record({ fired: anyAttack(), total: anyTotal, undoneAt: between(0, 99) }), { minLength: 1 });

  // Through the data model, because a drain moves the maxima that Life and Essence are stored against.
  test("undoing every applied hit, in any order, restores every pool and attribute", () => {
    const property = (sequence, { life, stun, shields }, essence, settings) => {
      const pools = { life: { value: life, bonus: 100 }, essence: { value: essence }, stun, shields };
      const loaded = character(pools);
      const start = stored(loaded, loaded.ledger(settings));
      let target = start;
      const applied = sequence.map(({ fired, total, undoneAt }, index) => {
        const hit = resolveHit(
          incoming(fired, total, settings),
          { ...target.asTarget, ...protectionOf(target.asTarget, null), defence: null },
          settings,
        );
        target = stored(target, applyHit(target.ledger(settings), receipt(`${index}`, hit)));
        return { id: `${index}`, undoneAt };
      });
      expect(target.receipts).toHaveLength(sequence.length);
      for (const { id } of applied.toSorted((a, b) => a.undoneAt - b.undoneAt)) {
        target = stored(target, undo(target.ledger(settings), id));
      }
      expect(target.toObject()).toEqual(start.toObject());
    };
    always([hits, anyDefender, fc.constantFrom(null, -8, 3, 40), anySettings(ruleset)], property, 100);
  });
});
