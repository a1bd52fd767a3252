import type { PlaceOfPower } from "../../documents/actor";
import { t } from "../../platform/text";
import { type Tap, type Yield, tapPlace } from "../../rules/divine/places";
import { confirm } from "../../ui/dialog";

export function yieldName(tap: Tap, { essence, flux, base }: Yield): string {
  return t(`Place.yield.${tap}`, { count: { draw: essence, bleed: flux, rip: base }[tap] });
}

/** Ripping cannot be undone, and a yield of nothing is rarely meant. */
export async function confirmed(place: PlaceOfPower, tap: Tap, essence: number): Promise<boolean> {
  const { gain } = tapPlace(place.system, tap, essence);
  if (tap === "draw" || (tap === "bleed" && gain.flux > 0)) return true;
  const lead = t(`Place.confirm.${tap}`, { name: place.tableName, gain: yieldName(tap, gain) });
  return confirm(t(`Tap.${tap}`), lead, t(`Tap.${tap}`));
}
