// Applies and updates hits on NPCs with no click, where the world says so.
import { hostId, partsOf } from "../../chat/parts";
import { rootOf } from "../../chat/replies";
import { isKeeper } from "../../documents/keeper";
import { authorOwnsActor } from "../../documents/owners";
import { isCard } from "../../models/cards";
import { diceShown } from "../../platform/dice-shown";
import { setting } from "../../platform/settings";
import { attempt } from "../../platform/text";
import { actorAt } from "../../platform/world";
import { applyAutomatically, isAutomatic } from "./apply";
import { rowsOf } from "./rows";

/** A blind roll waits for the GM, since the token would give its result away. */
async function followCard(card: ChatMessage.Implementation): Promise<void> {
  if (!isCard(card, "attack") || !game.messages.has(hostId(card.id))) return;
  if (card.blind || !card.isContentVisible || !actorAt(card.system.actor) || !authorOwnsActor(card)) return;
  const rows = rowsOf(card).filter((row) => isAutomatic(row) && isKeeper(row.actor));
  await Promise.all(rows.map(({ target }) => applyAutomatically(card, target.actorUuid)));
}

/** A spend, a defence or a new target can each turn a miss into a hit, or change one. */
export function followAttacks(): void {
  const changed = (message: ChatMessage.Implementation): void => {
    if (!setting("autoApply")) return;
    const card = rootOf(message);
    void attempt(async () => {
      await Promise.all([message, card].map(({ id }) => diceShown({ id: hostId(id ?? "") })));
      await Promise.all(partsOf(card).map(followCard));
    });
  };
  Hooks.on("createChatMessage", changed);
  Hooks.on("updateChatMessage", changed);
}
