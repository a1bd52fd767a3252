import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bestWorn } from "../../src/rules/combat/armour";
import { resolveHit } from "../../src/rules/combat/hit";
import { RANGES, aimBonus, fire, limitTargets, modesOf, rangeTerm } from "../../src/rules/combat/shooting";
import { dealShots, rawDamage, readShots, strikesOf } from "../../src/rules/combat/shots";
import { UNARMED, flatDamage, weaponBlow } from "../../src/rules/combat/weapons";
import { blowOf } from "../../src/rules/core/blow";
import { diceResult, fixedValue } from "../../src/rules/core/dice";
import { rulesetOf } from "../../src/rules/core/rulesets";
import { sum } from "../../src/rules/core/terms";
import { item } from "../adapters/world.ts";
import {
  CINEMATIC,
  CLASSIC,
  FIREFLY,
  NOT_COUNTS,
  NO_DICE,
  PISTOL,
  always,
  attack,
  between,
  defender,
  incoming,
  refusal,
  scores,
  strike,
} from "./fixtures.ts";

const gun = (value, max = 60) => ({ single: true, auto: true, rounds: { value, max } });
const shotsOf = (changes, total, settings = FIREFLY) => readShots(attack(changes), total, rulesetOf(settings));
const damages = (...how) => shotsOf(...how).map(({ damage }) => damage);
const BURST = { mode: "auto", shots: [10] };

describe("ammunition", () => {
  test("a gun fires all that it can", () => {
    always([between(1, 120), fc.constantFrom("single", "auto"), between(1, 14)], (held, mode, count) => {
      const size = mode === "auto" ? 10 : 1;
      const firing = () => fire(gun(held, 120), mode, count);
      if (count > Math.ceil(held / size)) {
        expect(refusal(firing).reason).toBe("ammo");
        return;
      }
      const shots = firing();
      expect(sum(shots)).toBe(Math.min(held, size * count));
      expect(shots).toEqual([...Array(count - 1).fill(size), Math.min(size, held - size * (count - 1))]);
    });
  });

  test("the last burst may be short, and hits no more often than it has rounds", () => {
    const shots = fire(gun(13), "auto", 2);
    expect(shots).toEqual([10, 3]);
    expect(shotsOf({ mode: "auto", shots }, 20).map(({ hits }) => hits)).toEqual([5, 3]);
  });

  test("a weapon with no magazine needs no ammunition", () => {
    expect(fire(gun(0, 0), "single", 3)).toEqual([1, 1, 1]);
  });

  test.each([0, ...NOT_COUNTS])("%o shots are refused", (count) => {
    expect(refusal(() => fire(gun(60), "single", count))).toMatchObject({ reason: "amount", counted: "shots" });
  });

  test("too few rounds, and none, are refused with the figures", () => {
    expect(refusal(() => fire(gun(6), "single", 7))).toMatchObject({ reason: "ammo", held: 6, cost: 7 });
    expect(refusal(() => fire(gun(0), "auto", 1)).reason).toBe("empty");
  });

  test("a round holds 200 shots, and a card 100 targets", () => {
    expect(fire(gun(999, 999), "single", 200)).toHaveLength(200);
    for (const count of [201, 1e12, Infinity]) {
      expect(refusal(() => fire(gun(0, 0), "single", count))).toMatchObject({ reason: "tooManyShots", max: 200 });
    }
    expect(() => limitTargets(100)).not.toThrow();
    expect(refusal(() => limitTargets(101))).toMatchObject({ reason: "tooManyTargets", max: 100 });
  });

  test("a gun fires only in its own modes, and singly if it has none", () => {
    expect(modesOf({ single: false, auto: false })).toEqual(["single"]);
    expect(refusal(() => fire({ ...gun(60), single: false }, "single", 1)).reason).toBe("mode");
    expect(refusal(() => fire({ ...gun(60), auto: false }, "auto", 1)).reason).toBe("mode");
  });
});

describe("Firefly", () => {
  test("a Pistol does 36 on a total of 20", () => {
    expect(resolveHit(incoming(attack(), 20, FIREFLY), defender(), FIREFLY).losses.life).toBe(36);
  });

  test("three Pistol shots on a 15 do 32, 28 and 28", () => {
    expect(damages({ shots: [1, 1, 1] }, 15)).toEqual([32, 28, 28]);
  });

  test("aim counts for the first shot, and recoil for the later ones", () => {
    expect(shotsOf({ shots: [1, 1, 1], aim: 3, recoil: 2 }, 12).map(({ total }) => total)).toEqual([15, 10, 8]);
  });

  test("aim is Perception, and never a penalty", () => {
    expect([3, -1].map(aimBonus)).toEqual([3, 0]);
  });

  test("what needs no roll does its base, and gives a defence nothing to match", () => {
    expect(strikesOf(shotsOf({ need: 4 }, null))).toEqual([{ total: null, levels: 1, damage: 16 }]);
  });

  test("each shot must reach a demanded grade for itself", () => {
    expect(damages({ shots: [1, 1], need: 4 }, 15)).toEqual([32, 0]);
  });

  test("the bullets of a burst get the level bonus unless the world says not", () => {
    const off = { ...FIREFLY, burstBonus: false };
    expect([shotsOf(BURST, 20), shotsOf(BURST, 20, off), shotsOf({}, 20, off)].map(rawDamage)).toEqual([180, 80, 36]);
  });

  test("armour comes off each bullet", () => {
    const { steps } = resolveHit(incoming(attack(BURST), 20, FIREFLY), defender({ worn: 10 }), FIREFLY);
    expect(steps).toMatchObject({ runs: [{ count: 5, outcome: "hit", damage: 36, through: 26 }], harm: 130 });
  });

  test("one defence is compared with each shot's own total", () => {
    const volley = incoming(attack({ shots: [1, 1, 1, 1] }), 11, FIREFLY);
    const { runs } = resolveHit(volley, defender({ defence: 10 }), FIREFLY).steps;
    expect(runs.map(({ count, outcome }) => `${count} ${outcome}`)).toEqual(["1 hit", "2 defended", "1 miss"]);
  });

  test("a burst that misses is one strike", () => {
    expect(strikesOf(shotsOf(BURST, 8))).toEqual([{ total: 8, levels: 0, damage: 0 }]);
  });

  test("shots are dealt out in order, or to everyone in an area", () => {
    const [a, b, c] = shotsOf({ shots: [1, 1, 1] }, 15);
    const dealt = (shots, shares, area) => shares.map((_, target) => dealShots(shots, shares, target, area));
    expect(dealt([a, b, c], [2, 0, 5, 1], false)).toEqual([[a, b], [], [c], []]);
    expect(dealt([a], [1, 1, 0], true)).toEqual([[a], [a], []]);
  });

  test("the range bands are 0, -1 and -3", () => {
    expect(RANGES.map((range) => rangeTerm(range).value)).toEqual([0, -1, -3]);
  });
});

describe("Cinematic and Classic", () => {
  const harm = (changes, total, settings) =>
    resolveHit(incoming(attack(changes), total, settings), defender({ worn: 8 }), settings).steps.harm;

  test("Cinematic damage is (base + levels - armour) x type", () => {
    expect(harm({}, 20, CINEMATIC)).toBe((16 + 5 - 8) * 2);
  });

  test("a later Cinematic shot has a level fewer, whatever the recoil", () => {
    expect(damages({ shots: [1, 1, 1, 1], recoil: 2 }, 12, CINEMATIC)).toEqual([18, 17, 0, 0]);
  });

  test("a Cinematic burst has no level bonus", () => {
    expect(harm(BURST, 20, CINEMATIC)).toBe(5 * (16 - 8) * 2);
  });

  test("a Classic weapon rolls its dice, and the fifth level and each after it adds 1 to the die", () => {
    const weapon = {
      ...flatDamage(blowOf({ base: 2, bonus: 1, damageType: "bullet" })),
      dice: { ...NO_DICE, count: 1, multiplier: 4 },
    };
    const blow = weaponBlow(weapon, scores(), 5);
    expect([16, 17, 21].map((total) => harm({ blow }, total, CLASSIC))).toEqual([24, 32, 40]);
  });

  test("a Classic weapon with no dice does its base, and Firefly's burst setting changes nothing", () => {
    expect(damages({ shots: [1, 1] }, 9, CLASSIC)).toEqual([16, 0]);
    expect(damages({}, 30, CLASSIC)).toEqual([16]);
    expect(damages({ ...BURST, blow: { ...PISTOL, perPip: 4 } }, 17, { ...CLASSIC, burstBonus: false })).toEqual([20]);
  });

  test.each([
    ["blunt", 15, 15, 15],
    ["energy", 15, 15, 15],
    ["slashing", 15, 30, 30],
    ["stabbing", 15, 30, 30],
    ["bullet", 15, 30, 30],
    ["hollowPoint", 15, 30, 30],
    ["armourPiercing", 15, 30, 18],
    ["shot", 15, 30, 10],
  ])("20 %s damage on armour 5 does %i in Firefly, %i in Cinematic and %i in Classic", (damageType, ...expected) => {
    const under = (settings) => strike({ base: 20, damageType }, { worn: 5 }, settings).losses.life;
    expect([FIREFLY, CINEMATIC, CLASSIC].map(under)).toEqual(expected);
  });

  test("a hollow-point triples what gets through, and armour that stops it all leaves nothing to triple", () => {
    const against = (worn) => strike({ base: 20, damageType: "hollowPoint" }, { worn }, CLASSIC).losses.life;
    expect([0, 11].map(against)).toEqual([60, 0]);
  });

  test("shields and armour take damage before the type multiplies it", () => {
    const hit = strike({ base: 45, damageType: "bullet" }, { worn: 5, shields: { external: 3 } }, CINEMATIC);
    expect(hit.steps).toMatchObject({ layers: { external: 30, worn: 5, through: 20 }, multiplied: 10 });
  });

  test("a power keeps its own level bonus", () => {
    const blow = blowOf({ kind: "invocation", base: 20, bonus: 4 });
    expect([FIREFLY, CINEMATIC, CLASSIC].flatMap((settings) => damages({ blow }, 13, settings))).toEqual([32, 32, 32]);
  });
});

describe("weapons and armour", () => {
  const blade = (changes) =>
    item("weapon", { base: 4, scale: "strength", dice: { count: 1, faces: 8 }, ...changes }).system.asWeapon.damage;
  const sword = blade({});
  const baseOf = (weapon, strength) => weaponBlow(weapon, scores({ strength }), null).base;

  test("close combat follows Strength, with 1 more for a kick or two hands", () => {
    const weapons = [UNARMED.punch.damage, UNARMED.kick.damage, sword, blade({ twoHanded: true })];
    expect(weapons.map((weapon) => baseOf(weapon, 3))).toEqual([6, 8, 12, 16]);
    expect([90, 0, -2].map((strength) => baseOf(UNARMED.punch.damage, strength))).toEqual([180, 0, 0]);
  });

  test("each level adds 1 to a punch", () => {
    expect(damages({ blow: weaponBlow(UNARMED.punch.damage, scores(), null) }, 13)).toEqual([7]);
  });

  test("a rolled die is multiplied by Strength", () => {
    expect(weaponBlow(sword, scores({ strength: 3 }), 7)).toMatchObject({ base: 21, perPip: 3 });
  });

  test("a weapon with only dice uses their fixed value when they are not rolled", () => {
    expect([4, 6, 8, 10].map((faces) => fixedValue({ ...NO_DICE, count: 1, faces }))).toEqual([2, 3, 4, 5]);
    expect(baseOf(blade({ scale: "", base: 0, dice: { count: 2, faces: 6, multiplier: 4, add: 1 } }), 9)).toBe(25);
  });

  test("dice never come to less than 0", () => {
    expect(diceResult({ ...NO_DICE, count: 1, add: -4 }, 1)).toBe(0);
  });

  test("only the best piece that is worn counts, dice at their fixed value", () => {
    const jacket = { value: 2, dice: NO_DICE, worn: true };
    const vest = { value: 0, dice: { ...NO_DICE, count: 1, add: 5 }, worn: true };
    const packedAway = { value: 15, dice: NO_DICE, worn: false };
    expect(bestWorn([jacket, packedAway, vest])).toBe(vest);
    expect(bestWorn([packedAway])).toBeUndefined();
  });
});
