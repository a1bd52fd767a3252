// Reads a map from its documents, so that it works on a scene that nobody is viewing, and with no canvas.
import { DIAGONALS, type Grid } from "../rules/map/distance";
import type { Footprint, Point, Rectangle, Segment } from "../rules/map/shapes";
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
    const [x, y, toX, toY] = wall.c;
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

/** The scene itself, without the padding around it. */
export function boundsOf({ dimensions }: Scene): Rectangle {
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = dimensions;
  return { x, y, width, height };
}

/** Straight there, through any wall. On V14 a Region can keep this waiting, so hold no actor meanwhile. */
export async function displace(token: TokenDocument, { x, y }: Point): Promise<void> {
  await token.move({ x, y, action: "displace" }, { autoRotate: false });
}

/** Foundry's own measure, in the scene's units, for the self-test. */
export function rulerBetween({ grid }: Scene, a: TokenDocument, b: TokenDocument): number {
  return grid.measurePath([a.getCenterPoint(), b.getCenterPoint()], {}).distance;
}

/** Foundry's own wall test on the scene in view, for the self-test. */
export function collides({ from, to }: Segment, type: "move" | "sight"): boolean {
  return CONFIG.Canvas.polygonBackends[type].testCollision(from, to, { type, mode: "any" });
}

/** Whether it works the same from either side, and at any distance. */
export function isPlainWall(wall: WallDocument | undefined): boolean {
  const sight = wall?._source.sight ?? 0;
  return !wall?._source.dir && (sight === 0 || sight in SIGHT);
}

/** The element that the scene in view is drawn in. */
export function boardElement(): Element | null {
  const view: unknown = canvas.app?.view;
  return view instanceof Element ? view : null;
}
