import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { costsAnything, noLosses, outcomeOf, resolveHit } from "../../src/rules/combat/hit";
import { POWER_KINDS, blowOf } from "../../src/rules/core/blow";
import { RULESETS } from "../../src/rules/core/rulesets";
import { sum } from "../../src/rules/core/terms";
import { primalBlast } from "../../src/rules/divine/flux";
import { SHIELDS } from "../../src/rules/divine/shields";
import {
  CINEMATIC,
  CLASSIC,
  FIREFLY,
  always,
  anyAttack,
  anyDefender,
  anySettings,
  anyTotal,
  attack,
  between,
  defender,
  incoming,
  strike,
  testsAfter,
} from "./fixtures.ts";

const ALL_THREE = { external: 1, skintight: 2, internal: 3 };

const used = ({ steps }) => Object.entries(steps.layers).filter(([, damage]) => damage > 0);

describe("shields", () => {
  test("75 on worn armour 10, a 3-point skin-tight shield and natural armour 4 reads 10, 30, 4 and 31", () => {
    const hit = strike({ base: 75 }, { worn: 10, natural: 4, shields: { skintight: 3 } });
    expect(used(hit)).toEqual([
      ["worn", 10],
      ["skintight", 30],
      ["natural", 4],
      ["through", 31],
    ]);
    expect(hit.losses).toMatchObject({ life: 31, shields: { skintight: 3 } });
  });

  test("all three are met outermost first, with the armour between them", () => {
    expect(used(strike({ base: 50 }, { life: 5, worn: 3, natural: 4, shields: ALL_THREE }))).toEqual([
      ["external", 10],
      ["worn", 3],
      ["skintight", 20],
      ["natural", 4],
      ["internal", 13],
    ]);
  });

  test("a blast is cancelled point for point, at any Life, and then takes 10 Life and 10 Essence a point", () => {
    const blast = (points) => strike(primalBlast(points), { worn: 9, natural: 9, shields: ALL_THREE }, CLASSIC).losses;
    expect(blast(2)).toMatchObject({ life: 0, essence: 0, shields: { external: 1, skintight: 1, internal: 0 } });
    expect(blast(8)).toMatchObject({ life: 20, essence: 20, shields: ALL_THREE });
  });

  test("a spell that empties one shield costs the next nothing", () => {
    const { losses } = strike({ kind: "invocation", base: 200, cost: 90 }, { life: 5, shields: ALL_THREE });
    expect(losses).toMatchObject({ life: 0, shields: { external: 1, skintight: 0, internal: 0 } });
  });

  test.each([
    [{ base: 25 }, 2, 3],
    [{ kind: "invocation", cost: 39, base: 25 }, 3, 3],
    [{ kind: "psionic", level: 9, base: 25 }, 2, 3],
    [{ kind: "mental", cost: 20, level: 15 }, 3, 3],
    [{ kind: "mental", level: 5, base: 41 }, 4, 5],
    [{ kind: "essence", base: 45 }, 4, 4],
    [{ kind: "essence", level: 5, base: 45 }, 1, 1],
    [{ kind: "drain", base: 11 }, 2, 2],
    [{ kind: "drain", cost: 9, base: 11 }, 0, 0],
    [{ kind: "harmless", cost: 50 }, 0, 0],
  ])("%j costs a shield %i, or %i where losses round up", (blow, ...expected) => {
    const cost = (shieldRoundsUp) => strike(blow, { shields: { external: 9 } }, { ...FIREFLY, shieldRoundsUp });
    expect([false, true].map((roundsUp) => cost(roundsUp).losses.shields.external)).toEqual(expected);
  });

  test("stun counts towards an internal shield's 5, and is stopped there too", () => {
    const target = { life: 30, stun: 20, shields: { internal: 1 } };
    expect(strike({ base: 50 }, target).losses).toMatchObject({ life: 5, stun: 0 });
    expect(strike({ base: 50, stun: true }, target).losses).toMatchObject({ life: 0, stun: 5 });
  });

  test("the stop at 5 applies to the multiplied figure", () => {
    const target = { life: 30, shields: { internal: 2 } };
    const shot = (settings) => strike({ base: 20, damageType: "bullet" }, target, settings);
    expect(shot(CINEMATIC).steps.layers).toMatchObject({ through: 25, spared: 15, internal: 0 });
    // 13 of the 20 are needed to reach 5 Life, and the other 7 strike the shield unmultiplied.
    expect(shot({ ...CINEMATIC, internalOverflow: true }).steps.layers).toMatchObject({ through: 25, internal: 7 });
  });

  test.each([
    [{ shields: { internal: 1 } }, "shield"],
    [{ shields: { internal: 1 }, defence: 20 }, "shield"],
    [{ shields: { internal: 1 }, consents: true }, "hit"],
    [{ defence: 20 }, "defended"],
    [{}, "hit"],
  ])("a harmless effect on %j ends as %s, and costs nothing", (target, outcome) => {
    const effect = incoming(attack({ blow: blowOf({ kind: "harmless", cost: 30 }) }), 15, FIREFLY);
    const { steps, losses } = resolveHit(effect, defender(target), FIREFLY);
    expect([outcomeOf(steps), costsAnything(losses)]).toEqual([outcome, false]);
  });
});

describe("what a hit takes", () => {
  test("an Essence attack and a drain pass armour and damage types by", () => {
    const land = (blow) => strike({ ...blow, damageType: "bullet" }, { worn: 9, natural: 9 }, CLASSIC).losses;
    expect(land({ kind: "essence", base: 12 })).toMatchObject({ life: 0, essence: 12 });
    expect(land({ kind: "drain", base: 2, drains: "willpower" })).toMatchObject({
      life: 0,
      drained: 2,
      attribute: "willpower",
    });
  });

  test("the GM's figure replaces what gets through and decides the tests, but shields lose what they lost", () => {
    const target = defender({ life: 30, shields: { external: 2 } });
    const ruled = (override) => resolveHit({ ...incoming(attack(), 20, FIREFLY), override }, target, FIREFLY);
    expect(ruled(30)).toMatchObject({ losses: { life: 30, shields: { external: 2 } } });
    expect(testsAfter(ruled(30), target)).toEqual(["consciousness"]);
    expect([0, null].map((override) => ruled(override).losses.life)).toEqual([0, 16]);
  });

  test("a vehicle takes unmultiplied damage, and makes no tests", () => {
    const vehicle = { living: false, life: 1, worn: 5 };
    const hit = strike({ base: 20, damageType: "bullet" }, vehicle, CLASSIC);
    expect([hit.losses.life, testsAfter(hit, vehicle)]).toEqual([15, []]);
    expect(strike(primalBlast(2), vehicle).losses).toMatchObject({ life: 20, essence: 0 });
  });

  test.each([{ stun: true }, { kind: "essence" }, { kind: "drain" }, { kind: "mental" }])(
    "a vehicle ignores %j",
    (blow) => {
      expect(strike({ ...blow, base: 20 }, { living: false }).losses).toEqual(noLosses());
    },
  );

  test("a dented shield is a loss, and a miss is none", () => {
    expect(costsAnything(strike({ base: 10 }, { shields: { external: 5 } }).losses)).toBe(true);
    const { steps, losses } = resolveHit(incoming(attack(), 8, FIREFLY), defender(), FIREFLY);
    expect([outcomeOf(steps), costsAnything(losses)]).toEqual(["miss", false]);
  });
});

describe.each(RULESETS)("any hit under %s", (ruleset) => {
  const scene = [anyAttack(), anyTotal, anyDefender, anySettings(ruleset)];
  const hitOf = (fired, total, target, settings) => resolveHit(incoming(fired, total, settings), target, settings);
  const hitStateOf = (...how) => hitOf(...how).steps.harm;

  test("the layers sum to the damage and what its type added", () => {
    always(scene, (fired, total, target, settings) => {
      const { layers, multiplied } = hitOf(fired, total, target, settings).steps;
      const dealt = sum(incoming(fired, total, settings).strikes.map(({ damage }) => damage));
      expect(sum(Object.values(layers))).toBe(dealt + multiplied);
      expect(Object.values(layers).filter((damage) => damage < 0 || !Number.isInteger(damage))).toEqual([]);
      if (ruleset === "firefly") expect(multiplied).toBe(0);
    });
  });

  test("no shield goes below 0 or grows, and the target is left as it was", () => {
    always(scene, (fired, total, target, settings) => {
      const before = structuredClone(target);
      const lost = hitOf(fired, total, target, settings).losses.shields;
      expect(SHIELDS.filter((shield) => lost[shield] < 0 || lost[shield] > before.shields[shield])).toEqual([]);
      expect(target).toEqual(before);
    });
  });

  test.each(["worn", "natural"])("more %s armour never means more harm", (layer) => {
    always([...scene, between(1, 12)], (fired, total, target, settings, more) => {
      const safer = { ...target, [layer]: target[layer] + more };
      expect(hitStateOf(fired, total, safer, settings)).toBeLessThanOrEqual(hitStateOf(fired, total, target, settings));
    });
  });

  test.each(SHIELDS)("more %s shield never means more harm", (shield) => {
    always([...scene, between(1, 4)], (fired, total, target, settings, more) => {
      const safer = { ...target, shields: { ...target.shields, [shield]: target.shields[shield] + more } };
      expect(hitStateOf(fired, total, safer, settings)).toBeLessThanOrEqual(hitStateOf(fired, total, target, settings));
    });
  });

  test("a higher total never means less harm", () => {
    always([...scene, between(1, 10)], (fired, total, target, settings, more) => {
      const better = hitStateOf(fired, total + more, target, settings);
      expect(better).toBeGreaterThanOrEqual(hitStateOf(fired, total, target, settings));
    });
  });

  test.each(["external", "skintight"])("a power never passes a standing %s shield", (shield) => {
    const power = anyAttack(fc.constantFrom(...POWER_KINDS)).map((fired) => ({ ...fired, shots: [1] }));
    always([power, ...scene.slice(1), between(1, 3)], (fired, total, target, settings, points) => {
      const shielded = { ...target, shields: { ...target.shields, [shield]: points } };
      const { losses } = hitOf(fired, total, shielded, settings);
      expect(losses).toMatchObject({ life: 0, stun: 0, essence: 0, drained: 0 });
    });
  });

  test("one blow never takes someone with an internal shield from above 5 Life to below it", () => {
    const blow = anyAttack(fc.constant("physical")).map((fired) => ({ ...fired, shots: [1] }));
    always([blow, anyTotal, between(6, 60)], (fired, total, life) => {
      const target = defender({ life, shields: { internal: 1 } });
      expect(life - hitStateOf(fired, total, target, { ...FIREFLY, ruleset })).toBeGreaterThanOrEqual(5);
    });
  });
});

test("a weak spot keeps off a plain blow, and not a primal blast", () => {
  const zombie = { traits: { weakSpot: "head" } };
  const taken = (kind) => strike({ kind, base: 20 }, zombie, CLASSIC).losses.life;
  expect([taken("physical"), taken("blast")]).toEqual([0, 20]);
});
