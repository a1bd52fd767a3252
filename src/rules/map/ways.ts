// Where a token can walk. As in Foundry, it is the token's centre that walls stop. Other tokens can be passed.
import { type Grid, toYards, yardsBetween } from "./distance";
import { type Footprint, type Point, type Rectangle, centreOf, crossing } from "./shapes";
import { isInside } from "./throwing";
import { type WallIndex, squareKey } from "./wall-index";
import type { MapWall } from "./walls";

export interface Terrain {
  grid: Grid;
  bounds: Rectangle;
  wallsBy: WallIndex<MapWall>;
}

/** Somewhere that a walk could end: the token's top left corner, and the stop before it. */
export interface Stop extends Point {
  /** In spaces. */
  cost: number;
  before: Stop | null;
}

export interface Ways {
  /** The stops within so many yards, nearest first. */
  within: (from: Footprint, yards: number) => Iterable<Stop>;
  /** How far it still is to the nearest goal. Infinity where there is no open way. */
  left: (at: Point) => number;
}

/** A little over 1 where a diagonal is free, so that of two equal ways the straighter is taken. */
const DIAGONAL_COST: Readonly<Record<Grid["diagonal"], number>> = {
  one: 1.000_001,
  exact: Math.SQRT2,
  oneAndHalf: 1.5,
  two: 2,
  oneThenTwo: 1.5,
  twoThenOne: 1.5,
  forbidden: Infinity,
};
const ROUNDING = 0.001;
/** A search for foes who are walled off would otherwise cover the whole of a vast scene. */
const MOST_SQUARES = 60_000;
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));

function isOpen({ wallsBy }: Terrain, from: Point, to: Point): boolean {
  const line = { from, to };
  return !wallsBy(line).some((wall) => wall.blocksMovement && crossing(line, wall) !== null);
}

function spacesIn(yards: number, { distance, units }: Grid): number {
  return yards / toYards(distance, units);
}

function squareWays(ground: Terrain, body: Footprint, goals: readonly Footprint[]): Ways {
  const { size, diagonal } = ground.grid;
  const middle = ({ x, y }: Point): Point => ({ x: x + body.width / 2, y: y + body.height / 2 });
  const keyOf = ({ x, y }: Point): number => squareKey({ x: Math.round(x / size), y: Math.round(y / size) });
  const costOf = (a: Point, b: Point): number => {
    const [across, down] = [Math.abs(a.x - b.x) / size, Math.abs(a.y - b.y) / size];
    const slanted = Math.min(across, down);
    return Math.max(across, down) + (slanted > 0 ? slanted * (DIAGONAL_COST[diagonal] - 1) : 0);
  };
  const squaresBy = (at: Point): Point[] =>
    AROUND.map(({ x, y }) => ({
      x: (Math.round(at.x / size) + x) * size,
      y: (Math.round(at.y / size) + y) * size,
    })).filter((to) => isInside(middle(to), ground.bounds) && isOpen(ground, middle(at), middle(to)));
  const exits = new Map<number, Point[]>();
  const exitsOf = (at: Point): Point[] => {
    const found = exits.get(keyOf(at)) ?? squaresBy(at);
    exits.set(keyOf(at), found);
    return found;
  };

  /** Dijkstra's search, a ring of whole spaces at a time, since no step is shorter. Its starts may lie off the grid. */
  function* spread(starts: readonly Point[], most: number): Generator<Stop, undefined> {
    const rings: (Stop[] | undefined)[] = [];
    const best = new Map<number, number>();
    const offer = (before: Stop, to: Point): void => {
      const cost = before.cost + costOf(before, to);
      if (cost > most) return;
      const key = keyOf(to);
      if (cost >= (best.get(key) ?? Infinity)) return;
      best.set(key, cost);
      (rings[Math.floor(cost)] ??= []).push({ x: to.x, y: to.y, cost, before });
    };
    for (const { x, y } of starts) for (const to of squaresBy({ x, y })) offer({ x, y, cost: 0, before: null }, to);
    for (const ring of rings)
      for (const stop of ring?.toSorted((a, b) => a.cost - b.cost) ?? []) {
        if (stop.cost !== best.get(keyOf(stop))) continue;
        yield stop;
        // No step from here can be afforded.
        if (stop.cost + 1 > most) continue;
        for (const to of exitsOf(stop)) offer(stop, to);
      }
  }

  // One search out from the goals serves every walker, and goes only as far as it is asked to.
  const search = spread(
    goals.map(centreOf).map(({ x, y }) => ({ x: x - body.width / 2, y: y - body.height / 2 })),
    Infinity,
  );
  const known = new Map<number, number>();
  return {
    // Where the first diagonal costs two, an odd number of them costs half a space more.
    within: (from, yards) =>
      spread([from], spacesIn(yards, ground.grid) + ROUNDING - (diagonal === "twoThenOne" ? 0.5 : 0)),
    left: (at) => {
      const key = keyOf(at);
      while (!known.has(key) && known.size < MOST_SQUARES) {
        const { value: stop } = search.next();
        if (!stop) break;
        known.set(keyOf(stop), stop.cost);
      }
      return known.get(key) ?? Infinity;
    },
  };
}

/** Straight at each goal, half a space at a time, as far as the first wall. */
function straightWays(ground: Terrain, body: Footprint, goals: readonly Footprint[]): Ways {
  const { grid, bounds } = ground;
  const apart = (at: Point, goal: Footprint): Point => {
    const [from, to] = [centreOf({ ...body, x: at.x, y: at.y }), centreOf(goal)];
    return { x: to.x - from.x, y: to.y - from.y };
  };
  const toward = (from: Footprint, yards: number, goal: Footprint): Stop[] => {
    const [{ x, y }, stops]: [Point, Stop[]] = [apart(from, goal), []];
    const [length, before] = [Math.hypot(x, y), { x: from.x, y: from.y, cost: 0, before: null }];
    for (let gone = grid.size / 2; gone < length; gone += grid.size / 2) {
      const to = { ...from, x: Math.round(from.x + (x * gone) / length), y: Math.round(from.y + (y * gone) / length) };
      if (yardsBetween(grid, from, to) > yards || !isInside(centreOf(to), bounds)) break;
      if (!isOpen(ground, centreOf(from), centreOf(to))) break;
      stops.push({ x: to.x, y: to.y, cost: gone / grid.size, before });
    }
    return stops;
  };
  return {
    within: (from, yards) => goals.flatMap((goal) => toward(from, yards, goal)).toSorted((a, b) => a.cost - b.cost),
    left: (at) => Math.min(...goals.map((goal) => apart(at, goal)).map(({ x, y }) => Math.hypot(x, y))),
  };
}

/** For every token of the same size as `body`. */
export function waysTo(ground: Terrain, body: Footprint, goals: readonly Footprint[]): Ways {
  return (ground.grid.shape === "square" ? squareWays : straightWays)(ground, body, goals);
}

/** The corners that a walk passes, from its start. */
export function pathTo({ x, y, before }: Stop): Point[] {
  return [...(before ? pathTo(before) : []), { x, y }];
}
