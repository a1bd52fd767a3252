// Applies and updates hits on NPCs with no click, where the world says so.
import { type Attack, attacksOn } from "../../chat/parts";
import { partAnswered, rootOf } from "../../chat/replies";
import { isKeeper } from "../../documents/keeper";
import { ownedWhenPosting } from "../../documents/owners";
import { diceShown } from "../../platform/dice-shown";
import { setting } from "../../platform/settings";
import { attempt } from "../../platform/text";
import { actorAt } from "../../platform/world";
import { applyAutomatically, isAutomatic } from "./apply";
import { rowsOf } from "./rows";

/** A blind roll waits for the GM, since the token would give its result away. */
async function followAttack(card: Attack): Promise<void> {
  const [{ id, blind, isContentVisible, author, timestamp }, attacker] = [card.message, actorAt(card.system.actor)];
  if (!game.messages.has(id) || blind || !isContentVisible || !attacker) return;
  if (author && !ownedWhenPosting(attacker, author, timestamp)) return;
  const rows = rowsOf(card).filter((row) => isAutomatic(row, card) && isKeeper(row.actor));
  await Promise.all(rows.map(({ target }) => applyAutomatically(card, target.actorUuid)));
}

/** A spend, a defence or a new target can each turn a miss into a hit, or change one. */
export function followAttacks(): void {
  const changed = (message: ChatMessage.Implementation): void => {
    if (!setting("autoApply")) return;
    const [card, part] = [rootOf(message), partAnswered(message)];
    void attempt(async () => {
      await Promise.all([message, card].map(diceShown));
      await Promise.all(
        attacksOn(card)
          .filter(({ index }) => (part ?? index) === index)
          .map(followAttack),
      );
    });
  };
  Hooks.on("createChatMessage", changed);
  Hooks.on("updateChatMessage", changed);
}
