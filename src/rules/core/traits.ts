// What sets a creature apart. Each comes from a Quality, and counts only where the rule set has `creatureTraits`.
import type { WeakSpot } from "./locations";

export interface Traits {
  /** No wound penalty or tests, and destroyed at 0 Life. */
  painless: boolean;
  /** Only hits there take Life, unless a blow `ignoresWeakSpot`. */
  weakSpot: WeakSpot | "";
  /** Bullets are not multiplied for their type. */
  plainBullets: boolean;
  vampire: boolean;
  /** Taken from the fear tests that it causes. */
  fearsome: number;
  /** Life a turn. */
  regenerates: number;
}

export const NO_TRAITS: Readonly<Traits> = {
  painless: false,
  weakSpot: "",
  plainBullets: false,
  vampire: false,
  fearsome: 0,
  regenerates: 0,
};

/** A figure is for each level. Those of two Qualities do not add up: the highest counts. So does the first weak spot. */
export function traitsOf(qualities: readonly { level: number; traits: Traits }[]): Traits {
  const held = qualities
    .filter(({ level }) => level > 0)
    .map(({ level, traits }) => ({
      ...traits,
      fearsome: level * traits.fearsome,
      regenerates: level * traits.regenerates,
    }));
  return {
    painless: held.some(({ painless }) => painless),
    weakSpot: held.find(({ weakSpot }) => weakSpot)?.weakSpot ?? "",
    plainBullets: held.some(({ plainBullets }) => plainBullets),
    vampire: held.some(({ vampire }) => vampire),
    fearsome: Math.max(0, ...held.map(({ fearsome }) => fearsome)),
    regenerates: Math.max(0, ...held.map(({ regenerates }) => regenerates)),
  };
}

/** Where traits do not count, a zombie is hurt and killed like anyone else. */
export function traitsUnder({ creatureTraits }: { creatureTraits: boolean }, traits: Traits = NO_TRAITS): Traits {
  return creatureTraits ? traits : NO_TRAITS;
}
