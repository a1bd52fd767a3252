import type { Pool } from "../rules/core/pools";

// A full pool is stored as null. So a new actor starts full, and stays full whenever the maximum moves.

/** How far a stored value is below the maximum. Only a pool that can `overflow` may be above it. */
export function lost(stored: number | null, max: number, overflow: boolean = false): number {
  return Math.max(overflow ? -Infinity : 0, max - (stored ?? max));
}

export function toStored(missing: number, max: number): number | null {
  return missing === 0 ? null : max - missing;
}

/** Turns a full value, as a sheet, token bar or macro gives it, back into null. */
export function keepFull(changes: object, source: object, pools: Record<string, Pool>): void {
  const { getProperty, setProperty } = foundry.utils;
  // A write with receipts is already worked out, against maxima that it may itself be changing.
  if (getProperty(changes, "system.receipts") !== undefined) return;
  for (const [key, { max }] of Object.entries(pools)) {
    const path = `system.${key}.value`;
    const [given, stored] = [getProperty(changes, path), getProperty(source, path)];
    if ((given === undefined ? stored : given) === max) setProperty(changes, path, null);
  }
}
