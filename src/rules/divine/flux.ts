import { type Blow, blowOf } from "../core/blow";
import type { Pool } from "../core/pools";
import { pay, wholeNumber } from "../core/refusal";

/** A point of flux is worth this much Essence, damage or shielding. */
export const FLUX_WORTH = 10;

/** The flux left after a spend. */
export function spendFlux(held: number, points: number): number {
  return pay("flux", held, wholeNumber(points, "flux", 1));
}

/** One way only. The Essence may pass its maximum. */
export function convertFlux(flux: number, essence: number, points: number): { flux: number; essence: number } {
  return { flux: spendFlux(flux, points), essence: essence + FLUX_WORTH * points };
}

/** A refill never takes away what was bled from a Place of Power. */
export function refillFlux({ value, max }: Pool): number {
  return Math.max(value, max);
}

export function primalBlast(points: number): Blow {
  return blowOf({
    kind: "blast",
    damageType: "energy",
    base: FLUX_WORTH * points,
    ignoresWorn: true,
    ignoresNatural: true,
  });
}
