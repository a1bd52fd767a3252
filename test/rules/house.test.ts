import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { resolveHit } from "../../src/rules/combat/hit";
import { blowOf } from "../../src/rules/core/blow";
import { sum } from "../../src/rules/core/terms";
import { ageing, checkAgeLoss } from "../../src/rules/house/ageing";
import { PRESETS, hasThickness, rate } from "../../src/rules/house/barriers";
import { fly, impactsOf } from "../../src/rules/house/knockback";
import { VOWS, breakdownDays, breaksDown, violenceTask } from "../../src/rules/house/pacifism";
import {
  CINEMATIC,
  CLASSIC,
  FIREFLY,
  NOT_COUNTS,
  always,
  attack,
  between,
  defender,
  incoming,
  refusal,
  scores,
} from "./fixtures.ts";

describe("ageing", () => {
  test.each([
    [-5, 0, 0, { due: 0, owed: 0, next: 40 }],
    [39, 0, 0, { due: 0, owed: 0, next: 40 }],
    [40, 0, 0, { due: 2, owed: 2, next: 50 }],
    [60, 5, 3, { due: 4, owed: 1, next: 75 }],
    // Resistance bought late refunds nothing, but puts the next loss off.
    [50, 5, 4, { due: 2, owed: 0, next: 75 }],
    [32, -50, 0, { interval: 1, due: 4, next: 33 }],
  ])("age %i with Resistance %i and %i levels lost is %j", (age, resistance, taken, expected) => {
    expect(ageing(age, resistance, taken)).toMatchObject(expected);
  });

  test("a level is lost only when one is owed, and never below -3", () => {
    expect(() => checkAgeLoss(1, -2)).not.toThrow();
    expect(refusal(() => checkAgeLoss(0, 2)).reason).toBe("nothingOwed");
    expect(refusal(() => checkAgeLoss(1, -3))).toMatchObject({ reason: "lowestAttribute", min: -3 });
  });
});

describe("Pacifism", () => {
  test("a death breaks the two vows that forbid killing", () => {
    expect(["", ...VOWS].filter(breaksDown)).toEqual(["total", "noKilling"]);
  });

  test("a breakdown is a d10 doubled, and is never shortened by another", () => {
    expect([breakdownDays(7, 0), breakdownDays(2, 9), breakdownDays(6, 9)]).toEqual([14, 9, 12]);
  });

  test("while it lasts, violence needs Willpower doubled, with no wound penalty", () => {
    expect([1, 0].map(violenceTask)).toEqual([{ attributes: ["willpower", "willpower"], action: false }, null]);
  });
});

describe("knockback", () => {
  const brick = (gap) => ({ gap, ...rate("brick", 2) });

  function distance({ blow = {}, target = {}, total = 20, settings = FIREFLY }) {
    const punch = incoming(attack({ blow: blowOf({ base: 20, ...blow }) }), total, settings);
    return resolveHit(
      { ...punch, strength: 90 },
      defender({ scores: scores({ constitution: 15 }), ...target }),
      settings,
    ).knockback;
  }

  test.each([FIREFLY, CINEMATIC, CLASSIC])(
    "Strength 90 on Constitution 15 at five levels is 150 in $ruleset",
    (each) => {
      expect(distance({ settings: each })).toBe(150);
    },
  );

  test("3 x 150 is 450; a 2-inch brick wall at 20 takes 71 and leaves 107, and a second takes 71 more", () => {
    const flight = fly(150, 3, [brick(20), brick(20)]);
    expect(flight).toMatchObject({ force: 450, travelled: 104 });
    expect(flight.impacts).toEqual([
      { at: 20, absorbed: 71, broken: true, capacityLeft: 0, distanceLeft: 107 },
      { at: 40, absorbed: 71, broken: true, capacityLeft: 0, distanceLeft: 64 },
    ]);
  });

  test("each impact goes through armour and shields, cannot be dodged, and knocks nobody further", () => {
    const victim = defender({ worn: 10, defence: 99, shields: { skintight: 7 } });
    const hit = resolveHit(impactsOf(fly(150, 3, [brick(20), brick(20)])), victim, CLASSIC);
    expect(hit).toMatchObject({ losses: { life: 51, shields: { skintight: 7 } }, knockback: 0 });
  });

  test.each([
    ["a hit that armour stops", { target: { worn: 99 } }, 150],
    ["a hit that a skin-tight shield stops", { target: { shields: { skintight: 9 } } }, 150],
    ["a hit that breaks through an external shield", { target: { shields: { external: 1 } } }, 150],
    ["a flagged weapon that is not blunt", { blow: { damageType: "energy", knocksBack: true } }, 150],
    ["a flagged power", { blow: { kind: "psionic", knocksBack: true } }, 150],
    ["a Good hit", { total: 14 }, 0],
    ["a cut", { blow: { damageType: "slashing" } }, 0],
    ["a blunt power with no flag", { blow: { kind: "psionic" } }, 0],
    [
      "a power that a shield stops",
      { blow: { kind: "psionic", knocksBack: true }, target: { shields: { skintight: 1 } } },
      0,
    ],
    ["a hit on an external shield that holds", { target: { shields: { external: 9 } } }, 0],
    ["a dodged hit", { target: { defence: 20 } }, 0],
    ["a hit on someone sturdier", { target: { scores: scores({ constitution: 91 }) } }, 0],
    ["a hit on a vehicle", { target: { living: false } }, 0],
    ["any hit where the setting is off", { settings: { ...FIREFLY, knockback: false } }, 0],
  ])("%s", (_name, scene, expected) => {
    expect(distance(scene)).toBe(expected);
  });

  test("a barrier beyond the flight, or behind one that held, is not reached", () => {
    expect(fly(150, 3, [brick(150)])).toMatchObject({ impacts: [], travelled: 150 });
    expect(fly(150, 3, [{ gap: 5, armour: 0, capacity: null }, brick(0)])).toMatchObject({
      impacts: [{ absorbed: 450, broken: false, capacityLeft: null }],
      travelled: 5,
    });
  });

  test("no flight is longer than its distance or does more than its force", () => {
    const barrier = fc.record({ gap: between(0, 30), armour: between(0, 20), capacity: fc.option(between(0, 90)) });
    always([between(0, 200), between(1, 6), fc.array(barrier)], (length, die, barriers) => {
      const { impacts, travelled } = fly(length, die, barriers);
      expect(travelled).toBeLessThanOrEqual(length);
      expect(sum(impacts.map(({ absorbed }) => absorbed))).toBeLessThanOrEqual(die * length);
      expect(impacts.slice(0, -1).filter(({ broken }) => !broken)).toEqual([]);
    });
  });

  test("the presets have their ratings, the walls by thickness", () => {
    expect(PRESETS.map((preset) => [preset, hasThickness(preset), ...Object.values(rate(preset, 2))])).toEqual([
      ["window", false, 1, 4],
      ["door", false, 5, 30],
      ["reinforcedDoor", false, 12, 50],
      ["wood", true, 7, 40],
      ["brick", true, 11, 60],
      ["concrete", true, 22, 100],
      ["reinforcedConcrete", true, 30, 150],
      ["steel", true, 40, 200],
    ]);
  });

  test.each([0, 1001, ...NOT_COUNTS])("a thickness of %o is refused, where there is one", (inches) => {
    expect(refusal(() => rate("brick", inches))).toMatchObject({ reason: "amount", counted: "thickness" });
    expect(rate("door", inches)).toEqual({ armour: 5, capacity: 30 });
  });

  test.each(["gap", "armour", "capacity"])("a negative or fractional %s is refused, even out of reach", (counted) => {
    for (const value of [-1, 0.5]) {
      const flying = () => fly(1, 3, [{ ...brick(99), [counted]: value }]);
      expect(refusal(flying)).toMatchObject({ reason: "amount", counted });
    }
  });

  test.each([0, 7, 2.5])("a d6 cannot show %d", (die) => {
    expect(refusal(() => fly(150, die, []))).toMatchObject({ reason: "amount", counted: "die" });
  });

  test("a flight takes at most 50 barriers", () => {
    expect(fly(9000, 3, Array(50).fill(brick(1))).impacts).toHaveLength(50);
    expect(refusal(() => fly(9000, 3, Array(51).fill(brick(1))))).toMatchObject({ reason: "tooManyBarriers", max: 50 });
  });
});
