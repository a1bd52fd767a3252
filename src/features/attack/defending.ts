// A defence, from a card's row or from the token bar.
import { type Attack, attacksOn } from "../../chat/parts";
import type { Target } from "../../documents/actor";
import { requireAble } from "../../documents/ledger";
import { Problem, t } from "../../platform/text";
import type { Defence } from "../../rules/combat/defence";
import type { Click } from "../../ui/commands";
import { rollOrAsk, withToken } from "../rolls";
import { requireRoller } from "../vehicles";
import { defencesOpen, defend, requireFreeToDodge, taskToDefend } from "./replies";
import { isLive, requireRow, rowsOf } from "./rows";

/** An attack further back in the log than this is answered from its own card. */
const RECENT_MESSAGES = 30;

export function askDefence(card: Attack, actor: Target, defence: Defence, wanted: boolean): Promise<unknown> {
  return rollOrAsk(requireRoller(actor), wanted, {
    title: t(`Purpose.${defence}`),
    task: withToken(requireRoller(actor), taskToDefend(card, actor, defence), card),
    rules: card.system.settings,
    requires: () => requireRow(card, actor.uuid),
    roll: (choices) => defend(card, actor, defence, choices),
  });
}

function dodgeOf(actor: Target): Defence {
  return actor.isPerson() ? "dodge" : "evade";
}

/** The latest attack that this actor could still dodge or evade. */
export function attackToDodge(actor: Target): Attack | undefined {
  const { uuid } = actor;
  const recent: ChatMessage.Implementation[] = game.messages.contents.slice(-RECENT_MESSAGES);
  return recent
    .filter(({ isContentVisible }) => isContentVisible)
    .flatMap(attacksOn)
    .filter((card) => card.system.targets.some(({ actorUuid }) => actorUuid === uuid))
    .findLast((card) =>
      rowsOf(card, uuid).some((row) => isLive(row) && defencesOpen(card, row).includes(dodgeOf(actor))),
    );
}

export function dodgeLatest(actor: Target, { alt }: Click): Promise<unknown> {
  requireAble(actor);
  requireRoller(actor).requireOwner();
  if (actor.isPerson()) requireFreeToDodge(actor);
  const card = attackToDodge(actor);
  if (!card) throw new Problem("nothingToDodge", { name: actor.tableName });
  return askDefence(card, actor, dodgeOf(actor), alt);
}
