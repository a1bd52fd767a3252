import { expect, test } from "vitest";
import { REACH, measure } from "../../src/rules/combat/sighting.ts";
import { yardsBetween } from "../../src/rules/map/distance.ts";
import { planHorde } from "../../src/rules/map/horde.ts";
import { centreOf, crossing } from "../../src/rules/map/shapes.ts";
import { seeded } from "../harness/random.ts";

const GRID = { shape: "square", size: 100, distance: 1, units: "yd", diagonal: "one" };
const BITE = { ranged: false, yards: REACH };
const square = (x, y) => ({ x: x * 100, y: y * 100, width: 100, height: 100, elevation: 0 });
const wall = (x, y, toX, toY) => ({
  id: "",
  door: false,
  blocksMovement: true,
  sight: "blocked",
  from: { x: x * 100, y: y * 100 },
  to: { x: toX * 100, y: toY * 100 },
});
const field = (others, walls = [], grid = GRID) => ({
  grid,
  walls,
  others,
  bounds: { x: 0, y: 0, width: 2000, height: 2000 },
});
const zombie = (id, at, rest) => ({ id, at, speed: 4, weapons: [BITE], foes: ["kit", "odile"], ...rest });
const kit = (x, y) => ({ id: "kit", at: square(x, y) });

test("the nearest foe is attacked, and a tie goes to whoever has fewer attackers", () => {
  const foes = [kit(4, 5), { id: "odile", at: square(6, 5) }];
  const members = [zombie("a", square(3, 5)), zombie("b", square(5, 5)), zombie("c", square(7, 5))];
  expect(planHorde(field(foes), members).map(({ strike }) => strike.foe)).toEqual(["kit", "odile", "odile"]);
});

test("the way round a wall is taken though it first leads away, and nobody walks at a foe who is walled off", () => {
  const plan = (end) => planHorde(field([kit(6, 0)], [wall(5, 0, 5, end)]), [zombie("a", square(4, 0))])[0];
  expect([plan(10).path.at(-1), plan(10).strike]).toEqual([{ x: 400, y: 400 }, null]);
  expect(plan(20)).toEqual({ id: "a", path: [], strike: null });
});

test("a gun is used where a knife does not reach", () => {
  const thug = zombie("a", square(0, 0), { weapons: [BITE, { ranged: true, yards: 50 }] });
  expect(planHorde(field([kit(10, 0)]), [thug])).toEqual([{ id: "a", path: [], strike: { foe: "kit", weapon: 1 } }]);
});

test.each(["square", "gridless", "hexRows"])("every plan on a %s map keeps the rules", (shape) => {
  let [moves, strikes] = [0, 0];
  for (let seed = 1; seed <= 40; seed++) {
    const random = seeded(seed);
    const below = (count) => Math.floor(random() * count);
    const grid = { ...GRID, shape, diagonal: ["one", "exact", "two", "oneAndHalf"][seed % 4] };
    const spots = [...new Set(Array.from({ length: 16 }, () => below(400)))].map((n) =>
      square(n % 20, Math.floor(n / 20)),
    );
    const foes = ["kit", "odile"].map((id) => ({ id, at: spots.pop() }));
    const members = spots.map((at, n) => zombie(`z${n}`, at, { speed: below(9) }));
    const walls = Array.from({ length: 12 }, () => [below(20), below(20)]).map(([x, y]) =>
      wall(x, y, x + below(9) - 4, y + below(9) - 4),
    );
    const turns = planHorde(field(foes, walls, grid), members);
    expect(planHorde(field(foes.toReversed(), walls, grid), members.toReversed())).toEqual(turns);
    const ends = turns.map(({ id, path, strike }) => {
      const { at, speed } = members.find((member) => member.id === id);
      const places = path.map((corner) => ({ ...at, ...corner }));
      const legs = places.slice(1).map((to, n) => [places[n], to]);
      const isCrossed = ([from, to]) =>
        walls.some((each) => crossing({ from: centreOf(from), to: centreOf(to) }, each) !== null);
      expect(legs.filter(isCrossed)).toEqual([]);
      expect(legs.reduce((sum, [from, to]) => sum + yardsBetween(grid, from, to), 0)).toBeLessThanOrEqual(speed + 1e-6);
      const from = places.at(-1) ?? at;
      const inReach = foes.filter((foe) => !measure({ ranged: false }, { grid, from, walls }, foe.at).outOfReach);
      expect(inReach.length > 0 ? inReach.map((foe) => foe.id) : [undefined]).toContain(strike?.foe);
      moves += Number(path.length > 0);
      strikes += Number(strike !== null);
      return from;
    });
    const all = [...ends, ...foes.map(({ at }) => at)];
    const isOn = (a, b) =>
      a !== b && Math.abs(a.x - b.x) < 100 && Math.abs(a.y - b.y) < (shape === "hexRows" ? 69 : 100);
    expect(all.filter((a) => all.some((b) => isOn(a, b)))).toEqual([]);
  }
  expect(Math.min(moves, strikes)).toBeGreaterThan(50);
});
