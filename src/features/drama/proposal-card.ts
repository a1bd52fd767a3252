import type { Face, Look } from "../../chat/face";
import { type Card, personOf } from "../../chat/post";
import { requireOpen } from "../../chat/replies";
import { icon } from "../../platform/assets";
import { t } from "../../platform/text";
import { isTap } from "../../rules/divine/places";
import { askAmount } from "../../ui/amount-dialog";
import { type ProposalView, acceptTap, collectOn, tapView } from "../divine";
import { type Priced, approve, decline, standingOf } from "./proposals";

type Proposal = Card<"proposal">;

function pricedView(card: Proposal, kind: Priced): ProposalView {
  const standing = standingOf(card);
  return {
    img: icon("quality"),
    title: t(`Drama.${kind}.name`),
    quote: card.system.text,
    state: t(`Proposal.${standing.state}`, { price: "price" in standing ? standing.price : 0 }),
    verb: standing.state === "waiting" && game.user.isGM && t("Proposal.price"),
    isOpen: standing.state === "waiting",
  };
}

function look(card: Proposal): Look<ProposalView & { settled: boolean }> {
  const { kind, actor, place } = card.system;
  const view = isTap(kind) ? tapView(card, kind) : pricedView(card, kind);
  return {
    template: "cards/proposal",
    view: { ...view, settled: !view.isOpen && !view.canCollect },
    names: [place],
    waitsOn: view.isOpen ? [actor, place].filter(Boolean) : [],
  };
}

function accept(card: Proposal): Promise<unknown> {
  const { kind } = card.system;
  if (isTap(kind)) return acceptTap(card, kind);
  return askAmount({
    title: t(`Drama.${kind}.name`),
    label: t("Proposal.priceLabel"),
    verb: t("Proposal.approve"),
    min: 0,
    requires: () => {
      requireOpen(card);
      personOf(card);
    },
    use: (price) => approve(card, kind, price),
  });
}

export const proposalFace: Face<"proposal"> = {
  type: "proposal",
  look,
  commands: { accept, decline, collect: collectOn },
};
