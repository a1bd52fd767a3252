import { nameOn } from "../../chat/names";
import type { Look, Renderer } from "../../chat/renderer";
import { type ProgressView, STEP_COMMANDS, progressView, refusalOf } from "../../chat/steps-view";
import { isOver, workOn } from "../../documents/plans";
import type { Card, CardData } from "../../models/cards";
import { t, translatedName } from "../../platform/text";
import { targetAt } from "../../ui/lookup";
import { askPrice, confirmSale, declineOffer } from "./selling";
import { selling } from "./transfer";

interface HandoverView {
  img: string;
  title: string;
  text: string;
  progress: ProgressView;
  /** The buttons of an offer that has no answer yet. */
  offer: { canConfirm: boolean; decline: string } | null;
  settled: boolean;
}

function contentsOf({ kind, name: stored, quantity, credits }: CardData<"handover">): string {
  const name = translatedName(stored);
  if (!name || kind === "bill") return t("Goods.credits", { credits });
  return quantity > 1 ? t("Goods.several", { name, quantity }) : name;
}

function offerView(card: Card<"handover">): Pick<HandoverView, "progress" | "offer" | "settled"> {
  const seller = targetAt(card.system.from);
  const answer = seller ? seller.system.steps[card.id]?.state : "gone";
  const canDecline = !answer && seller?.isOwner === true;
  const reason = seller && canDecline ? refusalOf(() => selling(seller, card.system)) : "";
  const state = answer === "done" ? t("Books.sold") : answer ? t(`Steps.${answer}`) : t("Proposal.waiting");
  return {
    progress: { state, reason, verb: false, canDecline: false, canUndo: false },
    offer: canDecline
      ? { canConfirm: game.user.isGM && !reason, decline: t(game.user.isGM ? "Proposal.decline" : "Books.withdraw") }
      : null,
    settled: answer !== undefined,
  };
}

function look(card: Card<"handover">): Look<HandoverView> {
  const [{ kind, from, to, img, credits, name }, work] = [card.system, workOn(card)];
  const names = { giver: nameOn(card, from, t("Card.someone")), taker: nameOn(card, to, t("Card.someone")) };
  const [first] = work.steps;
  const isAsked = from !== to && card.system.actor === to && (!first?.mark || first.mark === "declined");
  const waiting = isAsked
    ? {
        state: t(targetAt(from)?.hasPlayerOwner ? "Goods.state.asked" : "Proposal.waiting", names),
        verb: t("Common.confirm"),
      }
    : { state: t("Goods.state.waiting", names), verb: t("Goods.collect") };
  const view = {
    img,
    title: contentsOf(card.system),
    text: t(`Goods.kind.${isAsked ? "asked" : kind}`, { ...names, credits, name }),
    progress: progressView(work, waiting),
    offer: null,
    settled: isOver(work),
    ...(kind === "offer" && offerView(card)),
  };
  return { template: "cards/handover", view };
}

export const handoverRenderer: Renderer<"handover"> = {
  type: "handover",
  look,
  commands: { ...STEP_COMMANDS, confirmSale: (card) => confirmSale(card), changePrice: askPrice, declineOffer },
};
