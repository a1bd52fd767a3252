import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { resolveHit } from "../../src/rules/combat/hit";
import { gradeChances, meanHarm, meanRawDamage, totalChances } from "../../src/rules/combat/odds";
import { blowOf } from "../../src/rules/core/blow";
import { dieValue, rollsAgain } from "../../src/rules/core/d10";
import { sumChances } from "../../src/rules/core/dice";
import { GRADES } from "../../src/rules/core/ladder";
import { readRoll } from "../../src/rules/core/roll";
import { RULESETS } from "../../src/rules/core/rulesets";
import { sum, term } from "../../src/rules/core/terms";
import {
  CLASSIC,
  FIREFLY,
  NO_DICE,
  PISTOL,
  aimedAt,
  always,
  anyAttack,
  anyDefender,
  anySettings,
  attack,
  between,
  defender,
  incoming,
  targetState,
} from "./fixtures.ts";

const TEN = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** Every way that a player's dice can fall, to a depth that leaves out two chances in a thousand million. */
function throws(openEnded, rolled = []) {
  return TEN.flatMap((face) => {
    const faces = [...rolled, face];
    return openEnded && faces.length < 9 && rollsAgain(faces) ? throws(true, faces) : [faces];
  });
}

const meanOver = (ways, figure) => sum(ways.map((faces) => figure(dieValue(faces)) / 10 ** faces.length));
const certain = (value) => [{ value, chance: 1 }];

/** Each mark is a defender, with the shots that they are given and any armour that takes the place of theirs. */
function prospect(fired, totals, settings, marks, area = false) {
  const targets = marks.map(({ shots }, index) => ({ ...aimedAt(`${index}`, shots), terms: [] }));
  const record = { ...fired, settings, area, targets, terms: [], strength: 2 };
  const defenders = new Map(
    marks.map(({ target, armour }, index) => [`${index}`, targetState({ ...target, ...(armour && { armour }) })]),
  );
  return [{ record, totals, blows: [{ blow: fired.blow, chance: 1 }] }, defenders];
}

describe.each(RULESETS)("the odds under %s", (ruleset) => {
  const ways = throws(ruleset === "classic");

  test("each grade's chance equals an enumeration of the dice", () => {
    const property = (bonus, need) => {
      const chances = gradeChances(totalChances(bonus, true, { ...FIREFLY, ruleset }), need);
      const gradeFor = (die) => Math.min(10, readRoll(die, [term("base", bonus)], need).levels);
      expect(chances).toEqual(
        GRADES.map((_, grade) =>
          expect.closeTo(
            meanOver(ways, (die) => Number(gradeFor(die) === grade)),
            7,
          ),
        ),
      );
    };
    always([between(-10, 40), between(0, 6)], property, 60);
  });

  test("the mean damage, before and after protection, equals an enumeration of the dice", () => {
    const property = (fired, bonus, protectedBy, settings) => {
      // Odds are shown before anyone has dodged.
      const target = { ...protectedBy, defence: null };
      const [odds, defenders] = prospect(fired, totalChances(bonus, true, settings), settings, [
        { target, shots: fired.shots.length },
      ]);
      const sent = (die) => incoming(fired, die + bonus, settings);
      const raw = meanOver(ways, (die) => sum(sent(die).strikes.map(({ damage }) => damage)));
      const harm = meanOver(ways, (die) => resolveHit(sent(die), target, settings).steps.harm);
      expect(meanRawDamage(odds)).toBeCloseTo(raw, 4);
      expect(meanHarm(odds, defenders)).toBeCloseTo(harm, 4);
    };
    always([anyAttack(fc.constant("physical")), between(0, 15), anyDefender, anySettings(ruleset)], property, 25);
  });
});

describe("odds worked on paper", () => {
  const mark = (worn, shots = 1) => ({ target: defender({ worn }), shots });

  test("+4 succeeds six times in ten", () => {
    expect(gradeChances(totalChances(4, true, FIREFLY), 0).slice(0, 5)).toEqual([0.4, 0.2, 0.2, 0.2, 0]);
  });

  test("Classic lets +8 fail on a 1 and then 1 to 4, and -2 succeed on a 10 and then 6 or more", () => {
    const failure = (bonus) => gradeChances(totalChances(bonus, true, CLASSIC), 0)[0];
    expect([8, -2].map(failure)).toEqual([expect.closeTo(0.04, 9), expect.closeTo(0.95, 9)]);
  });

  test("a quick score has one total", () => {
    expect(totalChances(13, false, CLASSIC)).toEqual(certain(13));
  });

  test("two dice make a triangle", () => {
    const chances = sumChances({ ...NO_DICE, count: 2, faces: 4 });
    expect(chances).toEqual([1, 2, 3, 4, 3, 2, 1].map((ways, index) => ({ value: index + 2, chance: ways / 16 })));
  });

  test("damage dice and armour dice are both averaged", () => {
    const d4 = sumChances({ ...NO_DICE, count: 1, faces: 4 });
    const blows = d4.map(({ value, chance }) => ({ blow: blowOf({ base: value }), chance }));
    const armour = [{ name: "", value: 0, dice: { ...NO_DICE, count: 1, faces: 4 }, worn: true }];
    const [flat, defenders] = prospect(attack(), certain(9), CLASSIC, [{ ...mark(0), armour }]);
    const odds = { record: flat.record, totals: flat.totals, blows };
    expect(meanRawDamage(odds)).toBe(2.5);
    expect(meanHarm(odds, defenders)).toBe(10 / 16);
  });

  test("shots are split between targets, and an area attack strikes them all", () => {
    const volley = attack({ blow: PISTOL, shots: [1, 1, 1] });
    expect(meanHarm(...prospect(volley, certain(15), FIREFLY, [mark(0), mark(10, 2)]))).toBe(32 + 18 + 18);
    expect(meanHarm(...prospect(volley, certain(15), FIREFLY, [mark(0), mark(10)], true))).toBe(88 + 58);
  });

  test("a huge attack is not counted, whether its shots are shared or strike an area", () => {
    const volley = attack({ shots: Array(200).fill(1) });
    const totals = totalChances(5, true, FIREFLY);
    const crowd = (shots) => Array(100).fill(mark(0, shots));
    expect(meanHarm(...prospect(volley, totals, FIREFLY, crowd(200)))).toBeNull();
    expect(meanHarm(...prospect(volley, totals, FIREFLY, crowd(1), true))).toBeNull();
  });
});
