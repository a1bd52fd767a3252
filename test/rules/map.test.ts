import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bandAt, rangeTerm } from "../../src/rules/combat/shooting";
import { isCaught } from "../../src/rules/map/area";
import { COVERS, coverFrom } from "../../src/rules/map/cover";
import { DIAGONALS, gapBetween, strangeUnit, yardsBetween } from "../../src/rules/map/distance";
import { centreOf } from "../../src/rules/map/shapes";
import { blocksSight, wallsCrossed } from "../../src/rules/map/walls";

const SEEDED = { seed: 13, numRuns: 400 };
const grid = (more) => ({ shape: "square", size: 100, distance: 1, units: "yd", diagonal: "one", ...more });
const at = (x, y, size = 1, elevation = 0) => ({
  x: x * 100,
  y: y * 100,
  width: size * 100,
  height: size * 100,
  elevation,
});
const wall = (x, y, toX, toY, sight = "blocked") => ({
  from: { x: x * 100, y: y * 100 },
  to: { x: toX * 100, y: toY * 100 },
  sight,
});

const place = fc.integer({ min: -8, max: 8 });
const tokens = fc.tuple(place, place, fc.integer({ min: 1, max: 3 }), place).map((each) => at(...each));
const walls = fc
  .tuple(place, place, place, place, fc.constantFrom("clear", "limited", "blocked"))
  .map((each) => wall(...each));
const grids = fc
  .record({
    shape: fc.constantFrom("gridless", "square", "hexRows", "hexColumns"),
    diagonal: fc.constantFrom(...DIAGONALS),
    units: fc.constantFrom("yd", "ft", "m", "leagues"),
    distance: fc.constantFrom(1, 1.5, 5),
  })
  .map(grid);

describe("distance", () => {
  it.each([
    ["squares", {}, at(4, 3), 4],
    ["squares whose diagonals cost two", { diagonal: "two" }, at(4, 3), 7],
    ["squares whose diagonals cost one, then two", { diagonal: "oneThenTwo" }, at(4, 3), 5],
    ["no grid", { shape: "gridless" }, at(4, 3), 5],
    ["no grid, upwards", { shape: "gridless" }, at(4, 0, 1, 3), 5],
    ["rows of hexes", { shape: "hexRows" }, at(3, Math.sqrt(3)), 4],
    ["columns of hexes", { shape: "hexColumns" }, at(Math.sqrt(3), 3), 4],
    ["feet", { distance: 5, units: "ft." }, at(3, 0), 5],
    ["metres", { units: "m" }, at(10, 0), 10.9],
    ["a large token", {}, at(3, -1, 3), 4],
    ["one spot", {}, at(0, 0), 0],
  ])("on %s", (_, scene, target, yards) => {
    expect(yardsBetween(grid(scene), at(0, 0), target)).toBe(yards);
  });

  it("names a unit only where it had to be read as yards", () => {
    expect(["yd", "Feet", "", "km"].map((units) => strangeUnit(grid({ units })))).toEqual(["", "", "", "km"]);
  });

  it("is the same both ways, and never less than the gap between the edges", () => {
    fc.assert(
      fc.property(grids, tokens, tokens, (scene, a, b) => {
        expect(yardsBetween(scene, a, b)).toBe(yardsBetween(scene, b, a));
        expect(gapBetween(scene, a, b)).toBe(gapBetween(scene, b, a));
        expect(gapBetween(scene, a, b)).toBeLessThanOrEqual(yardsBetween(scene, a, b));
      }),
      SEEDED,
    );
  });

  it("falls in a band up to its very end", () => {
    const penalty = (yards) => rangeTerm(bandAt(yards, { short: 5, medium: 20, long: 50 })).value;
    expect([0, 5, 5.1, 20, 50, 50.1].map(penalty)).toEqual([0, 0, -1, -1, -3, -6]);
  });
});

describe("cover", () => {
  it.each([
    ["a wall behind the target", [wall(11, -5, 11, 5)], "none"],
    ["a wall across two corners", [wall(10, 0.7, 10, 5)], "cover"],
    ["a wall across its centre too", [wall(10, 0.3, 10, 5)], "heavy"],
    ["two walls that meet on the line", [wall(5, -5, 5, 0.5), wall(5, 0.5, 5, 5)], "full"],
    ["a window", [wall(5, -5, 5, 5, "clear")], "none"],
    ["the near side of a boulder", [wall(5, -5, 5, 5, "limited")], "none"],
    ["both sides of a boulder", [wall(5, -5, 5, 5, "limited"), wall(6, -5, 6, 5, "limited")], "full"],
  ])("from %s", (_, standing, cover) => {
    expect(coverFrom(centreOf(at(0, 0)), at(10, 0), standing)).toBe(cover);
  });

  it("is some wherever a wall hides the target's centre", () => {
    fc.assert(
      fc.property(tokens, tokens, fc.array(walls, { maxLength: 5 }), (a, b, some) => {
        fc.pre(blocksSight(centreOf(a), centreOf(b), some));
        expect(coverFrom(centreOf(a), b, some)).not.toBe("none");
      }),
      SEEDED,
    );
  });

  it("is never less for one more wall, which never puts anyone into a blast either", () => {
    fc.assert(
      fc.property(tokens, tokens, fc.array(walls, { maxLength: 5 }), walls, (a, b, some, another) => {
        const rank = (standing) => COVERS.indexOf(coverFrom(centreOf(a), b, standing));
        const caught = (standing) => Number(isCaught(grid(), a, 8, b, standing));
        expect(rank([...some, another])).toBeGreaterThanOrEqual(rank(some));
        expect(caught([...some, another])).toBeLessThanOrEqual(caught(some));
      }),
      SEEDED,
    );
  });
});

it("a line meets its walls nearest first, and a joint once", () => {
  const standing = [wall(40, -1, 40, 1), wall(20, -1, 20, 0), wall(20, 0, 20, 1), wall(-5, -1, -5, 1)];
  expect(wallsCrossed(wall(0, 0, 100, 0), standing).map(({ distance }) => distance)).toEqual([2000, 4000]);
});
