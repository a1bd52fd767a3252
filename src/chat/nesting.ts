// A reply is drawn inside the card that it answers, and takes no room of its own in the log.
import { type Card, isOurs } from "../models/cards";
import { isRolling } from "../platform/dice-shown";
import type { Look, ReplyLine } from "./renderer";
import { type Reply, answered, everyReplyTo, isReply, isRightful } from "./replies";

/** Behind more cards than this, a card has scrolled out of sight, and nobody would see a reply appear in it. */
const MOST_CARDS_BETWEEN = 3;

function isNear(reply: Reply, card: Card): boolean {
  const log: ChatMessage.Implementation[] = game.messages.contents;
  const end = log.lastIndexOf(reply);
  const between = log.slice(log.lastIndexOf(card, end) + 1, end).filter((each) => each.visible && !answered(each));
  return between.length <= MOST_CARDS_BETWEEN;
}

/** The card that draws a reply: the one that it answers, or the one that draws that. */
export function hostOf(reply: Reply, lookOf: (card: Card) => Look): Card | undefined {
  const parent: ChatMessage.Implementation | undefined = game.messages.get(reply.system.card);
  if (!isOurs(parent) || !parent.isContentVisible || !isRightful(reply) || !lookOf(reply).line) return undefined;
  const host = (isReply(parent) && hostOf(parent, lookOf)) || parent;
  return isNear(reply, host) ? host : undefined;
}

interface LineView extends ReplyLine {
  id: string;
  shown: boolean;
  canDelete: boolean;
}

export interface Nested {
  lines: LineView[];
  isHistory: boolean;
}

/** The replies that a card draws for this user, oldest first. A GM can spend for anyone, and is shown only their own. */
export function nestedIn(card: Card, { atStake = [] }: Look, lookOf: (card: Card) => Look): Nested {
  const looks = everyReplyTo(card.id)
    .flatMap((reply) => [reply, ...everyReplyTo(reply.id)])
    .filter((reply) => reply.isContentVisible && !isRolling(reply) && hostOf(reply, lookOf) === card)
    .map((reply) => ({ reply, ...lookOf(reply) }));
  const lines = looks.flatMap(({ reply: { id, isAuthor }, line }) => {
    if (!line) return [];
    const canTurn = atStake.includes(id) && Boolean(line.spends?.length) && (isAuthor || !game.user.isGM);
    return { ...line, id, shown: canTurn || line.isNews === true, canDelete: game.user.isGM };
  });
  return { lines, isHistory: looks.every(({ isHistory }) => isHistory) };
}
