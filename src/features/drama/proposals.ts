// The uses of Drama that the GM puts a price on.
import { announce, personOf, post, requireVisible } from "../../chat/post";
import { notesOn } from "../../chat/replies";
import type { Person } from "../../documents/actor";
import { bill } from "../../documents/bills";
import { removals } from "../../documents/effects";
import { isDead, ledgerBill, ledgerOf, requireAlive } from "../../documents/ledger";
import { authorOwnsActor } from "../../documents/owners";
import { marksOf } from "../../documents/plans";
import { handMarks } from "../../documents/statuses";
import type { Card } from "../../models/cards";
import { FALL_EFFECTS } from "../../models/person";
import { settings } from "../../platform/settings";
import { Problem } from "../../platform/text";
import { actorAt, requireGM } from "../../platform/world";
import { type DramaUse, isOffered, spendDrama } from "../../rules/core/drama";
import { keysOf } from "../../rules/core/keys";
import { Refusal } from "../../rules/core/refusal";
import { returnToLife } from "../../rules/state/ledger";

export type Priced = "plotTwist" | "backFromTheDead";

export const LONGEST_TWIST = 1000;

/** The dead have Back From the Dead, and nothing else. */
export function suitsState(actor: Person, use: DramaUse): boolean {
  return isDead(actor) === (use === "backFromTheDead");
}

function requireSuits(actor: Person, use: Priced): void {
  if (suitsState(actor, use)) return;
  requireAlive(actor);
  throw new Problem("notDead", { name: actor.tableName });
}

/** Nothing is paid until the GM names a price. */
export function propose(actor: Person, kind: Priced, text: string): Promise<Card<"proposal">> {
  return actor.exclusively(() => {
    if (!isOffered(kind, settings())) throw new Refusal("disabled");
    requireSuits(actor, kind);
    if (kind === "plotTwist" && !text.trim()) throw new Problem("noTwist");
    if (text.length > LONGEST_TWIST) throw new Problem("longTwist", { max: LONGEST_TWIST });
    return post("proposal", { kind, text: text.trim(), place: "", essence: 0 }, { speaker: actor, mustAct: [actor] });
  });
}

export type Verdict = { state: "waiting" | "declined" } | { state: "paid"; price: number };

/** The actor's mark keeps it closed once the GM's message is deleted, and that message once the actor is. */
export function verdictOn(card: Card<"proposal">): Verdict {
  const [mark, ruling] = [marksOf(actorAt(card.system.actor))[card.id], notesOn(card, "price", "decline")[0]?.system];
  if (mark?.state === "done" || ruling?.kind === "price")
    return { state: "paid", price: Number(mark?.facts?.price ?? ruling?.amount ?? 0) };
  return { state: mark || ruling ? "declined" : "waiting" };
}

export function requireOpen(card: Card<"proposal">): void {
  requireVisible(card);
  if (verdictOn(card).state !== "waiting") throw new Problem("alreadyRuled");
  if (!authorOwnsActor(card)) throw new Problem("forged");
}

/** The GM's client writes both the price and the payment. */
export function approve(card: Card<"proposal">, use: Priced, price: number): Promise<void> {
  requireGM();
  const actor = personOf(card);
  return actor.exclusively(async () => {
    requireOpen(card);

    requireSuits(actor, use);
    const ledger = ledgerOf(actor);
    const drama = spendDrama(ledger.drama, { use, price }, settings());
    const returns = use === "backFromTheDead";
    const paid = { ...ledger, drama };
    const marks = returns ? keysOf(FALL_EFFECTS).flatMap((status) => handMarks(actor, status)) : [];
    const closing = bill(actor, { steps: { [card.id]: { state: "done", facts: { price } } } }, ...removals(marks));
    const bills = [ledgerBill(actor, returns ? returnToLife(paid) : paid), closing];
    await announce("price", actor, { replyTo: card, mustAct: [actor], amount: price, bills });
  });
}

export function decline(card: Card<"proposal">): Promise<void> {
  requireGM();
  const actor = personOf(card);
  return actor.exclusively(async () => {
    if (verdictOn(card).state !== "waiting") return;
    const bills = [bill(actor, { steps: { [card.id]: { state: "declined" } } })];
    await announce("decline", actor, { replyTo: card, mustAct: [actor], bills });
  });
}
