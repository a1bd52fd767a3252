// Only its author or a GM may edit a message, so whatever happens to a card later is a message that points at it.
import { authorOwnsActor, ownedWhenPosting } from "../documents/owners";
import { type Card, isCard } from "../models/cards";
import { GM_NOTES, type NoteKind } from "../models/messages";
import { actorAt } from "../platform/world";
import { type Answerable, addressOf } from "./parts";

export type Reply = Card<"test" | "note" | "flight">;

/** Reply ids by the id of the message that they answer, so that drawing a card never searches the whole log. */
let index: Map<string, Set<string>> | undefined;

export function isReply(message: ChatMessage.Implementation | undefined): message is Reply {
  return isCard(message, "test", "note", "flight") && message.system.card !== "";
}

/** The id of the card that a message answers. */
export function answered(message: ChatMessage.Implementation | undefined): string | undefined {
  return isReply(message) ? message.system.card : undefined;
}

export function indexReply(message: ChatMessage.Implementation): void {
  if (!isReply(message)) return;
  const key = message.system.card;
  index?.set(key, (index.get(key) ?? new Set<string>()).add(message.id));
}

/** Whom a reply speaks for: a pilot's roll is their vehicle's. */
export function subjectOf(reply: Reply): string {
  return (isCard(reply, "test") && reply.system.vehicle) || reply.system.actor;
}

/** Owning a pilot gives no say over a stranger's ship. */
function speaksForVehicle(reply: Reply): boolean {
  const [{ author, system, timestamp }, vehicle] = [reply, actorAt(subjectOf(reply))];
  if (!author || author.isGM || !vehicle?.isVehicle()) return true;
  return (
    [...vehicle.system.crew, ...vehicle.system.formerCrew, vehicle.system.pilot].includes(system.actor) ||
    ownedWhenPosting(vehicle, author, timestamp)
  );
}

/** Whether its author had the right to post it. */
export function isRightful(reply: Reply): boolean {
  const ruling =
    isCard(reply, "flight") || (isCard(reply, "note") && GM_NOTES.some((kind) => kind === reply.system.kind));
  return ruling ? reply.author?.isGM === true : authorOwnsActor(reply) && speaksForVehicle(reply);
}

/** Oldest first, whichever part of it they answer. A reply from someone with no right to make it is left out. */
export function everyReplyTo(cardId: string): Reply[] {
  return inOrder(indexed(cardId));
}

function inOrder(replies: Reply[]): Reply[] {
  return replies.filter(isRightful).sort((a, b) => a.timestamp - b.timestamp);
}

function indexed(cardId: string): Reply[] {
  if (!index) {
    index = new Map();
    for (const message of game.messages) indexReply(message);
  }
  return [...(index.get(cardId) ?? [])]
    .map((id): ChatMessage.Implementation | undefined => game.messages.get(id))
    .filter(isReply)
    .filter(({ system }) => system.card === cardId);
}

export function repliesTo(source: Answerable): Reply[] {
  const { card, part } = addressOf(source);
  return inOrder(indexed(card).filter(({ system }) => system.part === part));
}

export function notesOn(card: Answerable, ...kinds: NoteKind[]): Card<"note">[] {
  return repliesTo(card)
    .filter((reply) => isCard(reply, "note"))
    .filter(({ system }) => kinds.includes(system.kind));
}

/** The card that a message is, or that it answers through any chain of replies. */
export function rootOf(message: ChatMessage.Implementation): ChatMessage.Implementation {
  // A spend answers a defence, which answers an attack. No chain is longer.
  const parent: ChatMessage.Implementation = game.messages.get(answered(message) ?? "") ?? message;
  return game.messages.get(answered(parent) ?? "") ?? parent;
}

/** Which attack of a volley a message answers, itself or through the reply that it answers. */
export function partAnswered(message: ChatMessage.Implementation): number | null {
  const parent: ChatMessage.Implementation | undefined = game.messages.get(answered(message) ?? "");
  return [parent, message].find(isReply)?.system.part ?? null;
}
