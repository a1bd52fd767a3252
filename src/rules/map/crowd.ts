// Who stands where. Tokens are filed by the squares that they touch, so a spot is tested against its neighbours alone.
import type { Grid } from "./distance";
import type { Rectangle } from "./shapes";
import { squaresUnder } from "./wall-index";

export interface Crowd {
  /** Stands a token there, and frees the spot that it had. */
  place: (id: string, at: Rectangle) => void;
  /** Whether no other token stands there. */
  isFreeFor: (id: string, at: Rectangle) => boolean;
}

/** Hexes that meet side to side have boxes that overlap by a quarter. */
const HEX_OVERLAP = 0.26;

function overlap({ shape, size }: Grid, a: Rectangle, b: Rectangle): boolean {
  const spare = shape === "square" || shape === "gridless" ? 0 : (size * HEX_OVERLAP * 2) / Math.sqrt(3);
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across > (shape === "hexColumns" ? spare : 0) && down > (shape === "hexRows" ? spare : 0);
}

export function emptyCrowd(grid: Grid): Crowd {
  const places = new Map<string, Rectangle>();
  const filed = new Map<number, Map<string, Rectangle>>();
  const squaresOf = ({ x, y, width, height }: Rectangle): number[] =>
    squaresUnder({ from: { x, y }, to: { x: x + width, y: y + height } }, 0, grid.size);
  return {
    place: (id, at) => {
      const before = places.get(id);
      if (before) for (const key of squaresOf(before)) filed.get(key)?.delete(id);
      for (const key of squaresOf(at)) filed.set(key, (filed.get(key) ?? new Map<string, Rectangle>()).set(id, at));
      places.set(id, at);
    },
    isFreeFor: (id, at) => {
      for (const key of squaresOf(at))
        for (const [other, taken] of filed.get(key) ?? []) if (other !== id && overlap(grid, at, taken)) return false;
      return true;
    },
  };
}
