// A proposal card that asks to tap a Place of Power.
import { nameOn } from "../../chat/audience";
import type { Card } from "../../chat/post";
import { rulingOn } from "../../chat/replies";
import { icon } from "../../platform/assets";
import { Problem, t } from "../../platform/text";
import { actorAt } from "../../platform/world";
import type { Tap, Yield } from "../../rules/divine/places";
import { findReceipt } from "../../rules/state/receipts";
import { collect, confirmTap, owedTo, placeOf, takingOf } from "./places";
import { confirmed, yieldName } from "./tap-warning";

export interface ProposalView {
  img: string;
  title: string;
  quote?: string;
  text?: string;
  state: string;
  /** The label of the GM's button. */
  verb?: string | false;
  canCollect?: boolean;
  isOpen: boolean;
}

/** From the place, or else from the taker, since a place that was ripped is often deleted. */
function gainOf(card: Card<"proposal">): Yield | undefined {
  const [place, taker] = [placeOf(card), actorAt(card.system.actor)];
  return (
    (place && takingOf(place, card.id)) ??
    (taker?.isPerson() ? findReceipt(taker.system, "transfer", card.id) : undefined)
  );
}

export function isTaken(card: Card<"proposal">): boolean {
  const taker = actorAt(card.system.actor);
  return gainOf(card) !== undefined || (taker?.isPerson() === true && taker.system.collected.includes(card.id));
}

export function tapView(card: Card<"proposal">, tap: Tap): ProposalView {
  const { text, essence, actor } = card.system;
  const name = nameOn(card, card.system.place, text);
  const place = placeOf(card);
  const common = { img: icon("place"), title: t(`Tap.${tap}`), text: t(`Place.asks.${tap}`, { name, essence }) };
  if (!isTaken(card)) {
    const closed = rulingOn(card) ? t("Proposal.declined") : place ? "" : t("Card.gone");
    return {
      ...common,
      state: closed || t("Proposal.waiting"),
      verb: !closed && game.user.isGM && t("Common.confirm"),
      isOpen: !closed,
    };
  }
  const [gain, taking] = [gainOf(card), place && takingOf(place, card.id)];
  const owed = taking && owedTo(taking);
  const known = gain && (place?.isObserved || actorAt(actor)?.isObserved);
  const state = known ? t("Place.yields", { gain: yieldName(tap, gain) }) : t("Proposal.done");
  return {
    ...common,
    state: owed ? `${state} ${t("Place.owed", { name: owed.tableName })}` : state,
    canCollect: owed?.isOwner,
    isOpen: Boolean(owed),
  };
}

export async function acceptTap(card: Card<"proposal">, tap: Tap): Promise<void> {
  const place = placeOf(card);
  if (!place) throw new Problem("actorGone");
  if (takingOf(place, card.id) || (await confirmed(place, tap, card.system.essence))) await confirmTap(card);
}

export async function collectOn(card: Card<"proposal">): Promise<void> {
  const place = placeOf(card);
  const taking = place && takingOf(place, card.id);
  if (taking) await collect(taking);
}
