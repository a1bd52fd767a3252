import { expect, it } from "vitest";
import { aimWaits, counting, furtherPenalties } from "../../src/rules/combat/turns";
import { DEFAULT_PENALTIES } from "../../src/rules/core/figures";
import { penaltiesOn } from "../../src/rules/core/penalties";
import { NO_CHOICES, rollTerms } from "../../src/rules/core/roll";
import { rulesetOf } from "../../src/rules/core/rulesets";
import { total } from "../../src/rules/core/terms";
import { inForce } from "../../src/rules/effects/effect";
import { applyHit } from "../../src/rules/state/hits";
import { undo } from "../../src/rules/state/undo";
import { settle } from "../../src/rules/state/owed";
import { FIREFLY, bonusesFrom, ledgerOf, roller, wound } from "./fixtures";

it.each([
  ["prone", [-4, 0, -4, 0]],
  ["grappled", [-2, -2, -2, 0]],
  ["blinded", [-4, -4, -4, 0]],
  ["shaken", [-2, -2, -2, -2]],
])("%s hinders close attacks, shots, defences and other actions by %j", (condition, penalties) => {
  const moves = ["closeAttack", "rangedAttack", "defence", undefined];
  const who = roller({ bonuses: bonusesFrom(condition) });
  const task = (move) => ({ attributes: [], action: true, move, test: move === "defence" ? move : undefined });
  expect(moves.map((move) => total(rollTerms(who, task(move), NO_CHOICES, rulesetOf(FIREFLY))))).toEqual(penalties);
});

it("counts attacks and defences apart, and starts again in another round or combat", () => {
  const count = { combat: "a", round: 2, attacks: 2, defences: 1 };
  expect(
    ["closeAttack", "defence", undefined].map((move) =>
      total(penaltiesOn(furtherPenalties(count, DEFAULT_PENALTIES), move)),
    ),
  ).toEqual([-4, -2, 0]);
  expect(counting(count, { combat: "a", round: 2 }, "defence")).toMatchObject({ attacks: 2, defences: 2 });
  for (const now of [
    { combat: "a", round: 3 },
    { combat: "b", round: 2 },
  ])
    expect(counting(count, now, "rangedAttack")).toEqual({ ...now, attacks: 1, defences: 0 });
});

it.each([
  [{ combat: "a", round: 2, reached: true }, true],
  [{ combat: "a", round: 3, reached: false }, true],
  [{ combat: "a", round: 3, reached: true }, false],
  [{ combat: "a", round: 4, reached: false }, false],
  [{ combat: "b", round: 1, reached: false }, false],
  [null, false],
])("aim taken in round 2, at %j, waits: %s", (now, waits) => {
  expect(aimWaits({ combat: "a", round: 2 }, now)).toBe(waits);
});

const felled = (ledger, id) =>
  applyHit(ledger, { ...wound(id, 1), conditions: ["prone"] }, [{ id, key: "prone", until: null }]);

it("a condition stays until every hit that gave it is undone", () => {
  const twice = ["a", "b"].reduce(felled, settle(ledgerOf()));
  const after = (...ids) => inForce(ids.reduce((ledger, id) => undo(ledger, id), twice).effects).map(({ id }) => id);
  expect([after("a"), after("b"), after("a", "b")]).toEqual([["b"], ["a"], []]);
});
