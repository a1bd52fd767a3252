import { expect, it } from "vitest";
import { dieChances } from "../../src/rules/core/d10.ts";
import { essenceAtHand, useOf } from "../../src/rules/magic/powers.ts";
import { essenceRegained, fluxEarned } from "../../src/rules/magic/regaining.ts";
import {
  backlashOf,
  dispellingLevel,
  spellChances,
  spellResult,
  strengthOf,
  unrested,
} from "../../src/rules/magic/spells.ts";
import { seeded } from "../harness/random.ts";

const [HOUR, DAY] = [3600, 86400];
const FACES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const POWER = {
  key: "fire",
  name: "Fire",
  attribute: "perception",
  skill: "",
  cost: 0,
  powerLevel: 1,
  art: 2,
  level: 3,
  essenceEach: 0,
};
const use = (figures, essence) => useOf({ ...POWER, ...figures }, { bonuses: [], earlier: [] }, essence);

it("13 works at Power Level 3, and at 4 a 7 costs 20 Life", () => {
  expect([spellResult(13, { level: 3, die: 7 }), backlashOf(13, { level: 3, die: 7 })]).toEqual(["works", 0]);
  expect([spellResult(13, { level: 4, die: 7 }), backlashOf(13, { level: 4, die: 7 })]).toEqual(["backlash", 20]);
  expect([spellResult(8, { level: 4, die: 7 }), backlashOf(8, { level: 4, die: 7 })]).toEqual(["fails", 0]);
});

it.each([
  ["works", [3, 4], 1, 1],
  ["delayed", [5, 7], 0, 1],
  ["halved", [8, 10], 0.5, 0.5],
  ["backlash", [11, 13], 1, 1],
  ["stray", [14, 15], 0, 1],
  ["wild", [16, 20], 0, 1],
])("the side effect is %s for %j", (result, sums, atFirst, released) => {
  for (const sum of sums) {
    const spell = { level: Math.ceil(sum / 2), die: Math.floor(sum / 2) };
    const shares = [strengthOf(9, spell), strengthOf(9, { ...spell, released: true })];
    expect([spellResult(9, spell), ...shares]).toEqual([result, atFirst, released]);
  }
});

it("a spell's three chances are the frequencies over all dice", () => {
  const random = seeded(1);
  // The least total that has each number of success levels.
  const NEEDS = [9, 11, 13, 15, 17, 21, 24];
  for (let run = 0; run < 100; run++) {
    const [bonus, level] = [Math.floor(random() * 22) - 4, 1 + Math.floor(random() * 7)];
    const totals = dieChances(false).map(({ value, chance }) => ({ value: value + bonus, chance }));
    const share = (least, below) => FACES.filter((face) => face + bonus >= least && face + bonus < below).length / 10;
    expect(spellChances(totals, level)).toEqual({
      works: expect.closeTo(share(NEEDS[level - 1], Infinity)),
      misfires: expect.closeTo(share(9, NEEDS[level - 1])),
      fails: expect.closeTo(share(-Infinity, 9)),
    });
  }
});

it("rest takes two hours for each Power Level of the highest spell, and dispelling is a level easier", () => {
  const castings = { spells: [3, 1].map((level) => ({ key: "a", level })), at: HOUR };
  expect([7 * HOUR - 1, 7 * HOUR].map((now) => unrested(castings, now).length)).toEqual([2, 0]);
  expect([1, 2, 5].map(dispellingLevel)).toEqual([1, 1, 4]);
});

it("Essence sets an Invocation's size and Strength a Seer's, a spell is free, and a miracle has no roll", () => {
  expect(use({ way: "invocation", essenceEach: 3 }, 7)).toMatchObject({ essence: 7, size: 2 });
  expect(use({ way: "seer" })).toMatchObject({ size: 3, roll: { attribute: "perception" } });
  expect(use({ way: "spell", cost: 4 })).toMatchObject({ essence: 0, size: 1 });
  expect(use({ way: "miracle", cost: 4 })).toEqual({ essence: 4, size: 1, roll: null });
});

it("refuses Essence that buys nothing, a fraction, and any choice for a fixed power", () => {
  for (const essence of [2, 3.5, -3, NaN]) expect(() => use({ way: "invocation", essenceEach: 3 }, essence)).toThrow();
  expect(() => use({ way: "miracle", cost: 4 }, 4)).toThrow();
});

it("a turn's Essence is gathered once a round, and is not carried to another combat", () => {
  const atHand = (combat, round) => essenceAtHand({ combat: "a", round: 2, essence: 6 }, { combat, round }, 3);
  expect([atHand("a", 2), atHand("a", 3), atHand("b", 3)]).toEqual([6, 9, 3]);
});

it("time gives the same Essence and flux however it is cut up, and never too much", () => {
  expect([2, 3].map((days) => fluxEarned({ from: 0, to: days * DAY }, { value: 0, max: 20 }, 8))).toEqual([16, 20]);
  const random = seeded(2);
  const upTo = (most) => Math.floor(random() * most);
  for (let run = 0; run < 200; run++) {
    const scale = [600, 5 * HOUR, 4 * DAY][run % 3];
    const [from, middle, to] = [upTo(scale), upTo(scale), upTo(scale)].sort((a, b) => a - b);
    const [room, channeling] = [upTo(40), upTo(3)];
    for (const gain of [
      (span, left) => essenceRegained(span, left, channeling, 4),
      (span, left) => fluxEarned(span, { value: 40 - left, max: 40 }, 8),
    ]) {
      const [whole, first] = [gain({ from, to }, room), gain({ from, to: middle }, room)];
      expect(first + gain({ from: middle, to }, room - first)).toBe(whole);
      expect(whole).toBeLessThanOrEqual(room);
    }
  }
});
