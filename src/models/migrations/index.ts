// Everything that knows an older format, in one file for each release that wrote one.
// A `migrate` function reshapes data as it loads. It also meets partial updates, tokens' deltas and keys that were left
// behind in the database, so it touches only what is there and never overrides anything newer.
// An `upgrade` does once, on the GM's client, what needs other documents. It is safe to repeat or to cut short.
import { setting } from "../../platform/settings";
import { Problem } from "../../platform/text";
import * as v1 from "./0.1.0";
import * as v2 from "./0.2.0";
import type { Source, Tools } from "./stored";

export { effectsInFields, migrateGoods, migrateHandover, migrateMessage, migrateVolley } from "./0.2.0";
export { migrateInflicts } from "./plain";
export { type Tools, withOld } from "./stored";

const FORMAT = "0.3.0";

const RELEASES = [
  { format: "0.1.0", upgrade: v1.upgrade },
  { format: "0.2.0", upgrade: v2.upgrade },
];

/** Nothing posts these any more, but old logs hold them. */
export const OLD_NOTES = v1.NOTES;
export const OLD_GM_NOTES = [...v1.GM_NOTES, ...v2.GM_NOTES] as const;

export function migrateActor<T extends Source>(source: T, living: boolean): T {
  return v2.migrateActor(v1.migrateActor(source, living));
}

export function migrateAttack<T extends Source>(source: T): T {
  return v2.migrateAttack(v1.migrateAttack(source));
}

/** Oldest first. A new world has no stored format, just as one from 0.1.0 has none, but it holds nothing to upgrade. */
function releasesDue(): typeof RELEASES {
  const at = RELEASES.findIndex(({ format }) => format === setting("format"));
  return at < 0 || game.actors.size + game.items.size + game.messages.size === 0 ? [] : RELEASES.slice(at);
}

export function isUpgraded(): boolean {
  return releasesDue().length === 0;
}

export function requireUpgraded(): void {
  if (!isUpgraded()) throw new Problem("notUpgraded");
}

export async function runUpgrades(tools: Tools): Promise<void> {
  for (const { format, upgrade } of releasesDue()) {
    if (setting("format") !== format) await game.settings.set("unisystem", "format", format);
    await upgrade(tools);
  }
  if (RELEASES.some(({ format }) => format === setting("format")))
    await game.settings.set("unisystem", "format", FORMAT);
}
