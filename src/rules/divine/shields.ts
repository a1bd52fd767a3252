import type { Blow } from "../core/blow";
import { FLUX_WORTH } from "./flux";

/** Outermost first. */
export const SHIELDS = ["external", "skintight", "internal"] as const;
export type Shield = (typeof SHIELDS)[number];
export type Shields = Record<Shield, number>;

/** An internal shield sleeps until its owner is down to this much Life. */
export const INTERNAL_FLOOR = 5;

const ESSENCE_PER_POINT = 10;
const LEVELS_PER_POINT = 5;

export function byShield<T>(make: (shield: Shield) => T): Record<Shield, T> {
  return { external: make("external"), skintight: make("skintight"), internal: make("internal") };
}

/** Attacks on the body wait for an internal shield to wake. All others meet it at any Life. */
export function isBodily({ kind }: Blow): boolean {
  return kind === "physical" || kind === "invocation" || kind === "psionic";
}

/** Powers never get past a shield, even one that they empty. */
export function isPower({ kind }: Blow): boolean {
  return kind !== "physical" && kind !== "blast";
}

/** The points that a blow knocks off a shield that has enough of them. */
function price(blow: Blow, damage: number, roundsUp: boolean): number {
  const byDamage = (roundsUp ? Math.ceil : Math.floor)(damage / FLUX_WORTH);
  const byCost = Math.floor(blow.cost / ESSENCE_PER_POINT);
  const byLevel = Math.floor(blow.level / LEVELS_PER_POINT);
  const rated = blow.cost > 0 || blow.level > 0;
  return {
    physical: byDamage,
    blast: byDamage,
    invocation: Math.max(byCost, byDamage),
    psionic: Math.max(byLevel, byDamage),
    mental: Math.max(byCost, byLevel, byDamage),
    essence: rated ? Math.max(byCost, byLevel) : Math.floor(damage / ESSENCE_PER_POINT),
    drain: rated ? Math.max(byCost, byLevel) : Math.floor(damage / LEVELS_PER_POINT),
    harmless: 0,
  }[blow.kind];
}

/** What a standing shield loses and what it soaks. Only a shield that breaks lets anything by. */
export function strikeShield(
  points: number,
  blow: Blow,
  damage: number,
  roundsUp: boolean,
): { lost: number; absorbed: number } {
  const lost = Math.min(points, price(blow, damage, roundsUp));
  const breached = lost === points && !isPower(blow);
  return { lost, absorbed: breached ? Math.min(damage, FLUX_WORTH * lost) : damage };
}
