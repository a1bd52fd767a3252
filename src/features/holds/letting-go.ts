// A hold ends when its holder falls or is deleted.
import type { Person } from "../../documents/actor";
import { onActorsChanged } from "../../documents/changes";
import { everyHold, standingHolder } from "../../documents/holds";
import { isKeeper } from "../../documents/keeper";
import { isFallen, ledgerOf, writeLedger } from "../../documents/ledger";
import { attempt } from "../../platform/text";
import { actorAt, isTemplate, tokensOf } from "../../platform/world";
import { holdsIn } from "../../rules/combat/holds";
import type { Effect } from "../../rules/effects/effect";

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
    await writeLedger(held, {
      ...ledgerOf(held),
      effects: held.system.effects.filter((each) => !ended.includes(each)),
    });
  };
  void attempt(() => held.exclusively(letGo));
}

function releaseAll(isOver: IsOver): void {
  for (const held of new Set(everyHold().map((hold) => hold.held))) release(held, isOver);
}

export function followHolders(): void {
  releaseAll(isAbandoned);
  onActorsChanged((uuid) => {
    const actor = actorAt(uuid);
    if (!actor || (actor.isPerson() && isFallen(actor))) releaseAll(isAbandoned);
    // Apply and Undo can each give a hold whose holder has fallen since.
    else if (actor.isPerson()) release(actor, isAbandoned);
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
