import { describe, expect, test } from "vitest";
import { cannotFail, isWoundTest, woundLevel, woundTask } from "../../src/rules/combat/wounds";
import { imOk, spendDrama } from "../../src/rules/core/drama";
import { luckLeft, spendLuck } from "../../src/rules/core/luck";
import { rulesetOf } from "../../src/rules/core/rulesets";
import { term } from "../../src/rules/core/terms";
import { CINEMATIC, CLASSIC, FIREFLY, NOT_COUNTS, refusal, strike, testsAfter } from "./fixtures.ts";

describe("wounds", () => {
  test.each([
    [11, 0, 0, 0],
    [10, -2, -2, 0],
    [6, -2, -2, 0],
    [5, -4, -2, -1],
    [4, -4, -4, -2],
    [1, -4, -4, -5],
    [-30, -4, -4, -5],
  ])("%i Life is %i in Firefly, %i in Cinematic and %i in Classic", (life, ...expected) => {
    expect([FIREFLY, CINEMATIC, CLASSIC].map((settings) => rulesetOf(settings).woundPenalty(life))).toEqual(expected);
  });

  test("the token shows two levels of wound", () => {
    expect([0, -1, -3, -4, -5].map(woundLevel)).toEqual([null, "wounded", "wounded", "badlyWounded", "badlyWounded"]);
  });

  test.each([
    [{ base: 9 }, { life: 10 }, []],
    [{ base: 10 }, { life: 10 }, ["consciousness"]],
    [{ base: 19 }, { life: 10 }, ["consciousness"]],
    [{ base: 20 }, { life: 10 }, ["survival", "consciousness"]],
    [{ base: 20 }, { life: 10, conscious: false }, ["survival"]],
    [{ base: 20 }, { life: 10, dead: true }, []],
    [{ base: 20 }, { life: -20, worn: 20 }, []],
    [{ base: 20, kind: "essence" }, { life: -20 }, []],
    [{ base: 500, stun: true }, { life: 10 }, ["consciousness"]],
  ])("%j on %j calls for %j", (blow, target, tests) => {
    expect(testsAfter(strike(blow, target), target)).toEqual(tests);
  });

  test("stun cannot kill someone who is already past -10", () => {
    expect(testsAfter(strike({ base: 30, stun: true }), { life: -12 })).toEqual(["consciousness"]);
  });

  test.each([
    ["Firefly", FIREFLY, "constitution", []],
    ["Firefly with deep wounds", { ...FIREFLY, deepWounds: true }, "constitution", [-32, -2]],
    ["Cinematic", CINEMATIC, "constitution", [-32, -2]],
    ["Classic", CLASSIC, "willpower", [-32, -2]],
  ])("%s: the tests at -29 Life and 3 stun", (_name, settings, second, depths) => {
    const tasks = ["consciousness", "survival"].map((each) =>
      woundTask(each, { life: -29, stun: 3 }, rulesetOf(settings), false),
    );
    expect(tasks).toMatchObject([
      { attributes: ["willpower", second], action: false },
      { attributes: ["willpower", "constitution"], action: false },
    ]);
    expect(tasks.flatMap(({ situation }) => situation.map(({ value }) => value))).toEqual(depths);
  });

  test("a deity takes deep wounds in any world", () => {
    expect(woundTask("survival", { life: -290, stun: 0 }, rulesetOf(FIREFLY), true).situation).toMatchObject([
      { value: -29 },
    ]);
  });

  test("+8 cannot fail, except under the Rule of 1", () => {
    const certain = (bonus, settings) => cannotFail([term("base", bonus)], rulesetOf(settings));
    expect([certain(7, FIREFLY), certain(8, FIREFLY), certain(80, CLASSIC)]).toEqual([false, true, false]);
  });

  test("no other roll is a wound test", () => {
    expect(["survival", "dodge", "consciousness"].filter(isWoundTest)).toEqual(["survival", "consciousness"]);
  });
});

describe("Drama Points", () => {
  const hurt = { drama: 3, life: 23, lifeMax: 30, stun: 7, dead: false };

  test.each(["heroicFeat", "imOk", "righteousFury", "plotTwist", "backFromTheDead"])(
    "%s is refused where they are not in use",
    (use) => {
      const off = { ...FIREFLY, allowReturn: true, useDrama: false };
      expect(refusal(() => spendDrama(10, { use, price: 1 }, off)).reason).toBe("disabled");
    },
  );

  test("Back From the Dead needs its setting", () => {
    const comeBack = (allowReturn) => spendDrama(10, { use: "backFromTheDead", price: 6 }, { ...FIREFLY, allowReturn });
    expect([refusal(() => comeBack(false)).reason, comeBack(true)]).toEqual(["disabled", 4]);
  });

  test.each(["heroicFeat", "righteousFury"])("%s does not stack with itself", (use) => {
    expect(refusal(() => spendDrama(10, { use, active: true }, FIREFLY)).reason).toBe("alreadyActive");
  });

  test("there is no debt", () => {
    const furious = () => spendDrama(1, { use: "righteousFury" }, FIREFLY);
    expect(refusal(furious)).toMatchObject({ reason: "dp", held: 1, cost: 2 });
  });

  test("a Plot Twist may be free, but the GM cannot reprice a Heroic Feat", () => {
    expect(spendDrama(0, { use: "plotTwist", price: 0 }, FIREFLY)).toBe(0);
    expect(spendDrama(5, { use: "heroicFeat", price: 0 }, FIREFLY)).toBe(4);
  });

  test.each(NOT_COUNTS)("a price of %o is refused", (price) => {
    const twist = () => spendDrama(10, { use: "plotTwist", price }, FIREFLY);
    expect(refusal(twist)).toMatchObject({ reason: "amount", counted: "price" });
  });

  test("I Think I'm Ok rounds Life and stun in the patient's favour", () => {
    expect(imOk(hurt, FIREFLY)).toEqual({ drama: 2, life: 27, stun: 3 });
  });

  test("it helps with stun alone, and never takes Life away", () => {
    expect(imOk({ ...hurt, life: 40 }, FIREFLY)).toEqual({ drama: 2, life: 40, stun: 3 });
  });

  test("it is refused with the reason", () => {
    const unhurt = { ...hurt, life: 30, stun: 0 };
    const why = (patient, settings = FIREFLY) => refusal(() => imOk(patient, settings)).reason;
    expect([unhurt, { ...hurt, dead: true }, { ...hurt, drama: 0 }].map((each) => why(each))).toEqual([
      "unhurt",
      "dead",
      "dp",
    ]);
    expect(why(unhurt, { ...FIREFLY, useDrama: false })).toBe("disabled");
  });
});

describe("Luck", () => {
  test("any number can be spent, up to what is left", () => {
    expect(spendLuck({ max: 5, spent: 2 }, 3)).toBe(5);
    expect(refusal(() => spendLuck({ max: 5, spent: 2 }, 4))).toMatchObject({ reason: "luck", held: 3, cost: 4 });
  });

  test("a pool that has shrunk below what was spent is empty", () => {
    expect(luckLeft({ max: 5, spent: 12 })).toBe(0);
  });

  test.each([0, ...NOT_COUNTS])("spending %o is refused", (points) => {
    expect(refusal(() => spendLuck({ max: 5, spent: 0 }, points))).toMatchObject({ reason: "amount", counted: "luck" });
  });
});
