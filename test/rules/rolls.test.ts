import { describe, expect, test } from "vitest";
import { defenceTask, defencesAgainst, defends } from "../../src/rules/combat/defence";
import { INITIATIVE, turnOrder } from "../../src/rules/combat/initiative";
import { dieValue, rollsAgain } from "../../src/rules/core/d10";
import { gradeOf, gradePenalty, lowestTotal, successLevels } from "../../src/rules/core/ladder";
import { bonusesOf, flatTerms } from "../../src/rules/core/modifiers";
import { NO_CHOICES, conditionsFor, readRoll, rollTerms, winners } from "../../src/rules/core/roll";
import { rulesetOf } from "../../src/rules/core/rulesets";
import { term } from "../../src/rules/core/terms";
import { bonusesFrom, CLASSIC, FIREFLY, labelled, roller, scores, skills } from "./fixtures.ts";

const SHOOT = { attributes: ["dexterity"], skill: "guns", action: true };

function termsOf(who, task, choices = {}, settings = FIREFLY) {
  return labelled(rollTerms(roller(who), task, { ...NO_CHOICES, ...choices }, rulesetOf(settings)));
}

describe("the ladder", () => {
  test("each level begins at its lowest total, with no top", () => {
    const lowest = [9, 11, 13, 15, 17, 21, 24, 27, 30, 33, 36, 39];
    const levels = lowest.map((_, index) => index + 1);
    expect(levels.map(lowestTotal)).toEqual(lowest);
    expect(lowest.map(successLevels)).toEqual(levels);
    expect(lowest.map((total) => successLevels(total - 1) + 1)).toEqual(levels);
  });

  test("everything above ten levels is God-like", () => {
    expect([0, 1, 4, 10, 19].map(gradeOf)).toEqual(["failure", "adequate", "veryGood", "godLike", "godLike"]);
  });

  test("a demanded grade fails what falls short, and takes nothing from what clears it", () => {
    expect(readRoll(7, [term("base", 7)], 4)).toEqual({ total: 14, levels: 0, success: false });
    expect(readRoll(10, [term("base", 10)], 4)).toEqual({ total: 20, levels: 5, success: true });
  });

  test("Very Good matches -6, and demanding nothing matches no modifier", () => {
    expect([0, 1, 4].map(gradePenalty)).toEqual([0, 0, -6]);
  });
});

describe("the Rules of 10 and 1", () => {
  test.each([
    [[], 0],
    [[6], 6],
    [[10, 10, 8], 18],
    [[10, 1], 10],
    [[10, 5], 10],
    [[10, 6], 11],
    [[1, 3], -2],
    [[1, 4], -1],
    [[1, 5], 1],
    [[1, 10], 1],
    [[1, 1, 3], -7],
    [[1, 1, 9], -5],
    [[1, 1, 1, 7], -10],
  ])("dice %j count %i", (faces, value) => {
    expect(dieValue(faces)).toBe(value);
  });

  test("+7 with dice 10, 10, 8 is 25", () => {
    expect(readRoll(dieValue([10, 10, 8]), [term("base", 7)], 0)).toMatchObject({ total: 25, levels: 7 });
  });

  test("only a run of 10s or of 1s goes on", () => {
    const rolls = [[], [5], [10], [1], [10, 10], [1, 1], [10, 1], [1, 10], [10, 10, 8]];
    expect(rolls.filter(rollsAgain)).toEqual([[10], [1], [10, 10], [1, 1]]);
  });
});

describe("the terms of a roll", () => {
  test("each part is labelled", () => {
    const who = { skills: skills({ guns: 3 }), life: 12, stun: 2, bonuses: bonusesFrom("fury") };
    const task = { ...SHOOT, situation: [term("range", -1), term("accuracy", 0)] };
    expect(termsOf(who, task, { modifier: -3, heroicFeat: true, luck: 2 })).toEqual([
      ["dexterity", 2],
      ["guns", 3],
      ["Righteous Fury", 5],
      ["range", -1],
      ["wounds", -2],
      ["modifier", -3],
      ["heroicFeat", 10],
      ["luck", 2],
    ]);
  });

  test("a missing skill costs nothing, and an attribute named twice is doubled", () => {
    expect(termsOf({ scores: scores({ strength: 90 }) }, { ...SHOOT, attributes: ["strength", "strength"] })).toEqual([
      ["strength", 90],
      ["strength", 90],
    ]);
  });

  test("a quick score replaces attribute and skill, and wounds still count", () => {
    expect(termsOf({ skills: skills({ guns: 3 }), life: 5 }, SHOOT, { standIn: term("combat", 11) })).toEqual([
      ["combat", 11],
      ["wounds", -4],
    ]);
  });

  test("initiative has Fury and no wound penalty", () => {
    expect(termsOf({ life: 1, bonuses: bonusesFrom("fury") }, INITIATIVE)).toEqual([
      ["dexterity", 2],
      ["Righteous Fury", 5],
    ]);
  });

  test.each([
    ["dexterity", 6, 7, []],
    ["dexterity", 5, 7, [["exhaustion", -2]]],
    ["willpower", 6, 7, []],
    ["willpower", 6, 6, [["lowEssence", -1]]],
    ["dexterity", 6, 2, []],
    ["dexterity", 6, 1, [["lowEssence", -3]]],
    ["willpower", 6, -20, [["lowEssence", -3]]],
  ])("under Classic, %s at Endurance %i and Essence %i of 12 suffers %j", (attribute, endurance, value, penalties) => {
    const who = { endurance, essence: { value, max: 12 } };
    const task = { attributes: [attribute], action: true };
    expect(termsOf(who, task, {}, CLASSIC).slice(1)).toEqual(penalties);
    expect(termsOf(who, task).slice(1)).toEqual(who.essence.value > 0 ? [] : [["lowEssence", -3]]);
  });
});

describe("Qualities", () => {
  const quality = (name, modifier) =>
    bonusesOf(name, name, 3, [{ skill: "", value: 1, perLevel: false, when: "", ...modifier }]);
  const bonuses = [
    quality("Deadeye", { target: "skill", skill: "guns", perLevel: true }),
    quality("Driver", { target: "skill", skill: "driving" }),
    quality("Nimble", { target: "dexterity" }),
    quality("Steady", { target: "dexterity", value: 2, when: "when braced" }),
    quality("Keen", { target: "perception", when: "by ear" }),
    quality("Night Owl", { target: "rolls", value: 4, when: " after dark " }),
    quality("Fast", { target: "initiative", value: 5, when: "  " }),
    quality("Tough", { target: "life", value: 3, perLevel: true, when: "on Sundays" }),
  ].flat();

  test("only the bonuses that touch a roll enter it", () => {
    expect(termsOf({ bonuses }, SHOOT).slice(1)).toEqual([["Deadeye", 3]]);
    expect(termsOf({ bonuses }, INITIATIVE).slice(1)).toEqual([["Fast", 5]]);
  });

  test("conditions are offered where they could apply, and any number can be ticked", () => {
    const offered = conditionsFor(roller({ bonuses }), SHOOT);
    expect(offered.map(({ when }) => when)).toEqual(["when braced", "after dark"]);
    expect(termsOf({ bonuses }, SHOOT, { conditions: bonuses.map(({ id }) => id) }).slice(1)).toEqual([
      ["Deadeye", 3],
      ["Steady", 2],
      ["Night Owl", 4],
    ]);
  });

  test("a conditional bonus stays out of a score, and a pool's bonus is never conditional", () => {
    expect(labelled(flatTerms(bonuses, "dexterity"))).toEqual([["Nimble", 1]]);
    expect(labelled(flatTerms(bonuses, "life"))).toEqual([["Tough", 9]]);
  });
});

describe("contests", () => {
  const trained = { skills: skills({ guns: 6, acrobatics: 4, brawling: 1, meleeWeapons: 3 }) };

  test("a dodge uses the best skill for it, at -2 against missiles", () => {
    expect(termsOf(trained, defenceTask("dodge", trained, true))).toEqual([
      ["dexterity", 2],
      ["acrobatics", 4],
      ["missile", -2],
    ]);
  });

  test("a parry cannot use Acrobatics, and suffers from wounds", () => {
    expect(termsOf({ ...trained, life: 10 }, defenceTask("parry", trained, false))).toEqual([
      ["dexterity", 2],
      ["meleeWeapons", 3],
      ["wounds", -2],
    ]);
  });

  test("someone with no skills dodges on Dexterity", () => {
    expect(termsOf({}, defenceTask("dodge", { skills: [] }, false))).toEqual([["dexterity", 2]]);
  });

  test("nothing ranged can be parried", () => {
    expect([true, false].map(defencesAgainst)).toEqual([["dodge"], ["dodge", "parry"]]);
  });

  test("the defender wins ties, but cannot avoid what was not rolled", () => {
    expect([defends(15, 15), defends(14, 15), defends(null, 0), defends(99, null)]).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });

  test("an opposed roll can be tied", () => {
    const [a, b, c] = [{ total: 12 }, { total: 9 }, { total: 12 }];
    expect([winners([b, a]), winners([a, b, c]), winners([])]).toEqual([[a], [a, c], []]);
  });

  test("the highest initiative goes first, then the higher Dexterity, and whoever has not rolled last", () => {
    const order = [
      [12, 1],
      [9, 4],
      [9, 2],
      [-3, 2],
      [null, 6],
      [null, 5],
    ].map(([initiative, dexterity]) => ({ initiative, dexterity }));
    expect(order.toReversed().toSorted(turnOrder)).toEqual(order);
    expect(order.toSorted(turnOrder)).toEqual(order);
  });
});
