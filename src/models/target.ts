import { type LossPool, lossAt } from "../rules/core/pools";
import { SKINS } from "../rules/core/skins";
import { lineList } from "./books";
import { type Schema, choice, flag, group, list, maybeWhole, prose, tally, text, whole } from "./fields";
import { withOld } from "./migrations";
import { receiptField } from "./receipts";
import { stepsSchema } from "./steps";

export const actorSchema = () =>
  ({
    /** False only on a blank actor that has yet to be given its token settings and skills. */
    started: flag(),
    /** All that a limited viewer reads. */
    description: prose(),
    notes: prose(),
    /** Blank follows the rule set and divinity. */
    skin: choice(["", ...SKINS]),
    /** Who has owned it, and the time of their last message as an owner. What they posted for it until then still counts. */
    formerOwners: list(group({ user: text(), until: tally() })),
    ...withOld(stepsSchema()),
  }) satisfies Schema;

/**
 * What is lost is what is kept, so that what is left follows the maximum. `value` is for token bars and macros to write:
 * the actor turns it into a loss, and stores null.
 */
export const lossSchema = () => ({ value: maybeWhole(), lost: tally() }) satisfies Schema;

/** A stored value wins, since it has yet to be turned into a loss. */
export function lossOf(pool: LossPool, { value, lost }: { value: number | null; lost: number }, max: number): number {
  return value === null ? lost : lossAt(pool, value, max);
}

/** What every actor that can be hit keeps. */
export const targetSchema = () =>
  ({
    ...actorSchema(),
    credits: whole(),
    /** The latest changes to the credits, the oldest first. */
    books: lineList(),
    receipts: list(receiptField()),
  }) satisfies Schema;
