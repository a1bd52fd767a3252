// Keeps cards in step with the world.
import { onActorsChanged } from "../documents/changes";
import { forget, redraw } from "./redraw";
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
    replyChanged(message);
  });
  // The GM revealing a secret roll is an update.
  Hooks.on("updateChatMessage", replyChanged);
  Hooks.on("deleteChatMessage", (message) => {
    forget(message.id ?? "");
    replyChanged(message);
  });
}
