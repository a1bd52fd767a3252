// Who holds whom. A hold is stored on whoever is held, and using them as cover is stored on the holder.
import { actorAt, everyActor } from "../platform/world";
import { holdsIn } from "../rules/combat/holds";
import type { Effect } from "../rules/effects/effect";
import type { Person } from "./actor";
import { isFallen } from "./ledger";

export interface Hold {
  held: Person;
  effect: Effect;
}

/** Null once they have fallen or been deleted. */
export function standingHolder({ holder }: Effect): Person | null {
  const actor = actorAt(holder);
  return actor?.isPerson() && !isFallen(actor) ? actor : null;
}

export function everyHold(): Hold[] {
  return everyActor().flatMap((held) =>
    held.isPerson() ? holdsIn(held.system.effects).map((effect) => ({ held, effect })) : [],
  );
}

export function holdsBy({ uuid }: Person): Hold[] {
  return everyHold().filter(({ effect }) => effect.holder === uuid && standingHolder(effect));
}

/** Whom someone is using as cover. They name the hold itself, so the cover ends with it. */
export function heldAsCover(actor: Person): Person | undefined {
  const { coverHold } = actor.system;
  return coverHold ? holdsBy(actor).find(({ effect }) => effect.id === coverHold)?.held : undefined;
}
