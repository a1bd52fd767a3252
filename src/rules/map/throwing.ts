// Where an explosive comes down, and how far that is from those around it. Height plays no part.
import type { Zone } from "../combat/explosion";
import { isCaught } from "./area";
import { type Grid, nearestSquares, toYards } from "./distance";
import { type Footprint, type Point, type Rectangle, SLACK } from "./shapes";
import { type MapWall, wallsCrossed } from "./walls";

/** Clockwise from the top of the map. */
export const DIRECTIONS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"] as const;

/** It comes to rest this many yards short of a wall, so that it is plainly on one side. */
const REBOUND = 0.1;

export interface Ground {
  grid: Grid;
  bounds: Rectangle;
  walls: readonly MapWall[];
}

export function pixelsPerYard({ size, distance, units }: Grid): number {
  return size / toYards(distance, units);
}

export function isInside({ x, y }: Point, bounds: Rectangle): boolean {
  return x >= bounds.x && y >= bounds.y && x <= bounds.x + bounds.width && y <= bounds.y + bounds.height;
}

/** The pixels to the first wall that a thrown thing cannot pass. Infinity where there is none. */
export function clearFor(from: Point, to: Point, walls: readonly MapWall[]): number {
  const solid = walls.filter(({ blocksMovement }) => blocksMovement);
  return wallsCrossed({ from, to }, solid)[0]?.distance ?? Infinity;
}

function toEdge(from: number, step: number, start: number, length: number): number {
  return step === 0 ? Infinity : ((step > 0 ? start + length : start) - from) / step;
}

/** Where a throw that goes `yards` wide comes to rest. */
export function scatter(
  { grid, bounds, walls }: Ground,
  mark: Point,
  direction: number,
  yards: number,
): { at: Point; yards: number; stopped: boolean } {
  const [yard, angle] = [pixelsPerYard(grid), (2 * Math.PI * direction) / DIRECTIONS.length];
  // A rounding error would take a throw along the edge of the scene over it.
  const exact = (step: number): number => (Math.abs(step) < SLACK ? 0 : step);
  const [east, south] = [exact(Math.sin(angle)), exact(-Math.cos(angle))];
  const after = (pixels: number): Point => ({ x: mark.x + east * pixels, y: mark.y + south * pixels });
  const room = Math.min(
    clearFor(mark, after((yards + REBOUND) * yard), walls),
    toEdge(mark.x, east, bounds.x, bounds.width),
    toEdge(mark.y, south, bounds.y, bounds.height),
  );
  const gone = Math.min(yards, Math.max(0, room / yard - REBOUND));
  return { at: after(gone * yard), yards: Math.round(gone * 10) / 10, stopped: gone < yards };
}

export function spotAt({ x, y }: Point, elevation: number): Footprint {
  return { x, y, width: 0, height: 0, elevation };
}

/** The zone of a token's nearest square, or null. The zones are circles on any grid, as they are drawn. */
export function zoneAt({ grid, walls }: Ground, zones: readonly Zone[], at: Point, token: Footprint): number | null {
  const spot = spotAt(at, token.elevation);
  const [, nearest] = nearestSquares(grid, spot, token);
  const zone = zones.findIndex(({ yards }) => isCaught({ ...grid, shape: "gridless" }, spot, yards, nearest, walls));
  return zone < 0 ? null : zone;
}
