import fc from "fast-check";
import { expect, test } from "vitest";
import { PRESETS, materialOf } from "../../src/rules/house/barriers";
import { flightLine, landingOn, obstaclesOn, roomOn } from "../../src/rules/combat/flight-line";
import { fly } from "../../src/rules/house/knockback";
import { centreOf, crossing } from "../../src/rules/map/shapes";

const SQUARES = { shape: "square", size: 100, distance: 1, units: "yd", diagonal: "one" };
const bounds = { x: 0, y: 0, width: 20_000, height: 20_000 };
const token = (x, y, size = 100) => ({ x, y, width: size, height: size, elevation: 0 });
const upright = (x) => ({ id: `at ${x}`, from: { x, y: 0 }, to: { x, y: 20_000 }, blocksMovement: true });

function thrown(attacker, victim, distance, walls = [], grid = SQUARES) {
  const ground = { grid, bounds, walls, materialOf: ({ made = "brick" }) => materialOf(made, 2) };
  const line = flightLine(attacker, victim, ground);
  const barriers = obstaclesOn(line);
  const flight = fly(distance, 3, barriers, roomOn(line));
  return { ...flight, barriers, to: landingOn(line, flight, barriers) };
}

test.each([
  ["squares, where a diagonal costs one", {}, { x: 1400, y: 1400 }],
  ["a gridless scene", { shape: "gridless" }, { x: 1049, y: 1049 }],
  ["squares of 6 feet", { distance: 6, units: "ft" }, { x: 800, y: 800 }],
])("twelve yards on a slant, on %s", (_name, grid, to) => {
  expect(thrown(token(100, 100), token(200, 200), 12, [], { ...SQUARES, ...grid }).to).toEqual(to);
});

test("a large token stops against the wall that holds, and against the scene's edge", () => {
  const [attacker, victim] = [token(100, 150), token(200, 100, 200)];
  expect(thrown(attacker, victim, 12, [upright(900)]).to).toEqual({ x: 700, y: 100 });
  expect(thrown(attacker, victim, 500)).toMatchObject({ atEdge: true, travelled: 196, to: { x: 19_800, y: 100 } });
});

test("a flight ends before the first wall that it cannot list", () => {
  const walls = Array.from({ length: 60 }, (_, index) => ({ ...upright(400 + 100 * index), made: "window" }));
  expect(thrown(token(100, 100), token(200, 100), 900, walls).to.x).toBe(5300);
});

test("a flight never passes a wall that held, and never leaves the scene", () => {
  const pixel = fc.integer({ min: 0, max: 3000 });
  const point = fc.record({ x: pixel, y: pixel });
  const wall = fc.record({ from: point, to: point, made: fc.constantFrom(...PRESETS) });
  const shape = fc.constantFrom("square", "gridless", "hexRows", "hexColumns");
  const seen = { held: 0, broken: 0 };
  fc.assert(
    fc.property(point, point, fc.integer({ min: 1, max: 80 }), fc.array(wall), shape, (a, b, yards, drawn, grid) => {
      fc.pre(a.x !== b.x || a.y !== b.y);
      const walls = drawn.map((each, index) => ({ ...each, id: String(index), blocksMovement: true }));
      const victim = token(b.x, b.y);
      const { impacts, barriers, to } = thrown(token(a.x, a.y), victim, yards, walls, { ...SQUARES, shape: grid });
      const way = { from: centreOf(victim), to: centreOf({ ...victim, ...to }) };
      for (const [index, barrier] of barriers.entries())
        if (!impacts[index]?.broken) expect(crossing(way, walls[barrier.wall])).toBeNull();
      for (const { broken } of impacts) seen[broken ? "broken" : "held"] += 1;
      expect(Math.min(to.x, to.y)).toBeGreaterThanOrEqual(0);
    }),
    { seed: 104, numRuns: 1000 },
  );
  expect(Math.min(seen.held, seen.broken)).toBeGreaterThan(20);
});
