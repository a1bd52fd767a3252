import { settings } from "../platform/settings";
import { writeSystem } from "../platform/system-data";
import { Problem } from "../platform/text";
import { everyActor, requireGM } from "../platform/world";
import { Refusal, wholeNumber } from "../rules/core/refusal";
import { refillFlux } from "../rules/divine/flux";
import { NEW_DAY } from "../rules/divine/places";
import { afterADay } from "../rules/house/pacifism";
import { clearStun } from "../rules/ledger";
import type { Person, PersonChanges } from "./actor";
import { announce } from "./messages";
import { writeLedger } from "./receipts";

export const SWEEPS = ["endScene", "newDay", "refillLuck", "refillFlux"] as const;
export type Sweep = (typeof SWEEPS)[number];

type Source = Person["system"]["_source"];

/** Null where there is nothing to do, so that an unlinked token goes on following its base actor. */
const CHANGES: Record<Sweep, (source: Source) => PersonChanges | null> = {
  endScene: ({ fury, aiming }) => (fury || aiming ? { fury: false, aiming: false } : null),
  newDay: ({ breakdown }) => (breakdown > 0 ? { breakdown: afterADay(breakdown) } : null),
  refillLuck: ({ luck, badLuck }) => (luck.spent + badLuck.spent > 0 ? { "luck.spent": 0, "badLuck.spent": 0 } : null),
  refillFlux: ({ flux }) => (flux.value < flux.max ? { "flux.value": refillFlux(flux) } : null),
};

async function sweepOne(kind: Sweep, actor: Person): Promise<void> {
  await actor.edit(CHANGES[kind](actor.system._source) ?? {});
  const { ledger } = actor.system;
  if (kind === "endScene" && ledger.stun > 0) await writeLedger(actor, clearStun(ledger));
}

/** Reaches every actor in the world, unlinked tokens on every scene included. */
export async function sweep(kind: Sweep): Promise<void> {
  requireGM();
  for (const actor of everyActor()) {
    if (actor.isPerson()) await actor.inTurn(() => sweepOne(kind, actor));
    else if (actor.isPlace() && kind === "newDay") await actor.inTurn(() => writeSystem(actor, NEW_DAY));
  }
  await announce(kind, null);
}

export async function awardDrama(actors: readonly Person[], amount: number): Promise<void> {
  requireGM();
  if (!settings().useDrama) throw new Refusal("disabled");
  if (actors.length === 0) throw new Problem("nobodyChosen");
  wholeNumber(amount, "drama", 1);
  for (const actor of actors) {
    await actor.inTurn(() => actor.edit({ "drama.value": actor.system._source.drama.value + amount }));
  }
  await announce("award", null, { amount, names: actors.map((actor) => actor.tableName) });
}

/** Every character, those that a player owns first. */
export function party(): Person[] {
  const actors: Actor.Implementation[] = game.actors.contents;
  const characters = actors.filter((actor) => actor.isPerson()).filter(({ type }) => type === "character");
  return characters.toSorted(
    (a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner) || a.name.localeCompare(b.name),
  );
}
