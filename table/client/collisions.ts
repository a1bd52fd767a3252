/** Where a line meets a scene's walls. It shares no code with the system, whose self-test compares the two. */
import { checkOptions, strict } from "../data/strict.ts";
import type { Scene } from "../documents/scene.ts";
import { viewedScene } from "./canvas.ts";
import { DOOR_STATES, DOOR_TYPES, WALL_DIRECTIONS, WALL_SENSES } from "./constants.ts";
import type { Point } from "./grid.ts";

type Sense = "move" | "sight";

/** Positive on one side of the line from `a` to `b`, negative on the other. */
function side(a: Point, b: Point, point: Point): number {
  return (a.y - point.y) * (b.x - point.x) - (a.x - point.x) * (b.y - point.y);
}

/** The points at which walls stop the line, nearest first. */
export function collisions(scene: Scene, from: Point, to: Point, sense: Sense): Point[] {
  const met = new Map<number, boolean>();
  for (const wall of scene.walls) {
    if (wall[sense] === WALL_SENSES.NONE || (wall.door !== DOOR_TYPES.NONE && wall.ds === DOOR_STATES.OPEN)) continue;
    const a = { x: wall.c[0], y: wall.c[1] };
    const b = { x: wall.c[2], y: wall.c[3] };
    const [before, after] = [side(a, b, from), side(a, b, to)];
    if (before === 0 || before * after > 0 || side(from, to, a) * side(from, to, b) > 0) continue;
    if (wall.dir === (before < 0 ? WALL_DIRECTIONS.LEFT : WALL_DIRECTIONS.RIGHT)) continue;
    const share = before / (before - after);
    met.set(share, wall[sense] === WALL_SENSES.LIMITED && (met.get(share) ?? true));
  }
  const ordered = [...met].toSorted(([a], [b]) => a - b);
  // One limited wall can be seen past.
  return ordered
    .filter(([, limited], index) => index > 0 || !limited)
    .map(([share]) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }));
}

function testCollision(
  from: Point,
  to: Point,
  options: { type?: Sense; mode?: string },
): boolean | Point | Point[] | null {
  checkOptions("testCollision", options, ["type", "mode"]);
  const { type, mode = "all" } = options;
  const scene = viewedScene();
  if (!scene) throw new Error("testCollision needs a canvas that is ready.");
  if (type !== "move" && type !== "sight") throw new Error('testCollision needs the type "move" or "sight".');
  const points = collisions(scene, from, to, type);
  if (mode === "any") return points.length > 0;
  if (mode === "closest") return points[0] ?? null;
  if (mode !== "all") throw new Error(`testCollision has no mode "${mode}".`);
  return points;
}

export const polygonBackends = strict("CONFIG.Canvas.polygonBackends", {
  move: strict("polygonBackends.move", { testCollision }),
  sight: strict("polygonBackends.sight", { testCollision }),
});
