import { type Schema, flag, group, list, maybeWhole, text } from "./fields";
import { cardStepsSchema } from "./steps";

/** Whom a card, or one attack of a volley, is about. `actor` is a UUID. */
export const subjects = () =>
  ({
    actor: text(),
    /** Everyone whom it names. Each reader is given a name from these, by src/chat/names.ts. */
    mentions: list(group({ actorUuid: text(), tokenUuid: text(), name: text(), hidden: flag() })),
  }) satisfies Schema;

/** The fields that every card has. */
export const linked = () =>
  ({
    ...subjects(),
    /** The id of the message that it answers. */
    card: text(),
    /** Which attack it answers, from 0, where that message is a volley. */
    part: maybeWhole(),
    ...cardStepsSchema(),
  }) satisfies Schema;
