import { expect, it } from "vitest";
import { conditionPenalty } from "../../src/rules/combat/conditions";
import { aimWaits, counting, furtherPenalties } from "../../src/rules/combat/turns";
import { penaltiesOn } from "../../src/rules/core/penalties";
import { total } from "../../src/rules/core/terms";
import { newlyGiven, takenBack } from "../../src/rules/state/given-conditions";

it.each([
  ["prone", [-4, 0, -4, 0]],
  ["grappled", [-2, -2, -2, 0]],
  ["blinded", [-4, -4, -4, 0]],
  ["shaken", [-2, -2, -2, -2]],
])("%s hinders close attacks, shots, defences and other actions by %j", (condition, penalties) => {
  const moves = ["closeAttack", "rangedAttack", "defence", undefined];
  expect(moves.map((move) => total(penaltiesOn([conditionPenalty(condition)], move)))).toEqual(penalties);
});

it("counts attacks and defences apart, and starts again in another round or combat", () => {
  const count = { combat: "a", round: 2, attacks: 2, defences: 1 };
  expect(
    ["closeAttack", "defence", undefined].map((move) => total(penaltiesOn(furtherPenalties(count), move))),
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

const felling = (id) => ({ type: "hit", id, conditions: ["prone"] });

it("a condition passes to a later hit that gives it, and stays when its receipt only grows old", () => {
  const [a, b, c] = ["a", "b", "c"].map(felling);
  expect(newlyGiven([a], [a])).toEqual([]);
  expect(takenBack([a, b], [b])).toEqual([{ condition: "prone", by: "a", heir: "b" }]);
  expect(takenBack([a, b], [a])).toEqual([{ condition: "prone", by: "b", heir: undefined }]);
  expect(takenBack([a, b], [b, c])).toEqual([]);
});
