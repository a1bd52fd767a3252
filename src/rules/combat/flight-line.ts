// Knockback on a map: the line that a victim would fly along, and where on it they come down.
import { sum } from "../core/terms";
import type { Material } from "../house/barriers";
import { type Barrier, type Flight, MOST_BARRIERS } from "../house/knockback";
import { type Grid, yardsBetween } from "../map/distance";
import { type Footprint, type Point, type Rectangle, centreOf } from "../map/shapes";
import { type MapWall, wallsCrossed } from "../map/walls";

export interface WallAhead extends Material {
  /** Its id on the scene. */
  wall: string;
  /** In yards from the victim's centre. */
  at: number;
}

/** Measured once, as the attack is rolled. It runs to the scene's edge, since a later spend can lengthen the flight. */
export interface FlightLine {
  /** The victim's top left corner. */
  from: Point;
  /** The pixels in one yard of the flight. */
  step: Point;
  /** The yards from the victim's centre to their edge. */
  girth: number;
  /** The yards that they can fly and still be on the scene. */
  room: number;
  walls: WallAhead[];
}

/** A token's way from one place to another, by its top left corner. */
export interface Displacement {
  tokenUuid: string;
  from: Point;
  to: Point;
}

export type Obstacle = Material & Required<Barrier>;

export interface Ground {
  grid: Grid;
  bounds: Rectangle;
  walls: readonly MapWall[];
  materialOf: (wall: MapWall) => Material;
}

/** Spaces. Over so many, the grid's rounding and its alternating diagonals come to nothing. */
const FAR = 100_000;

function along({ x, y }: Point, step: Point, yards: number): Point {
  return { x: x + step.x * yards, y: y + step.y * yards };
}

/** The yards until a rectangle that moves by `step` would leave the bounds. */
function roomIn(bounds: Rectangle, { x, y, width, height }: Rectangle, step: Point): number {
  const room = (before: number, after: number, pace: number): number =>
    pace === 0 ? Infinity : (pace > 0 ? after : before) / Math.abs(pace);
  const across = room(x - bounds.x, bounds.x + bounds.width - x - width, step.x);
  return Math.max(0, Math.min(across, room(y - bounds.y, bounds.y + bounds.height - y - height, step.y)));
}

/** Straight away from the attacker. Null for two who stand on one spot, which gives no direction. */
export function flightLine(attacker: Footprint, victim: Footprint, ground: Ground): FlightLine | null {
  const { grid, bounds, walls } = ground;
  const [behind, centre] = [centreOf(attacker), centreOf(victim)];
  const away = { x: centre.x - behind.x, y: centre.y - behind.y };
  const apart = Math.hypot(away.x, away.y);
  if (apart === 0) return null;
  const stretch = (FAR * grid.size) / apart;
  const yards = yardsBetween(grid, victim, { ...victim, ...along(victim, away, stretch) });
  const step = along({ x: 0, y: 0 }, away, stretch / yards);
  const pixels = Math.hypot(step.x, step.y);
  const girth = 0.5 / Math.max(Math.abs(step.x) / victim.width, Math.abs(step.y) / victim.height);
  const edge = roomIn(bounds, victim, step);
  const solid = walls.filter(({ blocksMovement }) => blocksMovement);
  const crossed = wallsCrossed({ from: centre, to: along(centre, step, edge + girth) }, solid);
  const ahead = crossed
    .slice(0, MOST_BARRIERS)
    .map(({ wall, distance }) => ({ ...ground.materialOf(wall), wall: wall.id, at: distance / pixels }));
  // The first wall that cannot be listed ends the line as the edge would.
  const room = Math.max(0, Math.min(edge, (crossed[MOST_BARRIERS]?.distance ?? Infinity) / pixels - girth));
  return { from: { x: victim.x, y: victim.y }, step, girth, room, walls: ahead };
}

/** Rounded down, so that a flight strikes every wall that is nearer than its end. */
function wholeYards(yards: number): number {
  return Math.floor(yards + 1e-4);
}

/** With no map, nothing ends a flight but its barriers. */
export function roomOn(line: FlightLine | null): number {
  return line ? wholeYards(line.room) : Infinity;
}

export function obstaclesOn({ walls }: FlightLine): Obstacle[] {
  return walls.map(({ at, ...wall }, index) => ({
    ...wall,
    gap: wholeYards(at) - wholeYards(walls[index - 1]?.at ?? 0),
  }));
}

/** Where the token's corner comes to rest: as far as the flight goes, and wholly short of the first wall that stands. */
export function landingOn(line: FlightLine, flight: Flight, barriers: readonly Barrier[]): Point {
  const broken = flight.impacts.filter((impact) => impact.broken).length;
  const holding = barriers[broken];
  const ruled = sum(barriers.slice(0, broken + 1).map(({ gap }) => gap));
  const measured = line.walls.find(({ wall, at }) => wall === holding?.wall && wholeYards(at) === ruled);
  const limit = holding ? (measured?.at ?? ruled) - line.girth : Infinity;
  const held = broken < flight.impacts.length;
  const { x, y } = along(
    line.from,
    line.step,
    Math.max(0, Math.min(held ? limit : flight.travelled, limit, line.room)),
  );
  return { x: Math.round(x), y: Math.round(y) };
}

export function samePlace(a: Point | undefined, b: Point | undefined): boolean {
  return a?.x === b?.x && a?.y === b?.y;
}
