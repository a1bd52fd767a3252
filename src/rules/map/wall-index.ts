// Files walls by the squares that they touch, so that a short line is tested against a few and not thousands.
import type { Point, Segment } from "./shapes";

/** The walls that may lie within `margin` of the box around a line. */
export type WallIndex<Wall> = (line: Segment, margin?: number) => Wall[];

/** One number for a column and a row. */
export function squareKey({ x, y }: Point): number {
  return x * 2 ** 15 + y;
}

/** The keys of the squares that the box around a line touches. */
export function squaresUnder({ from, to }: Segment, margin: number, size: number): number[] {
  const first = (a: number, b: number): number => Math.floor((Math.min(a, b) - margin) / size);
  const last = (a: number, b: number): number => Math.floor((Math.max(a, b) + margin) / size);
  const keys: number[] = [];
  for (let x = first(from.x, to.x); x <= last(from.x, to.x); x++)
    for (let y = first(from.y, to.y); y <= last(from.y, to.y); y++) keys.push(squareKey({ x, y }));
  return keys;
}

export function indexWalls<Wall extends Segment>(walls: readonly Wall[], size: number): WallIndex<Wall> {
  const filed = new Map<number, Wall[]>();
  for (const wall of walls)
    for (const key of squaresUnder(wall, 0, size)) {
      const here = filed.get(key);
      if (here) here.push(wall);
      else filed.set(key, [wall]);
    }
  return (line, margin = 0) => {
    const keys = squaresUnder(line, margin, size);
    if (keys.length === 1) return filed.get(keys[0] ?? 0) ?? [];
    const found = new Set<Wall>();
    for (const key of keys) for (const wall of filed.get(key) ?? []) found.add(wall);
    return [...found];
  };
}
