/** A scene's grid: how far apart two points are, and where a token comes to rest. */
import { strict } from "../data/strict.ts";
import { DIAGONALS, GRID_TYPES } from "./constants.ts";

export interface Point {
  x: number;
  y: number;
  elevation?: number;
}

export interface GridData {
  type: number;
  size: number;
  distance: number;
  units: string;
}

export interface Grid extends GridData {
  diagonals: number | undefined;
  isGridless: boolean;
  isSquare: boolean;
  isHexagonal: boolean;
  measurePath(waypoints: Point[]): { distance: number };
}

/** The length of a move on squares, given its three sides from longest to shortest. */
const SQUARE_RULES: Record<number, (long: number, middle: number, short: number) => number> = {
  [DIAGONALS.EQUIDISTANT]: (long) => long,
  [DIAGONALS.EXACT]: (long, middle, short) => long + (Math.SQRT2 - 1) * middle + (Math.sqrt(3) - Math.SQRT2) * short,
  [DIAGONALS.APPROXIMATE]: (long, middle, short) => long + middle / 2 + short / 4,
  [DIAGONALS.RECTILINEAR]: (long, middle, short) => long + middle + short,
  [DIAGONALS.ALTERNATING_1]: (long, middle, short) => long + Math.floor(middle / 2 + short / 4),
  [DIAGONALS.ALTERNATING_2]: (long, middle, short) => long + Math.ceil(middle / 2 + short / 4),
  [DIAGONALS.ILLEGAL]: (long, middle, short) => long + middle + short,
};

export function hasColumns({ type }: GridData): boolean {
  return type === GRID_TYPES.HEXODDQ || type === GRID_TYPES.HEXEVENQ;
}

/** Hexes between two points that lie this many cell widths apart, along the rows and across them. */
function hexes(along: number, across: number): number {
  const rows = (across * 2) / Math.sqrt(3);
  return Math.round(Math.max(rows, along + rows / 2));
}

function spaces(grid: GridData, diagonals: number, from: Point, to: Point): number {
  if ((from.elevation === undefined) !== (to.elevation === undefined))
    throw new Error("Give every waypoint an elevation, or none.");
  const gap = (a: number, b: number, unit: number): number =>
    grid.type === GRID_TYPES.SQUARE ? Math.abs(Math.floor(a / unit) - Math.floor(b / unit)) : Math.abs(a - b) / unit;
  const [x, y] = [gap(from.x, to.x, grid.size), gap(from.y, to.y, grid.size)];
  const z = gap(from.elevation ?? 0, to.elevation ?? 0, grid.distance);
  if (grid.type === GRID_TYPES.GRIDLESS) return Math.hypot(x, y, z);
  const sides = grid.type === GRID_TYPES.SQUARE ? [x, y, z] : [hasColumns(grid) ? hexes(y, x) : hexes(x, y), z];
  const [long = 0, middle = 0, short = 0] = sides.toSorted((a, b) => b - a);
  const rule = SQUARE_RULES[diagonals];
  if (!rule) throw new Error(`There is no diagonal rule ${diagonals}.`);
  return rule(long, middle, short);
}

export function makeGrid(data: GridData, diagonals: number): Grid {
  const isGridless = data.type === GRID_TYPES.GRIDLESS;
  const isSquare = data.type === GRID_TYPES.SQUARE;
  return strict("scene.grid", {
    ...data,
    diagonals: isGridless ? undefined : diagonals,
    isGridless,
    isSquare,
    isHexagonal: !isGridless && !isSquare,
    measurePath(waypoints: Point[]): { distance: number } {
      const legs = waypoints.map((to, index) => spaces(data, diagonals, waypoints[index - 1] ?? to, to));
      return strict("measurePath()", { distance: legs.reduce((sum, leg) => sum + leg, 0) * data.distance });
    },
  });
}

/** The nearest corner of a square. The table does not snap to hexes. */
export function snap({ type, size }: GridData, { x, y }: Point, parts = 1): Point {
  const step = type === GRID_TYPES.SQUARE ? size / parts : 1;
  return { x: Math.round(Math.round(x / step) * step), y: Math.round(Math.round(y / step) * step) };
}
