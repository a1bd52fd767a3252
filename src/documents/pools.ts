// Pools that are set by hand: on a token bar, on a sheet or by a macro.
import { settings } from "../platform/settings";
import { LOSS_POOLS, lossAt } from "../rules/core/pools";
import { settle } from "../rules/state/owed";
import type { Person, Target } from "./actor";
import { type ChangesTo, write } from "./write";

const COUNTERS = ["drama", "flux"] as const;
export const BARS = [...LOSS_POOLS, ...COUNTERS] as const;
export type Bar = (typeof BARS)[number];

function personsPool({ system }: Person, bar: Bar | "stun", next: (value: number) => number): ChangesTo<Person> {
  if (bar === "stun") return { stun: Math.max(0, next(system._source.stun)) };
  if (bar === "drama" || bar === "flux") return { [bar]: { value: Math.max(0, next(system._source[bar].value)) } };
  const lost = lossAt(bar, next(system[bar].value), system[bar].max);
  return bar === "life" ? system.store(settle({ ...system.ledger(settings()), lifeLost: lost })) : { [bar]: { lost } };
}

/** Foundry would hold every bar between 0 and its maximum. Life has no floor, and Essence, Drama and flux no ceiling. */
export function setPool(target: Target, bar: Bar | "stun", amount: number, isChange: boolean): Promise<void> {
  const next = (value: number): number => Math.round(isChange ? value + amount : amount);
  return target.exclusively(async () => {
    if (target.isPerson()) return write(target, personsPool(target, bar, next));
    const { life, drama } = target.system;
    if (bar === "life") await write(target, { "life.lost": lossAt(bar, next(life.value), life.max) });
    if (bar === "drama") await write(target, { "drama.value": Math.max(0, next(drama.value)) });
  });
}

/** The stored values, as the losses that they stand for. */
export function lossesFor(actor: Actor.Implementation): Record<string, { value: null; lost: number }> {
  const { getProperty } = foundry.utils;
  const valued = LOSS_POOLS.filter((pool) => typeof getProperty(actor._source, `system.${pool}.value`) === "number");
  return Object.fromEntries(
    valued.map((pool) => [pool, { value: null, lost: Number(getProperty(actor.system, `${pool}.lost`)) }]),
  );
}

/** Turns the values in an update into losses. A copy of the actor gives the maxima, which the same update may move. */
export function valuesToLosses(actor: Actor.Implementation, changed: Actor.UpdateData): void {
  const { getProperty, setProperty } = foundry.utils;
  const valued = LOSS_POOLS.filter((pool) => (getProperty(changed, `system.${pool}.value`) ?? null) !== null);
  if (valued.length === 0) return;
  const copy = new Actor.implementation(actor.toObject());
  copy.updateSource({ system: changed.system });
  for (const [pool, fields] of Object.entries(lossesFor(copy))) {
    for (const [key, value] of Object.entries(fields)) setProperty(changed, `system.${pool}.${key}`, value);
  }
}
