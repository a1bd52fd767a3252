// Applies and updates hits on NPCs with no click, where the world says so.
import { diceShown } from "../../chat/dice-shown";
import { hostId, partsOf } from "../../chat/parts";
import { isCard } from "../../chat/post";
import { authorOwnsActor, rootOf } from "../../chat/replies";
import { setting } from "../../platform/settings";
import { attempt } from "../../platform/text";
import { actorAt } from "../../platform/world";
import { applyAutomatically, isAutomatic } from "./apply";
import { rowsOf } from "./rows";

/** A blind roll waits for the GM, since the token would give its result away. */
async function followCard(card: ChatMessage.Implementation): Promise<void> {
  if (!isCard(card, "attack") || !game.user.isActiveGM || !game.messages.has(hostId(card.id))) return;
  if (card.blind || !card.isContentVisible || !actorAt(card.system.actor) || !authorOwnsActor(card)) return;
  const rows = rowsOf(card).filter(isAutomatic);
  await Promise.all(rows.map(({ target }) => applyAutomatically(card, target.actorUuid)));
}

/** A spend, a defence or a new target can each turn a miss into a hit, or change one. */
export function followAttacks(): void {
  const changed = (message: ChatMessage.Implementation): void => {
    if (!setting("autoApply")) return;
    const card = rootOf(message);
    void attempt(async () => {
      await Promise.all([message, card].map(diceShown));
      await Promise.all(partsOf(card).map(followCard));
    });
  };
  Hooks.on("createChatMessage", changed);
  Hooks.on("updateChatMessage", changed);
}
