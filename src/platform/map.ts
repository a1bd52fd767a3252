// Reads a map from its documents, so that it works on a scene that nobody is viewing, and with no canvas.
import { DIAGONALS, type Grid } from "../rules/map/distance";
import type { Footprint } from "../rules/map/shapes";
import type { MapWall } from "../rules/map/walls";
import { isOnLevelOf } from "./generations";

/** In the order of `CONST.GRID_TYPES`. */
const SHAPES = ["gridless", "square", "hexRows", "hexRows", "hexColumns", "hexColumns"] as const;

/** From `CONST`, where V14 renames some of them. The two kinds of window block no line of fire. */
const SIGHT: Readonly<Record<number, MapWall["sight"]>> = { 10: "limited", 20: "blocked" };
const OPEN = 1;

export function gridOf({ grid }: Scene): Grid {
  const { size, distance, units } = grid;
  const shape = SHAPES[grid.type] ?? "gridless";
  // Only a grid with spaces has a rule for diagonals.
  const rule = shape === "gridless" ? 0 : (grid as unknown as { diagonals: number }).diagonals;
  return { shape, size, distance, units, diagonal: DIAGONALS[rule] ?? "one" };
}

/** A token's width and height count spaces, and hexes overlap in one direction. */
function span(spaces: number, { size }: Grid, overlaps: boolean): number {
  return overlaps ? (size * (1.5 * spaces + 0.5)) / Math.sqrt(3) : size * spaces;
}

/** From its source, since the token's own `x` and `y` may be part of the way through an animation. */
export function footprintOf(token: TokenDocument, grid: Grid): Footprint {
  const { x, y, width, height, elevation } = token._source;
  return {
    x,
    y,
    elevation,
    width: span(width, grid, grid.shape === "hexColumns"),
    height: span(height, grid, grid.shape === "hexRows"),
  };
}

/** The walls and shut doors on a token's level of its scene. */
export function wallsAround(token: TokenDocument): MapWall[] {
  const walls: MapWall[] = [];
  const counts = isOnLevelOf(token);
  for (const { _source: wall } of token.parent?.walls.contents ?? []) {
    const door = Boolean(wall.door);
    if ((door && wall.ds === OPEN) || !counts(wall)) continue;
    const [x = 0, y = 0, toX = 0, toY = 0] = wall.c;
    walls.push({
      id: wall._id ?? "",
      from: { x, y },
      to: { x: toX, y: toY },
      door,
      blocksMovement: Boolean(wall.move),
      sight: SIGHT[wall.sight ?? 0] ?? "clear",
    });
  }
  return walls;
}
