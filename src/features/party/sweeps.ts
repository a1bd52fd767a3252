import { announce } from "../../chat/post";
import type { Person } from "../../documents/actor";
import { endCondition } from "../../documents/conditions";
import { ledgerOf, writeLedger } from "../../documents/ledger";
import { type ChangesTo, write } from "../../documents/write";
import { conditionsOf } from "../../models/status-ids";
import { everyActor, requireGM } from "../../platform/world";
import { CONDITION_EFFECTS } from "../../rules/combat/conditions";
import { refillFlux } from "../../rules/divine/flux";
import { NEW_DAY } from "../../rules/divine/places";
import { afterADay } from "../../rules/house/pacifism";
import { clearStun } from "../../rules/state/ledger";

export const SWEEPS = ["endScene", "newDay", "refillLuck", "refillFlux"] as const;
export type Sweep = (typeof SWEEPS)[number];

type Source = Person["system"]["_source"];

/** Null where there is nothing to do, so that an unlinked token goes on following its base actor. */
const CHANGES: Record<Sweep, (source: Source) => ChangesTo<Person> | null> = {
  endScene: ({ fury, aiming }) => (fury || aiming ? { fury: false, aiming: false } : null),
  newDay: ({ breakdown }) => (breakdown > 0 ? { breakdown: afterADay(breakdown) } : null),
  refillLuck: ({ luck, badLuck }) => (luck.spent + badLuck.spent > 0 ? { "luck.spent": 0, "badLuck.spent": 0 } : null),
  refillFlux: ({ flux }) => (flux.value < flux.max ? { "flux.value": refillFlux(flux) } : null),
};

async function sweepOne(kind: Sweep, actor: Person): Promise<void> {
  await write(actor, CHANGES[kind](actor.system._source) ?? {});
  const ledger = ledgerOf(actor);
  if (kind !== "endScene") return;
  if (ledger.stun > 0) await writeLedger(actor, clearStun(ledger));
  for (const condition of conditionsOf(actor))
    if (CONDITION_EFFECTS[condition].endsWithScene) await endCondition(actor, condition);
}

/** Reaches every actor in the world, unlinked tokens on every scene included. */
export async function sweep(kind: Sweep): Promise<void> {
  requireGM();
  for (const actor of everyActor()) {
    if (actor.isPerson()) await actor.exclusively(() => sweepOne(kind, actor));
    else if (actor.isPlace() && kind === "newDay") await actor.exclusively(() => write(actor, NEW_DAY));
  }
  await announce(kind, null);
}
