import { type Point, SLACK, type Segment, crossing } from "./shapes";

/** An open door is no wall at all. */
export interface MapWall extends Segment {
  id: string;
  door: boolean;
  blocksMovement: boolean;
  /** Sight passes one "limited" wall, such as the near side of a boulder, and stops at the second. */
  sight: "clear" | "limited" | "blocked";
}

export interface Crossed<Wall> {
  wall: Wall;
  /** In pixels from the start of the line. */
  distance: number;
}

/** Nearest first. Walls that meet just where the line passes count once. */
export function wallsCrossed<Wall extends Segment>(line: Segment, walls: readonly Wall[]): Crossed<Wall>[] {
  const length = Math.hypot(line.to.x - line.from.x, line.to.y - line.from.y);
  const crossed: Crossed<Wall>[] = [];
  for (const wall of walls) {
    const along = crossing(line, wall);
    if (along !== null) crossed.push({ wall, distance: along * length });
  }
  return crossed
    .sort((a, b) => a.distance - b.distance)
    .filter(({ distance }, index) => distance - (crossed[index - 1]?.distance ?? -Infinity) > SLACK * length);
}

export function blocksSight(from: Point, to: Point, walls: readonly MapWall[]): boolean {
  const line = { from, to };
  if (walls.some((wall) => wall.sight === "blocked" && crossing(line, wall) !== null)) return true;
  const limited = walls.filter(({ sight }) => sight === "limited");
  return wallsCrossed(line, limited).length > 1;
}
