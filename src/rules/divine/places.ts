import { Refusal, wholeNumber } from "../core/refusal";
import { FLUX_WORTH } from "./flux";

export const TAPS = ["draw", "bleed", "rip"] as const;
export type Tap = (typeof TAPS)[number];

const ESSENCE_PER_BASE = 100;

export interface Place {
  /** A day's Essence. */
  output: number;
  drawn: number;
  bled: boolean;
  destroyed: boolean;
}

export interface Yield {
  essence: number;
  flux: number;
  base: number;
}

/** How a place stands at the start of a day. */
export const NEW_DAY = { drawn: 0, bled: false } as const;

export function isTap(key: string): key is Tap {
  return TAPS.some((tap) => tap === key);
}

export function available({ output, drawn, bled, destroyed }: Place): number {
  return bled || destroyed ? 0 : Math.max(0, output - drawn);
}

/** `essence` is how much to draw; bleeding and ripping take all there is. */
export function tapPlace(place: Place, tap: Tap, essence: number): { change: Partial<Place>; gain: Yield } {
  if (place.destroyed) throw new Refusal("destroyed");
  if (place.bled) throw new Refusal("bledToday");
  const none: Yield = { essence: 0, flux: 0, base: 0 };
  const held = available(place);
  if (tap === "bleed") return { change: { bled: true }, gain: { ...none, flux: Math.floor(held / FLUX_WORTH) } };
  if (tap === "rip") {
    return { change: { destroyed: true }, gain: { ...none, base: Math.floor(place.output / ESSENCE_PER_BASE) } };
  }
  if (wholeNumber(essence, "essence", 1) > held) throw new Refusal("placeShort", { held, cost: essence });
  return { change: { drawn: place.drawn + essence }, gain: { ...none, essence } };
}
