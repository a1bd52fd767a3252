import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { resolveHit } from "../../src/rules/combat/hit";
import { byAttribute } from "../../src/rules/core/attributes";
import { RULESETS } from "../../src/rules/core/rulesets";
import { noHit } from "../../src/rules/hit";
import { apply, partId } from "../../src/rules/ledger";
import { clearStun, dropShield, undo } from "../../src/rules/state/ledger";
import { consequences, findReceipt, isForgotten } from "../../src/rules/state/receipts";
import { character, stored } from "../adapters/world.ts";
import { always, anyAttack, anyDefender, anySettings, anyTotal, between, incoming, strike } from "./fixtures.ts";

const START = {
  lifeLost: 0,
  stun: 0,
  essenceLost: 0,
  shields: { external: 3, skintight: 2, internal: 0 },
  drained: byAttribute(() => 0),
  receipts: [],
  forgotten: 0,
};

const receipt = (id, hit, posted = 1) => ({ ...hit, id, posted, basis: "", status: "" });
const wound = (id, base, posted) => receipt(id, strike({ base }), posted);
const applyAll = (receipts) => receipts.reduce((ledger, each) => apply(ledger, each), START);

describe("receipts", () => {
  test("undoing a stun from an ended scene leaves the next scene's alone", () => {
    const stun = (id, base) => receipt(id, strike({ base, stun: true }, { life: 100 }));
    const later = apply(clearStun(apply(START, stun("old", 20))), stun("new", 15));
    expect([undo(later, "old").stun, undo(later, "new").stun]).toEqual([15, 0]);
  });

  test("Apply twice is Apply once, and so is Undo", () => {
    const applied = apply(START, wound("a", 7));
    expect(applied.lifeLost).toBe(7);
    expect(apply(applied, wound("a", 9))).toBe(applied);
    const undone = undo(applied, "a");
    expect(undone).toEqual(START);
    expect(undo(undone, "a")).toBe(undone);
    expect(apply(undone, wound("a", 9)).lifeLost).toBe(9);
  });

  test("Undo leaves later hits alone", () => {
    expect(undo(applyAll([wound("a", 7), wound("b", 4)]), "a")).toEqual(applyAll([wound("b", 4)]));
  });

  test("Undo after healing never lifts Life above its maximum, or takes stun or a drain below 0", () => {
    const blows = [{ base: 9 }, { base: 9, stun: true }, { kind: "drain", base: 2 }];
    const { receipts } = applyAll(blows.map((blow, index) => receipt(`${index}`, strike(blow))));
    const healed = { ...START, lifeLost: 4, receipts };
    expect(receipts.reduce((ledger, { id }) => undo(ledger, id), healed)).toEqual(START);
  });

  test("undoing a hit undoes its knockback and tests, and nothing with a like name", () => {
    const failed = { ...receipt(partId("a", "survival"), noHit()), status: "dead" };
    const ledger = applyAll([wound("a", 7), wound(partId("a", "knockback"), 20), failed, wound("ab", 1)]);
    expect(consequences(ledger, "a").map(({ status }) => status)).toEqual(["", "", "dead"]);
    expect(undo(ledger, "a")).toEqual(applyAll([wound("ab", 1)]));
    expect(undo(ledger, partId("a", "knockback")).lifeLost).toBe(8);
  });

  test("the newest 50 are kept, and a card as old as a dropped one can be neither applied nor undone", () => {
    const receipts = Array.from({ length: 52 }, (_, index) => wound(`hit${index}`, 1, 100 + index));
    expect(applyAll(receipts.slice(0, 50)).forgotten).toBe(0);
    const ledger = applyAll(receipts);
    expect(ledger).toMatchObject({ lifeLost: 52, receipts: receipts.slice(2) });
    expect([100, 101, 102].map((posted) => isForgotten(ledger, posted))).toEqual([true, true, false]);
    expect(findReceipt(ledger, "hit1")).toBeUndefined();
    expect(apply(ledger, receipts[1])).toBe(ledger);
    expect(undo(ledger, "hit1")).toBe(ledger);
  });

  test("Undo restores a shield that was broken, but not one that its owner dropped", () => {
    const ledger = apply(START, receipt("a", strike({ base: 45 }, { shields: START.shields })));
    expect(ledger.shields).toEqual({ external: 0, skintight: 1, internal: 0 });
    expect(undo(dropShield(ledger, "skintight"), "a").shields).toEqual({ external: 3, skintight: 0, internal: 0 });
  });
});

describe.each(RULESETS)("under %s", (ruleset) => {
  const hits = fc.array(fc.record({ fired: anyAttack(), total: anyTotal, undoneAt: between(0, 99) }), { minLength: 1 });

  // Through the data model, because a drain moves the maxima that Life and Essence are stored against.
  test("undoing every applied hit, in any order, restores every pool and attribute", () => {
    const property = (sequence, { life, stun, shields }, essence, settings) => {
      const pools = { life: { value: life, bonus: 100 }, essence: { value: essence }, stun, shields };
      const start = character(pools);
      let target = start;
      const applied = sequence.map(({ fired, total, undoneAt }, index) => {
        const hit = resolveHit(incoming(fired, total, settings), target.defender, settings);
        target = stored(target, apply(target.ledger, receipt(`${index}`, hit)));
        return { id: `${index}`, undoneAt };
      });
      expect(target.receipts).toHaveLength(sequence.length);
      for (const { id } of applied.toSorted((a, b) => a.undoneAt - b.undoneAt)) {
        target = stored(target, undo(target.ledger, id));
      }
      expect(target.toObject()).toEqual(start.toObject());
    };
    always([hits, anyDefender, fc.constantFrom(null, -8, 3, 40), anySettings(ruleset)], property, 100);
  });
});
