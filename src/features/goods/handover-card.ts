import { nameOn } from "../../chat/names";
import type { Look, Renderer } from "../../chat/renderer";
import { type ProgressView, STEP_COMMANDS, progressView } from "../../chat/steps-view";
import { isOver, workOn } from "../../documents/plans";
import type { Card, CardData } from "../../models/cards";
import { t, translatedName } from "../../platform/text";

interface HandoverView {
  img: string;
  title: string;
  text: string;
  progress: ProgressView;
  settled: boolean;
}

function contentsOf({ name: stored, quantity, credits }: CardData<"handover">): string {
  const name = translatedName(stored);
  if (!name) return t("Goods.credits", { credits });
  return quantity > 1 ? t("Goods.several", { name, quantity }) : name;
}

function look(card: Card<"handover">): Look<HandoverView> {
  const [{ kind, from, to, img, credits }, work] = [card.system, workOn(card)];
  const names = { giver: nameOn(card, from, t("Card.someone")), taker: nameOn(card, to, t("Card.someone")) };
  const [first] = work.steps;
  const isAsked = kind !== "purchase" && card.system.actor === to && (!first?.mark || first.mark === "declined");
  const waiting = isAsked
    ? { state: t("Goods.state.asked", names), verb: t("Common.confirm") }
    : { state: t("Goods.state.waiting", names), verb: t("Goods.collect") };
  const view = {
    img,
    title: contentsOf(card.system),
    text: t(`Goods.kind.${isAsked ? "asked" : kind}`, { ...names, credits }),
    progress: progressView(work, waiting),
    settled: isOver(work),
  };
  return { template: "cards/handover", view };
}

export const handoverRenderer: Renderer<"handover"> = { type: "handover", look, commands: STEP_COMMANDS };
