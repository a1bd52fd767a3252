import fc from "fast-check";
import { expect, it } from "vitest";
import { explosionShots, exposureOf, zonesOf } from "../../src/rules/combat/explosion";
import { blowOf } from "../../src/rules/core/blow";
import { clearFor, isInside, scatter, zoneAt } from "../../src/rules/map/throwing";

const grid = { shape: "square", size: 100, distance: 1, units: "yd", diagonal: "one" };
const bounds = { x: 0, y: 0, width: 2000, height: 2000 };
const wall = (x, y, toX, toY) => ({ from: { x, y }, to: { x: toX, y: toY }, blocksMovement: true, sight: "blocked" });
const GRENADE = [
  { yards: 1, percent: 100 },
  { yards: 3, percent: 80 },
  { yards: 5, percent: 20 },
];

function damage(zones, base, zone, defence = null, rolled = 9) {
  const explosion = { zones, bursts: [{ caught: zone === null ? [] : [{ actorUuid: "a", zone }] }] };
  const [shot] = explosionShots(explosion, blowOf({ base, bonus: 5 }), exposureOf(explosion, rolled, "a", defence));
  return shot && !(shot.total !== null && defence !== null && defence >= shot.total) ? shot.damage : 0;
}

it("a grenade does 30, 24 and 6 however well it is thrown, and a dodge moves one zone out", () => {
  const each = (defence, rolled) => [0, 1, 2].map((zone) => damage(GRENADE, 30, zone, defence, rolled));
  expect(each(null, 9)).toEqual([30, 24, 6]);
  expect(each(19, 20)).toEqual([30, 24, 6]);
  expect(each(12, 12)).toEqual([24, 6, 0]);
  expect(each(8, 4)).toEqual([30, 24, 6]);
});

const SEEDED = { seed: 23, numRuns: 200 };
const points = (most) => fc.record({ x: fc.nat(most), y: fc.nat(most) });

it("a blast never does more further out, or to someone who dodges", () => {
  const given = fc.array(fc.record({ yards: fc.nat(8), percent: fc.nat(100) }), { minLength: 3, maxLength: 3 });
  const falls = fc.property(given.map(zonesOf), fc.nat(90), points(150), (zones, base, at) => {
    const dealt = Array.from({ length: 20 }, (_, step) => {
      const token = { x: 100 + 50 * step, y: 100, width: 100, height: 100, elevation: 0 };
      const zone = zoneAt({ grid, walls: [] }, zones, at, token);
      return { still: damage(zones, base, zone), dodging: damage(zones, base, zone, 9) };
    });
    return dealt.every(({ still, dodging }, step) => dodging <= still && still <= (dealt[step - 1]?.still ?? base));
  });
  expect(() => fc.assert(falls, SEEDED)).not.toThrow();
});

it("a miss goes its whole way unless it is stopped, and never through a wall or off the scene", () => {
  const line = fc.tuple(points(2000), points(2000)).map(([from, to]) => wall(from.x, from.y, to.x, to.y));
  const lands = fc.property(fc.array(line), points(2000), fc.nat(7), fc.nat(15), (walls, mark, direction, wide) => {
    const { at, stopped } = scatter({ grid, bounds, walls }, mark, direction, wide);
    expect([clearFor(mark, at, walls), isInside(at, bounds)]).toEqual([Infinity, true]);
    expect(Math.hypot(at.x - mark.x, at.y - mark.y) < wide * 100 - 1e-6).toBe(stopped);
  });
  fc.assert(lands, SEEDED);
});
