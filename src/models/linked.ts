import { type Schema, flag, group, list, text } from "./fields";
import { cardStepsSchema } from "./steps";

/** The fields that every card has. `actor` is the UUID of whom it is about. `card` is the id of the message that it answers. */
export const linked = () =>
  ({
    actor: text(),
    card: text(),
    /** Everyone whom it names. Each reader is given a name from these, by src/chat/names.ts. */
    mentions: list(group({ actorUuid: text(), tokenUuid: text(), name: text(), hidden: flag() })),
    ...cardStepsSchema(),
  }) satisfies Schema;
