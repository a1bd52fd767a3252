// Only its author or a GM may edit a message, so whatever happens to a card later is a message that points at it.
import { GM_NOTES, type NoteKind } from "../models/messages";
import { actorAt } from "../platform/world";
import { type Card, isCard } from "./messages";

/** Reply ids by card id, so that drawing a card never searches the whole log. */
let index: Map<string, Set<string>> | undefined;

function isReply(message: ChatMessage.Implementation | undefined): message is Card<"test" | "note" | "flight"> {
  return isCard(message, "test", "note", "flight") && message.system.card !== "";
}

/** The id of the card that a message answers. */
export function answered(message: ChatMessage.Implementation | undefined): string | undefined {
  return isReply(message) ? message.system.card : undefined;
}

export function indexReply(message: ChatMessage.Implementation): void {
  if (isReply(message))
    index?.set(message.system.card, (index.get(message.system.card) ?? new Set<string>()).add(message.id));
}

/** Foundry vouches for a message's author, and for nothing else in it. */
export function authorOwnsActor({ author, system }: Card): boolean {
  // Once the user or the actor is gone, old cards should go on reading as they did.
  return !author || author.isGM || (actorAt(system.actor)?.testUserPermission(author, "OWNER") ?? true);
}

/** Whether its author had the right to post it. */
export function counts(reply: Card<"test" | "note" | "flight">): boolean {
  const ruling =
    isCard(reply, "flight") || (isCard(reply, "note") && GM_NOTES.some((kind) => kind === reply.system.kind));
  return ruling ? reply.author?.isGM === true : authorOwnsActor(reply);
}

/** Oldest first. A reply from someone with no right to make it is left out. */
export function repliesTo(card: Card): Card<"test" | "note" | "flight">[] {
  if (!index) {
    index = new Map();
    for (const message of game.messages) indexReply(message);
  }
  return [...(index.get(card.id) ?? [])]
    .map((id): ChatMessage.Implementation | undefined => game.messages.get(id))
    .filter(isReply)
    .filter(counts)
    .sort((a, b) => a.timestamp - b.timestamp);
}

export function notesOn(card: Card, ...kinds: NoteKind[]): Card<"note">[] {
  return repliesTo(card)
    .filter((reply) => isCard(reply, "note"))
    .filter(({ system }) => kinds.includes(system.kind));
}
