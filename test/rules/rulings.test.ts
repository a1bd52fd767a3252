import { describe, expect, it } from "vitest";
import { defenceTask } from "../../src/rules/combat/defence";
import { resolveHit } from "../../src/rules/combat/hit";
import { attackTask } from "../../src/rules/combat/plan-attack";
import { measure } from "../../src/rules/combat/sighting";
import { UNARMED, damageOf, sureWeapon } from "../../src/rules/combat/weapons";
import { blowOf, sureStrike } from "../../src/rules/core/blow";
import { NO_CHOICES, rollTerms } from "../../src/rules/core/roll";
import { rulesetOf } from "../../src/rules/core/rulesets";
import { NO_TRAITS } from "../../src/rules/core/traits";
import { applyHit } from "../../src/rules/state/hits";
import { undo } from "../../src/rules/state/undo";
import { hasStatus, testsOwed } from "../../src/rules/state/owed";
import {
  CINEMATIC,
  CLASSIC,
  FIREFLY,
  defender,
  labelled,
  ledgerOf,
  receipt,
  roller,
  rolledTest,
  skills,
  strike,
  wound,
} from "./fixtures";

const terms = (who, task, settings = FIREFLY) =>
  labelled(rollTerms(who, task, NO_CHOICES, rulesetOf(settings))).slice(1);

describe("the map", () => {
  const grid = { shape: "square", size: 100, distance: 1, units: "yd", diagonal: "one" };
  const at = (x, y, size = 1) => ({ x: x * 100, y: y * 100, width: size * 100, height: size * 100, elevation: 0 });
  const gun = { ranged: true, bands: { short: 5, medium: 20, long: 50 }, radius: 0 };

  it.each([
    [at(0, 0), at(1, -5, 40), 1],
    [at(1, -5, 40), at(0, 0), 1],
    [at(0, 0, 10), at(13, 2, 10), 4],
    [at(5, 5), at(0, 0, 40), 0],
  ])("range is between the nearest squares: %#", (from, target, yards) => {
    expect(measure(gun, { grid, from, walls: [] }, target)).toMatchObject({ yards, range: "short" });
  });

  it.each([
    ["a window", { blocksMovement: true, sight: "clear" }, -500, true],
    ["fog", { blocksMovement: false, sight: "blocked" }, -500, false],
    ["the end of a wall", { blocksMovement: true, sight: "blocked" }, 45, false],
  ])("reach past %s", (_, kind, y, outOfReach) => {
    const walls = [{ from: { x: 100, y }, to: { x: 100, y: 500 }, ...kind }];
    expect(measure({ ...gun, ranged: false }, { grid, from: at(0, 0), walls }, at(1, 0))).toMatchObject({ outOfReach });
  });
});

it("Classic's Dodge is used alone only from level 1", () => {
  const used = (dodge) => defenceTask("dodge", { skills: skills({ dodge, brawling: 3 }), dodgeSkill: "dodge" }, false);
  expect([used(0).skill, used(1).skill]).toEqual(["brawling", "dodge"]);
});

it.each(["punch", "kick"])("a %s takes the better skill, with that skill's bonuses", (key) => {
  const bonuses = [{ id: "a", name: "Rough", target: "skill", skill: "brawling", value: 1, when: "" }];
  const task = { ...attackTask(UNARMED[key]), situation: [] };
  const used = (martialArts) => terms(roller({ skills: skills({ brawling: 2, martialArts }), bonuses }), task);
  expect(used(3)).toEqual([["martialArts", 3]]);
  expect(used(2)).toEqual([
    ["brawling", 2],
    ["Rough", 1],
  ]);
});

it.each([FIREFLY, CINEMATIC])("no Essence is -3 to actions under $ruleset", (settings) => {
  const at = (value, action) =>
    terms(roller({ essence: { value, max: 12 } }), { attributes: ["dexterity"], action }, settings);
  expect([at(1, true), at(0, true), at(0, false)]).toEqual([[], [["lowEssence", -3]], []]);
});

it("a weak spot does not protect against an area weapon", () => {
  const zombie = { traits: { ...NO_TRAITS, weakSpot: "head" } };
  const taken = (area) =>
    strike(damageOf(sureWeapon("", "", blowOf({ base: 9 }), area)).blow, zombie, CLASSIC).losses.life;
  expect([taken(false), taken(true)]).toEqual([0, 9]);
});

describe("under Cinematic", () => {
  const cut = (location, base, vampire = true, life = 30) =>
    resolveHit(
      { blow: blowOf({ base, damageType: "slashing" }), strikes: [sureStrike(base)], location },
      defender({ life, traits: { ...NO_TRAITS, vampire } }),
      CINEMATIC,
    );

  it("the head is -4, with the usual multiplier", () => {
    expect([rulesetOf(CINEMATIC).locations.head.toHit, cut("head", 5).losses.life]).toEqual([-4, 10]);
  });

  it.each([
    ["heart", 6, true, true],
    ["neck", 6, true, true],
    ["heart", 5, true, false],
    ["head", 15, true, false],
    ["neck", 6, false, false],
  ])("a cut to the %s of %i, vampire %s, destroys: %s", (location, base, vampire, dead) => {
    expect(hasStatus(applyHit(ledgerOf(), receipt("cut", cut(location, base, vampire))), "dead")).toBe(dead);
  });

  it("a vampire is destroyed for as long as that hit leaves it no Life", () => {
    const staked = applyHit(ledgerOf(), receipt("cut", cut("heart", 6)));
    expect(hasStatus(undo(applyHit(staked, wound("more", 3)), "more"), "dead")).toBe(true);
    expect(hasStatus(applyHit(staked, receipt("cut", cut("heart", 5))), "dead")).toBe(false);
  });
});

it.each([
  [CINEMATIC, true, 32, 44, ["survival", "consciousness"]],
  [CINEMATIC, false, 32, 44, ["survival"]],
  [CINEMATIC, false, 38, 32, ["consciousness"]],
  [CINEMATIC, true, 38, 32, []],
  [FIREFLY, true, 32, 44, ["survival"]],
])("Update owes a test again only if it could now go the other way: %#", (settings, passed, was, now, owed) => {
  const hit = applyHit(ledgerOf({ body: { ruleset: rulesetOf(settings) } }), wound("hit", was));
  const updated = applyHit(rolledTest(hit, "hit", "consciousness", passed), wound("hit", now));
  expect(testsOwed(updated).map(({ test }) => test)).toEqual(owed);
});
