// Keeps cards and the party panel in step with the world.
import { applyAutomatically } from "../documents/hits";
import { answered, indexReply } from "../documents/replies";
import { mirrorStatuses } from "../documents/statuses";
import { attempt } from "../platform/text";
import { everyActor } from "../platform/world";
import { forget, redraw, redrawAll, redrawNaming } from "./cards/redraw";
import { refreshParty } from "./party-panel";
import { UnisystemActorSheet } from "./sheets/actor-sheet";
import { PlaceSheet } from "./sheets/place-sheet";

function changed({ uuid }: { uuid: string }): void {
  redrawNaming(uuid);
  refreshParty();
}

/** An item or an effect, which may itself be on an item. */
function partChanged({ parent }: Item.Implementation | ActiveEffect.Implementation): void {
  const actor: unknown = parent instanceof Item.implementation ? parent.actor : parent;
  if (actor instanceof Actor.implementation) changed(actor);
}

/** A spend on a defence changes the defence's card, and through it the attack's. */
function replyChanged(message: ChatMessage.Implementation): void {
  const card = answered(message);
  if (card) redraw([card, answered(game.messages.get(card)) ?? card]);
}

function rerender(Sheet: abstract new (...args: never[]) => UnisystemActorSheet): void {
  for (const app of foundry.applications.instances.values()) if (app instanceof Sheet) void app.render();
}

export function followWorld(): void {
  Hooks.on("createActor", changed);
  Hooks.on("updateActor", (actor, changes) => {
    changed(actor);
    // A place lists the yields that their takers have yet to receive.
    if (foundry.utils.getProperty(changes, "system.collected")) rerender(PlaceSheet);
  });
  Hooks.on("deleteActor", changed);
  Hooks.on("deleteScene", changed);
  Hooks.on("createToken", changed);
  Hooks.on("deleteToken", changed);
  Hooks.on("updateToken", (token, changes) => {
    if (["actorId", "actorLink", "delta"].some((key) => key in changes)) changed(token);
  });
  for (const hook of [
    "createItem",
    "updateItem",
    "deleteItem",
    "createActiveEffect",
    "updateActiveEffect",
    "deleteActiveEffect",
  ] as const) {
    Hooks.on(hook, partChanged);
  }
  Hooks.on("createChatMessage", (message) => {
    indexReply(message);
    replyChanged(message);
    void attempt(() => applyAutomatically(message));
  });
  // The GM revealing a secret roll is an update.
  Hooks.on("updateChatMessage", replyChanged);
  Hooks.on("deleteChatMessage", (message) => {
    forget(message.id ?? "");
    replyChanged(message);
  });
}

export function settingsChanged(): void {
  redrawAll();
  refreshParty();
  rerender(UnisystemActorSheet);
  // The rule sets disagree on when someone is wounded.
  if (game.user.isActiveGM) for (const actor of everyActor()) void mirrorStatuses(actor);
}
