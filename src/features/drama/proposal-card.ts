import type { Renderer, Look } from "../../chat/renderer";
import { personOf } from "../../chat/post";
import { STEP_COMMANDS } from "../../chat/steps-view";
import type { Card } from "../../models/cards";
import { icon } from "../../platform/assets";
import { t } from "../../platform/text";
import { isTap } from "../../rules/divine/places";
import { askAmount } from "../../ui/amount-dialog";
import { type ProposalView, acceptTap, tapView } from "../divine";
import { type Priced, approve, decline, requireOpen, verdictOn } from "./proposals";

type Proposal = Card<"proposal">;

function pricedView(card: Proposal, kind: Priced): ProposalView {
  const verdict = verdictOn(card);
  return {
    img: icon("quality"),
    title: t(`Drama.${kind}.name`),
    quote: card.system.text,
    state: t(`Proposal.${verdict.state}`, { price: "price" in verdict ? verdict.price : 0 }),
    verb: verdict.state === "waiting" && game.user.isGM && t("Proposal.price"),
    isOpen: verdict.state === "waiting",
  };
}

function look(card: Proposal): Look<ProposalView & { settled: boolean }> {
  const { kind } = card.system;
  const view = isTap(kind) ? tapView(card, kind) : pricedView(card, kind);
  return {
    template: "cards/proposal",
    view: { ...view, settled: !view.isOpen },
    isHistory: !view.isOpen,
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

export const proposalRenderer: Renderer<"proposal"> = {
  type: "proposal",
  look,
  commands: {
    ...STEP_COMMANDS,
    accept,
    decline: (card, click) => (isTap(card.system.kind) ? STEP_COMMANDS.declineStep?.(card, click) : decline(card)),
  },
};
