// A defence, from a card's row or from the token bar.
import { partsOf } from "../../chat/parts";
import { type Card, isCard } from "../../chat/post";
import type { Person } from "../../documents/actor";
import { requireStanding } from "../../documents/ledger";
import { Problem, t } from "../../platform/text";
import { type Defence, defenceTask } from "../../rules/combat/defence";
import type { Click } from "../../ui/commands";
import { rollOrAsk } from "../tests";
import { defencesOpen, defend, requireFreeToDodge } from "./replies";
import { isLive, requireRow, rowsOf } from "./rows";

/** An attack further back in the log than this is answered from its own card. */
const RECENT_MESSAGES = 30;

export function askDefence(card: Card<"attack">, actor: Person, defence: Defence, wanted: boolean): Promise<unknown> {
  return rollOrAsk(actor, wanted, {
    title: t(`Purpose.${defence}`),
    task: defenceTask(defence, actor.system, card.system.ranged),
    rules: card.system.settings,
    requires: () => requireRow(card, actor.uuid),
    roll: (choices) => defend(card, actor, defence, choices),
  });
}

/** The latest attack that this actor could still dodge. */
export function attackToDodge({ uuid }: Person): Card<"attack"> | undefined {
  const recent: ChatMessage.Implementation[] = game.messages.contents.slice(-RECENT_MESSAGES);
  return recent
    .flatMap(partsOf)
    .filter((message) => isCard(message, "attack"))
    .filter((card) => card.isContentVisible && card.system.targets.some(({ actorUuid }) => actorUuid === uuid))
    .findLast((card) => rowsOf(card, uuid).some((row) => isLive(row) && defencesOpen(card, row).includes("dodge")));
}

export function dodgeLatest(actor: Person, { alt }: Click): Promise<unknown> {
  requireStanding(actor);
  requireFreeToDodge(actor);
  const card = attackToDodge(actor);
  if (!card) throw new Problem("nothingToDodge", { name: actor.tableName });
  return askDefence(card, actor, "dodge", alt);
}
