// The uses of Drama that the GM puts a price on.
import { audienceAbout } from "../../chat/audience";
import { type Card, announce, personOf, post } from "../../chat/post";
import { requireOpen, rulingOn } from "../../chat/replies";
import type { Person } from "../../documents/actor";
import { isDead, ledgerBill, ledgerOf, requireAlive } from "../../documents/ledger";
import { holding } from "../../documents/queue";
import { unmark } from "../../documents/statuses";
import { payFor } from "../../documents/write";
import { FALL_EFFECTS } from "../../models/person";
import { settings } from "../../platform/settings";
import { Problem } from "../../platform/text";
import { actorAt, requireGM } from "../../platform/world";
import { type DramaUse, isOffered, spendDrama } from "../../rules/core/drama";
import { keysOf } from "../../rules/core/keys";
import { Refusal } from "../../rules/core/refusal";
import { returnToLife } from "../../rules/state/ledger";
import { findReceipt, isForgotten, keep } from "../../rules/state/receipts";
import { isTaken } from "../divine";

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
    return post(
      "proposal",
      { kind, text: text.trim(), place: "", essence: 0 },
      { speaker: actor, audience: audienceAbout(actor) },
    );
  });
}

export type ProposalStanding = { state: "waiting" | "declined" | "tooOld" } | { state: "paid"; price: number };

/** The payment's receipt keeps it closed, even once the GM's message has been deleted. */
export function standingOf(card: Card<"proposal">): ProposalStanding {
  const [actor, ruling] = [actorAt(card.system.actor), rulingOn(card)?.system];
  const paid = actor?.isPerson() ? findReceipt(actor.system, "payment", card.id) : undefined;
  if (paid || ruling?.kind === "price") return { state: "paid", price: paid?.drama ?? ruling?.amount ?? 0 };
  if (ruling) return { state: "declined" };
  return { state: actor?.isPerson() && isForgotten(actor.system, card.timestamp) ? "tooOld" : "waiting" };
}

/** The GM's client writes both the price and the payment. */
export function approve(card: Card<"proposal">, use: Priced, price: number): Promise<void> {
  requireGM();
  const actor = personOf(card);
  return actor.exclusively(async () => {
    requireOpen(card);
    if (standingOf(card).state !== "waiting") throw new Problem("alreadyRuled");
    requireSuits(actor, use);
    const ledger = ledgerOf(actor);
    const drama = spendDrama(ledger.drama, { use, price }, settings());
    const paid = keep({ ...ledger, drama }, { type: "payment", id: card.id, posted: card.timestamp, drama: price });
    const returns = use === "backFromTheDead";
    await payFor([ledgerBill(actor, returns ? returnToLife(paid) : paid)], () =>
      announce("price", actor, { replyTo: card, amount: price }),
    );
    if (returns) for (const status of keysOf(FALL_EFFECTS)) await unmark(actor, status);
  });
}

export function decline(card: Card<"proposal">): Promise<void> {
  requireGM();
  const actor = personOf(card);
  // A place's yield is recorded while the place is held, so a refusal waits for both.
  return holding([actor.uuid, card.system.place].filter(Boolean), async () => {
    if (standingOf(card).state === "waiting" && !isTaken(card)) await announce("decline", actor, { replyTo: card });
  });
}
