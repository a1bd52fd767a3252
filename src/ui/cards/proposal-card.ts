import type { Card } from "../../documents/messages";
import { confirmTap, owedTo, placeOf, takingOf, collect } from "../../documents/places";
import { type Priced, approve, decline, rulingOn } from "../../documents/spends";
import { icon } from "../../platform/assets";
import { Problem, t } from "../../platform/text";
import { actorAt } from "../../platform/world";
import { type Tap, isTap } from "../../rules/divine/places";
import { askAmount } from "../dialogs/amount";
import { confirmed, yieldName } from "../dialogs/tap-warning";
import type { Face } from "./face";

type Proposal = Card<"proposal">;

function pricedView(card: Proposal, kind: Priced): object {
  const ruling = rulingOn(card)?.system;
  const state = !ruling ? "waiting" : ruling.kind === "decline" ? "declined" : "paid";
  return {
    img: icon("quality"),
    title: t(`Drama.${kind}.name`),
    quote: card.system.text,
    state: t(`Proposal.${state}`, { price: ruling?.amount ?? 0 }),
    verb: !ruling && game.user.isGM && t("Proposal.price"),
  };
}

function tapView(card: Proposal, tap: Tap): object {
  const { text: name, essence, actor } = card.system;
  const place = placeOf(card);
  const taking = place && takingOf(place, card.id);
  const common = { img: icon("place"), title: t(`Tap.${tap}`), text: t(`Place.asks.${tap}`, { name, essence }) };
  if (!taking) {
    const state = rulingOn(card) ? t("Proposal.declined") : place ? "" : t("Card.gone");
    return { ...common, state: state || t("Proposal.waiting"), verb: !state && game.user.isGM && t("Common.confirm") };
  }
  const owed = owedTo(taking);
  const gain =
    place.isObserved || actorAt(actor)?.isObserved
      ? t("Place.yields", { gain: yieldName(tap, taking) })
      : t("Proposal.done");
  return {
    ...common,
    state: owed ? `${gain} ${t("Place.owed", { name: owed.tableName })}` : gain,
    canCollect: owed?.isOwner,
  };
}

async function accept(card: Proposal): Promise<void> {
  const { kind, essence } = card.system;
  if (isTap(kind)) {
    const place = placeOf(card);
    if (!place) throw new Problem("actorGone");
    if (takingOf(place, card.id) || (await confirmed(place, kind, essence))) await confirmTap(card);
    return;
  }
  await askAmount({
    title: t(`Drama.${kind}.name`),
    label: t("Proposal.priceLabel"),
    verb: t("Proposal.approve"),
    min: 0,
    use: (price) => approve(card, kind, price),
  });
}

export const proposalFace: Face<"proposal"> = {
  view: (card) => (isTap(card.system.kind) ? tapView(card, card.system.kind) : pricedView(card, card.system.kind)),
  names: ({ system }) => [system.place],
  commands: {
    accept,
    decline,
    collect: (card) => {
      const place = placeOf(card);
      const taking = place && takingOf(place, card.id);
      return taking && collect(taking);
    },
  },
};
