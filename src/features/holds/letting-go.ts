// A hold ends when its holder falls or is deleted, and comes back if the fall is undone.
import type { Person } from "../../documents/actor";
import { onActorsChanged } from "../../documents/changes";
import { everyHold, standingHolder } from "../../documents/holds";
import { isKeeper } from "../../documents/keeper";
import { isFallen, ledgerOf, writeLedger } from "../../documents/ledger";
import { attempt } from "../../platform/text";
import { actorAt, everyActor, isTemplate, tokensOf } from "../../platform/world";
import { holdsIn } from "../../rules/combat/holds";
import type { Effect } from "../../rules/effects/effect";
import { undo } from "../../rules/state/undo";
import { releasesToUndo, withoutHold } from "./falls";

type IsOver = (hold: Effect) => boolean;

function isAbandoned(hold: Effect): boolean {
  return standingHolder(hold) === null;
}

function release(held: Person, isOver: IsOver): void {
  const over = (): Effect[] => holdsIn(held.system.effects).filter(isOver);
  if (over().length === 0 || !isKeeper(held) || isTemplate(held)) return;
  const letGo = async (): Promise<void> => {
    const ended = over();
    if (ended.length === 0) return;
    await writeLedger(held, ended.reduce(withoutHold, ledgerOf(held)));
  };
  void attempt(() => held.exclusively(letGo));
}

function releaseAll(isOver: IsOver): void {
  for (const held of new Set(everyHold().map((hold) => hold.held))) release(held, isOver);
}

function regrip(held: Actor.Implementation): void {
  if (!held.isPerson() || releasesToUndo(held).length === 0 || !isKeeper(held) || isTemplate(held)) return;
  void attempt(() => held.exclusively(() => writeLedger(held, releasesToUndo(held).reduce(undo, ledgerOf(held)))));
}

export function followHolders(): void {
  releaseAll(isAbandoned);
  everyActor().forEach(regrip);
  onActorsChanged((uuid) => {
    const actor = actorAt(uuid);
    if (!actor || (actor.isPerson() && isFallen(actor))) return releaseAll(isAbandoned);
    if (!actor.isPerson()) return;
    // Apply and Undo can each give a hold whose holder has fallen since.
    release(actor, isAbandoned);
    everyActor().forEach(regrip);
  });
  // A linked actor outlives its token, but holds nobody on a scene that it has left.
  Hooks.on("deleteToken", (token) => {
    const actor = token.actorLink ? actorAt(`Actor.${token.actorId}`) : null;
    const isHere = (each: Actor.Implementation): boolean =>
      tokensOf(each).some(({ id, parent }) => id !== token.id && parent?.id === token.parent?.id);
    if (!actor || isHere(actor)) return;
    for (const { held } of everyHold()) if (isHere(held)) release(held, ({ holder }) => holder === actor.uuid);
  });
}
