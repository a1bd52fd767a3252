import { expect, test } from "vitest";
import { afterAward } from "../../src/rules/state/awards";
import { progressOf, stepsToUndo } from "../../src/rules/state/steps";

/** "done?" asks, and "done!" belongs to a deleted actor. */
const steps = (text) =>
  text
    .split(" ")
    .map((word) => ({ mark: /\w+/.exec(word)?.[0] ?? null, asks: word.includes("?"), gone: word.includes("!") }));

test.each([
  ["- -?", "running", [0]],
  ["-? -", "waiting", [0]],
  ["done -?", "waiting", [1]],
  ["done! -?", "waiting", [1]],
  ["done done!", "done", []],
  ["done declined", "undoing", [0]],
  ["undone declined", "declined", []],
  ["declined! -", "declined", []],
  ["done undone", "undoing", [0]],
  ["done! undone", "undone", []],
  ["done -!", "undoing", [0]],
  ["-! -", "gone", []],
  // A giver who marks their own step undone cannot have the keeper take the goods from the taker.
  ["undone done", "undone", []],
])("a chain of %s is %s", (text, state, due) => {
  expect(progressOf(steps(text), true, false)).toEqual({ state, due });
});

test.each([
  ["- done - -! -?", false, "running", [0, 2]],
  ["done undone", false, "done", []],
  ["done - undone done!", true, "undoing", [0]],
  ["undone -", true, "undone", []],
])("separate steps of %s, with Undo %s, are %s", (text, undone, state, due) => {
  expect(progressOf(steps(text), false, undone)).toEqual({ state, due });
});

test("Undo goes from the last step that stands", () => {
  expect(stepsToUndo(steps("done done! done -"))).toEqual([2, 0]);
});

test("an award cannot take what was spent, or overfill a purse", () => {
  const [held, gains] = [
    { credits: 10, experience: 3, drama: 0 },
    { credits: 20, experience: 1, drama: 0 },
  ];
  expect(afterAward("Pat", held, gains, 1)).toEqual({ credits: 30, experience: 4, drama: 0 });
  expect(() => afterAward("Pat", held, gains, -1)).toThrow("awardSpent");
  expect(() => afterAward("Pat", { ...held, credits: 999_999 }, gains, 1)).toThrow("purseFull");
});
