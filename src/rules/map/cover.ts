import { type Point, type Rectangle, centreOf, crossing, wallsNear } from "./shapes";
import { type MapWall, blocksSight } from "./walls";

/** From least to most. "full" is no line of fire. */
export const COVERS = ["none", "cover", "heavy", "full"] as const;
export type Cover = (typeof COVERS)[number];

/** The lines end this share of the way in from each corner, so that a wall which a token only touches is no cover. */
const INSET = 0.1;

function aimingPoints(target: Rectangle): Point[] {
  const { x, y, width, height } = target;
  const sides = [INSET, 1 - INSET];
  const corners = sides.flatMap((across) => sides.map((down) => ({ x: x + across * width, y: y + down * height })));
  return [centreOf(target), ...corners];
}

/** Five lines from the shooter's centre: one or two stopped is cover, three or four heavy cover, and five no line of fire. */
export function coverFrom(shooter: Point, target: Rectangle, walls: readonly MapWall[]): Cover {
  const points = aimingPoints(target);
  const near = wallsNear({ from: shooter, to: centreOf(target) }, Math.hypot(target.width, target.height) / 2, walls);
  const stopped = points.filter((point) => blocksSight(shooter, point, near)).length;
  if (stopped === points.length) return "full";
  return stopped > 2 ? "heavy" : stopped > 0 ? "cover" : "none";
}

/** Whether walls that block movement, a window among them, stop all five lines. Fog stops a shot and not a fist. */
export function isWalledOff(from: Point, target: Rectangle, walls: readonly MapWall[]): boolean {
  return aimingPoints(target).every((to) =>
    walls.some((wall) => wall.blocksMovement && crossing({ from, to }, wall) !== null),
  );
}

export function betterCover(a: Cover, b: Cover): Cover {
  return COVERS.indexOf(a) > COVERS.indexOf(b) ? a : b;
}
