// What Speed is worth in a chase, and what the gap means for a shot.
import type { Band } from "../combat/shooting";

export const USUAL_GAP = 3;
/** The quarry is caught at 0, and gone at this gap. */
export const GONE = 10;
const MOST_EDGE = 5;

export interface Pace {
  speed: number;
  /** A ship's Speed is a rating, and anyone else's is a rate. */
  ship: boolean;
}

function slowerFirst(a: Pace, b: Pace): number {
  return Number(a.ship) - Number(b.ship) || a.speed - b.speed;
}

function lead(fast: Pace, slow: Pace): number {
  if (fast.ship !== slow.ship) return MOST_EDGE;
  const more = fast.speed - slow.speed;
  return Math.min(MOST_EDGE, fast.ship || more === 0 ? more : Math.floor((4 * more) / slow.speed));
}

/** What Speed adds to the gap each round. A side keeps to the pace of its slowest. */
export function edge(quarry: readonly Pace[], pursuers: readonly Pace[]): number {
  const [ahead, behind] = [quarry, pursuers].map((side) => side.toSorted(slowerFirst)[0]);
  if (!ahead || !behind) return 0;
  return slowerFirst(ahead, behind) >= 0 ? lead(ahead, behind) : 0 - lead(behind, ahead);
}

export function bandAt(gap: number): Band {
  return gap <= 3 ? "short" : gap <= 6 ? "medium" : "long";
}
