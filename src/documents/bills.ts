// What it costs to post a card: rounds, Drama, Luck. The card lists its bills, and paying each is one of its steps.
import { parsed } from "../platform/schema";
import type { Receipt } from "../rules/state/receipts";
import { type Change, type Pending, merged } from "./change";
import type { Step } from "./plans";
import { type ChangesTo, differences } from "./write";

export interface Bill {
  actor: Actor.Implementation;
  change: Change;
}

export interface StoredBill {
  actor: string;
  change: string;
}

export function bill<Subject extends Actor.Implementation>(
  actor: Subject,
  fields: NoInfer<ChangesTo<Subject>>,
  ...pending: Pending[]
): Bill {
  return { actor, change: { fields, pending } };
}

function receiptsOf(actor: Actor.Implementation): readonly Receipt[] {
  return actor.isTarget() ? actor.system.receipts : [];
}

/** A receipt that the bill leaves alone is stored as its id, or every card would hold a copy of them all. */
type Packed = Omit<Change, "fields"> & { fields: { receipts?: (Receipt | string)[] } };

function pack(actor: Actor.Implementation, { fields, pending }: Change): Packed {
  const changed: Packed["fields"] = Object.fromEntries(differences(actor, fields));
  const kept = new Set(receiptsOf(actor).map((receipt) => JSON.stringify(receipt)));
  const receipts = changed.receipts?.map((each) =>
    typeof each !== "string" && kept.has(JSON.stringify(each)) ? each.id : each,
  );
  return { fields: { ...changed, ...(receipts && { receipts }) }, pending };
}

/** One for each actor, and none that would change nothing. */
export function storeBills(bills: readonly Bill[]): StoredBill[] {
  return [...Map.groupBy(bills, ({ actor }) => actor)].flatMap(([actor, own]) => {
    const packed = pack(actor, merged(...own.map((each) => each.change)));
    const isFree = Object.keys(packed.fields).length + packed.pending.length === 0;
    return isFree ? [] : { actor: actor.uuid, change: JSON.stringify(packed) };
  });
}

/** A bill holds the new figures. They are still right when it is paid late, since nothing locks the actor before that. */
export function payingStep(stored: StoredBill): Step {
  return {
    actor: stored.actor,
    take: (actor) => {
      const { fields, pending } = parsed<Packed>(stored.change);
      const receipts = fields.receipts?.flatMap((each) =>
        typeof each === "string" ? (receiptsOf(actor).find(({ id }) => id === each) ?? []) : each,
      );
      return { fields: { ...fields, receipts }, pending };
    },
  };
}
