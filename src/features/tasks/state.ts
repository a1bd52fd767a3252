// A task as it stands: its card and the answers to it, or what the keeper last kept of it once the card has gone.
import { repliesTo, subjectOf } from "../../chat/replies";
import { isFallen } from "../../documents/ledger";
import { type Card, isCard } from "../../models/cards";
import { setting } from "../../platform/settings";
import { Problem } from "../../platform/text";
import { type LongTask, type Standing, counted, standingOf } from "../../rules/tasks/standing";
import { targetAt } from "../../ui/lookup";
import { resultOf } from "../rolls";
import { rollerFor } from "../vehicles";

export function cardAt(id: string): Card<"task"> | undefined {
  const message: ChatMessage.Implementation | undefined = game.messages.get(id);
  return isCard(message, "task") && message.author?.isGM ? message : undefined;
}

export function requireCard(id: string | undefined): Card<"task"> {
  const card = cardAt(id ?? "");
  if (!card) throw new Problem("cardGone");
  return card;
}

export function answersTo(card: Card<"task">): Card<"test">[] {
  return repliesTo(card).filter((reply) => isCard(reply, "test"));
}

/** The card's own entries are those whose messages were lost with the log, so an answer that is still there comes first. */
export function taskOn(card: Card<"task">): LongTask {
  const stored = card.system._source.task;
  const answered = answersTo(card).map((reply) => ({
    uuid: subjectOf(reply),
    round: Number(reply.system.receipt),
    levels: resultOf(reply)?.levels ?? 0,
  }));
  return { ...stored, entries: counted({ ...stored, entries: [...answered, ...stored.entries] }) };
}

export function taskAt(id: string): LongTask | undefined {
  const card = cardAt(id);
  return card ? taskOn(card) : setting("tasks").kept.find((each) => each.id === id)?.task;
}

export function isOut(uuid: string): boolean {
  const actor = targetAt(uuid);
  const roller = actor && rollerFor(actor);
  return !actor || !roller || isFallen(actor) || isFallen(roller);
}

export function standingNow(task: LongTask): Standing {
  return standingOf(task, task.members.map(({ uuid }) => uuid).filter(isOut), taskAt(task.race));
}

/** The latest first. */
export function openTasks(): { id: string; task: LongTask }[] {
  return setting("tasks")
    .kept.map(({ id, task }) => ({ id, task: taskAt(id) ?? task }))
    .filter(({ task }) => !standingNow(task).outcome)
    .toReversed();
}
