// Keeps cards in step with the world.
import { onActorsChanged } from "../documents/changes";
import { watchDice } from "../platform/dice-shown";
import { forget, redraw, redrawAll } from "./redraw";
import { answered, indexReply, rootOf } from "./replies";
import { cardsTouchedBy } from "./watch";

/** A spend on a defence changes the defence's card, and through it the attack's. */
function replyChanged(message: ChatMessage.Implementation): void {
  const card = answered(message);
  if (card) redraw([card, rootOf(message).id ?? card]);
}

export function followChat(): void {
  onActorsChanged((uuid) => redraw(cardsTouchedBy(uuid)));
  Hooks.on("createChatMessage", (message) => {
    indexReply(message);
    watchDice(message, () => replyChanged(message));
    replyChanged(message);
  });
  Hooks.on("updateToken", (_token, changes) => {
    if (!("hidden" in changes)) return;
    redrawAll();
    void ui.combat.render();
  });
  // Which NPCs a request lists goes by the scene in view.
  Hooks.on("canvasReady", redrawAll);
  // The GM revealing a secret roll is an update.
  Hooks.on("updateChatMessage", (message, changes) => {
    replyChanged(message);
    if ("whisper" in changes) redrawAll();
  });
  Hooks.on("deleteChatMessage", (message) => {
    forget(message.id ?? "");
    // The replies that it drew get their own cards back.
    redrawAll();
  });
}
