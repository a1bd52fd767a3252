import fc from "fast-check";
import { expect, test } from "vitest";
import { afterAUse, usesLeft } from "../../src/rules/core/kits";
import { giveCare, isTreated, whyNoCare } from "../../src/rules/state/care";
import { applyHit } from "../../src/rules/state/hits";
import { undo } from "../../src/rules/state/undo";
import { settle, testsOwed } from "../../src/rules/state/owed";
import { always, between, ledgerOf, receipt, strike, wound } from "./fixtures.ts";

const START = { ...ledgerOf(), enduranceLost: 0 };
const CON = START.body.roller.scores.constitution;
const care = (ledger, kind, amount, id = kind) => giveCare(ledger, { id, kind, amount }, "Pat");
const hurt = (amount, ledger = START, id = "hit") => applyHit(ledger, wound(id, amount));

test("one treatment until hurt again, by a hit or by hand", () => {
  const treated = care(hurt(10), "treatment", 3);
  expect([treated.lifeLost, whyNoCare(treated, "treatment"), whyNoCare(treated, "power")]).toEqual([
    7,
    "treated",
    null,
  ]);
  const mended = care(treated, "power", 4);
  expect(isTreated(mended)).toBe(true);
  expect(isTreated({ ...mended, lifeLost: 4 })).toBe(false);
  expect(isTreated(hurt(1, treated, "again"))).toBe(false);
  expect(isTreated(undo(hurt(1, treated, "again"), "again"))).toBe(true);
  expect(isTreated(undo(treated, "treatment"))).toBe(false);
});

test("a changed roll heals the difference, and no wound that came later", () => {
  const later = hurt(8, care(hurt(4), "treatment", 2), "later");
  const better = care(later, "treatment", 6);
  expect([better.lifeLost, isTreated(better)]).toEqual([8, false]);
  expect(care(better, "treatment", 1).lifeLost).toBe(11);
  expect(undo(better, "treatment").lifeLost).toBe(12);
});

test("a treatment that Bad Luck shrinks brings back the test that it cancelled", () => {
  const down = hurt(START.body.lifeMax + 9);
  expect(testsOwed(down)).toHaveLength(1);
  const up = care(down, "treatment", 12);
  expect(testsOwed(up)).toEqual([]);
  expect(testsOwed(care(up, "treatment", 1))).toEqual(testsOwed(down));
});

test("a rest of several days is as many rests of one, and Undo takes all of it back", () => {
  const drained = { ...START.drained, constitution: CON, strength: 1 };
  const worn = settle({ ...hurt(12), stun: 2, essenceLost: 5, enduranceLost: 6, drained });
  const long = care(worn, "rest", 3);
  const short = ["a", "b", "c"].reduce((ledger, id) => care(ledger, "rest", 1, id), worn);
  expect({ ...long, receipts: [] }).toEqual({ ...short, receipts: [] });
  expect(long).toMatchObject({ stun: 0, essenceLost: 0, enduranceLost: 0 });
  expect(care(worn, "rest", 1)).toMatchObject({ lifeLost: 11, drained: { constitution: CON - 1, strength: 1 } });
  expect(undo(long, "rest")).toEqual(worn);
});

test("healing never passes the maximum, and undoing everything in any order leaves no mark", () => {
  const blows = [{}, { stun: true }, { kind: "essence" }, { kind: "drain" }];
  const step = fc.oneof(
    fc.record({ blow: fc.constantFrom(...blows), amount: between(1, 9) }),
    fc.record({ kind: fc.constantFrom("treatment", "power", "given", "rest"), amount: between(1, 12) }),
    fc.record({ undone: between(0, 11) }),
    fc.record({ changed: between(0, 11), amount: between(0, 12) }),
  );
  const pools = ({ lifeLost, stun, essenceLost, drained }) => [lifeLost, stun, essenceLost, drained.strength];
  always(
    [fc.array(step, { maxLength: 12 }), fc.boolean()],
    (steps, backwards) => {
      let ledger = START;
      for (const [at, { blow, kind, amount, undone, changed }] of steps.entries()) {
        const earlier = ledger.receipts.find(({ id, type }) => id === `${changed}` && type === "healing");
        if (blow) ledger = applyHit(ledger, receipt(`${at}`, strike({ ...blow, base: amount })));
        else if (kind && !whyNoCare(ledger, kind)) ledger = care(ledger, kind, amount, `${at}`);
        else if (earlier) ledger = care(ledger, steps[changed].kind, amount, earlier.id);
        else ledger = undo(ledger, `${undone}`);
        expect(Math.min(...pools(ledger))).toBeGreaterThanOrEqual(0);
      }
      const ids = ledger.receipts.map(({ id }) => id);
      expect(pools((backwards ? ids.toReversed() : ids).reduce(undo, ledger))).toEqual([0, 0, 0, 0]);
    },
    600,
  );
});

test("a kit's last use takes it off the stack", () => {
  const stack = (quantity, used) => ({ name: "Kit", quantity, kit: { bonus: 2, uses: 5, used } });
  expect(usesLeft(stack(2, 3))).toBe(7);
  expect([afterAUse(stack(2, 3)), afterAUse(stack(2, 4))]).toEqual([
    { quantity: 2, used: 4 },
    { quantity: 1, used: 0 },
  ]);
  expect(() => afterAUse(stack(0, 0))).toThrow("kitEmpty");
});
