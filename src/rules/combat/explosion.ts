// What an explosive does to those around the place where it lands. src/rules/map/throwing.ts finds that place.
import type { Blow } from "../core/blow";
import { SUCCESS } from "../core/ladder";
import type { Point } from "../map/shapes";
import { defends } from "./defence";
import type { Bands } from "./shooting";
import type { Shot } from "./shots";

/** From the middle outwards. Elsewhere a zone goes by its place in this list. */
export const ZONES = ["inner", "middle", "outer"] as const;

export interface Zone {
  /** How far it reaches from the middle. */
  yards: number;
  /** Its share of the weapon's damage. */
  percent: number;
}

export interface Explosive {
  zones: Zone[];
  range: Bands;
}

/** One place where it may come down. */
export interface Burst {
  /** Null with no map, where the zones are chosen by hand. */
  at: Point | null;
  /** From the point that it was thrown at. */
  yards: number;
  /** A wall or the edge of the scene cut the miss short. */
  stopped: boolean;
  caught: { actorUuid: string; zone: number }[];
}

export interface Explosion {
  zones: Zone[];
  /** The way that a miss goes, in eighths of a turn clockwise from north. */
  direction: number;
  /** One for a hit, then one for each point short. Luck that is spent after the roll moves it back along them. */
  bursts: Burst[];
}

/** Leaves out a zone that is empty or harmless, and lets none do more than the one inside it. */
export function zonesOf(given: readonly Zone[]): Zone[] {
  const zones: Zone[] = [];
  for (const { yards, percent } of given) {
    const inside = zones.at(-1) ?? { yards: 0, percent };
    if (yards > inside.yards && percent > 0) zones.push({ yards, percent: Math.min(percent, inside.percent) });
  }
  return zones;
}

/** The yards by which a throw goes wide, if nothing stops it. */
export function shortBy(total: number | null): number {
  return Math.max(0, SUCCESS - (total ?? SUCCESS));
}

export function burstAt({ bursts }: Explosion, total: number | null): Burst | undefined {
  return bursts[Math.min(shortBy(total), bursts.length - 1)];
}

export function zoneDamage(base: number, { percent }: Zone): number {
  return Math.floor((base * percent) / 100);
}

/** Where someone stands in an explosion. */
export interface Exposure {
  zone: number;
  /** They take what the next zone out does. */
  dodged: boolean;
  /** What a dodge must match. A throw that went wide is no easier to dodge than a bare success. */
  total: number;
}

/** Null for someone whom it does not reach. */
export function exposureOf(
  explosion: Explosion,
  rolled: number | null,
  actorUuid: string,
  defence: number | null,
): Exposure | null {
  const caught = burstAt(explosion, rolled)?.caught.find((each) => each.actorUuid === actorUuid);
  const total = Math.max(SUCCESS, rolled ?? SUCCESS);
  return caught ? { zone: caught.zone, dodged: defends(defence, total), total } : null;
}

/** Success levels add nothing. A dodge avoids it altogether only from the last zone. */
export function explosionShots({ zones }: Explosion, { base }: Blow, exposure: Exposure | null): Shot[] {
  const own = exposure && zones[exposure.zone];
  if (!own) return [];
  const next = exposure.dodged ? zones[exposure.zone + 1] : undefined;
  // With no total, the same dodge cannot count again.
  const total = next ? null : exposure.total;
  return [{ total, levels: 1, hits: 1, damage: zoneDamage(base, next ?? own), bonus: { each: 0, times: 0 } }];
}
