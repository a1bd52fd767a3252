import { type Footprint, type Point, centreOf } from "./shapes";

/** What a diagonal step costs on a square grid, in the order of Foundry's setting. */
export const DIAGONALS = ["one", "exact", "oneAndHalf", "two", "oneThenTwo", "twoThenOne", "forbidden"] as const;
type Diagonal = (typeof DIAGONALS)[number];

export interface Grid {
  shape: "gridless" | "square" | "hexRows" | "hexColumns";
  /** The pixels from one space to the next. */
  size: number;
  /** The same step in the scene's units. */
  distance: number;
  units: string;
  diagonal: Diagonal;
}

const YARDS_IN: readonly [RegExp, number][] = [
  [/^(yds?|yards?|yardas?|verges?|)$/, 1],
  [/^(ft|feet|foot|'|pies?|pieds?)$/, 1 / 3],
  [/^(m|meters?|m[eè]tres?|metros?)$/, 1 / 0.9144],
];

function yardsIn(units: string): number | undefined {
  const name = units.trim().toLowerCase().replace(/\.$/, "");
  return YARDS_IN.find(([pattern]) => pattern.test(name))?.[1];
}

/** A unit that is not known is read as yards. */
export function toYards(distance: number, units: string): number {
  return distance * (yardsIn(units) ?? 1);
}

/** The scene's own word, where it had to be read as yards. Otherwise empty. */
export function strangeUnit({ units }: Grid): string {
  return yardsIn(units) === undefined ? units.trim() : "";
}

/** The steps along three axes. The shorter two are walked as diagonals of the longest. */
function squareSteps(steps: readonly number[], diagonal: Diagonal): number {
  const [long = 0, middle = 0, short = 0] = steps.toSorted((a, b) => b - a);
  const halves = middle / 2 + short / 4;
  const extra = {
    one: 0,
    exact: (Math.SQRT2 - 1) * middle + (Math.sqrt(3) - Math.SQRT2) * short,
    oneAndHalf: halves,
    two: middle + short,
    oneThenTwo: Math.floor(halves),
    twoThenOne: Math.ceil(halves),
    forbidden: middle + short,
  };
  return long + extra[diagonal];
}

/** `along` runs with the rows or columns, where the hexes meet side to side. */
function hexSteps(along: number, across: number): number {
  const lines = across / (Math.sqrt(3) / 2);
  return Math.max(lines, along + lines / 2);
}

/** To a tenth, which is also what is shown: a target that reads 5 is within 5. */
function yardsAcross(grid: Grid, offset: Point, rise: number): number {
  const [x, y, z] = [Math.abs(offset.x) / grid.size, Math.abs(offset.y) / grid.size, Math.abs(rise) / grid.distance];
  const { shape, diagonal } = grid;
  const flat = shape === "square" ? [x, y] : [shape === "hexRows" ? hexSteps(x, y) : hexSteps(y, x)];
  const steps = shape === "gridless" ? Math.hypot(x, y, z) : squareSteps([...flat, z], diagonal);
  return Math.round(toYards(steps * grid.distance, grid.units) * 10) / 10;
}

/** Centre to centre, by the scene's grid. */
export function yardsBetween(grid: Grid, a: Footprint, b: Footprint): number {
  const [from, to] = [centreOf(a), centreOf(b)];
  return yardsAcross(grid, { x: to.x - from.x, y: to.y - from.y }, b.elevation - a.elevation);
}

/** The centre of the square of `own` that is nearest to a point. */
function squareNearest({ size }: Grid, own: Footprint, to: Point): Point {
  const centre = centreOf(own);
  const along = (middle: number, length: number, wanted: number): number => {
    const spread = ((Math.max(1, Math.round(length / size)) - 1) * size) / 2;
    return Math.min(middle + spread, Math.max(middle - spread, wanted));
  };
  return { x: along(centre.x, own.width, to.x), y: along(centre.y, own.height, to.y) };
}

/** The square of each token that is nearest to the other. */
export function nearestSquares(grid: Grid, a: Footprint, b: Footprint): [Footprint, Footprint] {
  const from = squareNearest(grid, a, centreOf(b));
  const squareAt = ({ x, y }: Point, token: Footprint): Footprint => {
    const [width, height] = [Math.min(grid.size, token.width), Math.min(grid.size, token.height)];
    return { x: x - width / 2, y: y - height / 2, width, height, elevation: token.elevation };
  };
  return [squareAt(from, a), squareAt(squareNearest(grid, b, from), b)];
}

/** Edge to edge, which is what a close attack has to reach across. */
export function gapBetween(grid: Grid, a: Footprint, b: Footprint): number {
  const x = Math.max(0, a.x - b.x - b.width, b.x - a.x - a.width);
  const y = Math.max(0, a.y - b.y - b.height, b.y - a.y - a.height);
  return yardsAcross(grid, { x, y }, b.elevation - a.elevation);
}
