// Everything on a map is in pixels, with y running down. Only a `Grid` turns pixels into yards.

export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are its top left corner. */
export interface Rectangle extends Point {
  width: number;
  height: number;
}

export interface Segment {
  from: Point;
  to: Point;
}

/** Where a token stands. Its elevation is in the scene's units. */
export interface Footprint extends Rectangle {
  elevation: number;
}

export function centreOf({ x, y, width, height }: Rectangle): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** How far along `line` it meets `wall`, from 0 to 1. A wall's very ends count, so that nothing slips through a joint. */
export function crossing({ from, to }: Segment, wall: Segment): number | null {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const wx = wall.to.x - wall.from.x;
  const wy = wall.to.y - wall.from.y;
  const slant = dx * wy - dy * wx;
  if (slant === 0) return null;
  const ox = wall.from.x - from.x;
  const oy = wall.from.y - from.y;
  const alongLine = (ox * wy - oy * wx) / slant;
  const alongWall = (ox * dy - oy * dx) / slant;
  return alongLine > 0 && alongLine <= 1 && alongWall >= -SLACK && alongWall <= 1 + SLACK ? alongLine : null;
}

/** Less than this is a rounding error. */
export const SLACK = 1e-9;

/** Leaves out the walls that lie wholly to one side of a line, by more than `margin`. Most of a large map's do. */
export function wallsNear<Wall extends Segment>({ from, to }: Segment, margin: number, walls: readonly Wall[]): Wall[] {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const limit = margin * Math.hypot(dx, dy);
  const aside = ({ x, y }: Point): number => (x - from.x) * dy - (y - from.y) * dx;
  return walls.filter((wall) => {
    const start = aside(wall.from);
    const end = aside(wall.to);
    return (start <= limit || end <= limit) && (start >= -limit || end >= -limit);
  });
}
