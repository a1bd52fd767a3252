import { coverFrom } from "./cover";
import { type Grid, yardsBetween } from "./distance";
import { type Footprint, centreOf } from "./shapes";
import type { MapWall } from "./walls";

/** Whether a blast of `radius` yards around one token reaches another. Walls shelter whoever is wholly behind them. */
export function isCaught(
  grid: Grid,
  centre: Footprint,
  radius: number,
  bystander: Footprint,
  walls: readonly MapWall[],
): boolean {
  return yardsBetween(grid, centre, bystander) <= radius && coverFrom(centreOf(centre), bystander, walls) !== "full";
}
