// A player offers goods, and a GM makes the sale. The seller keeps a mark of the answer, so an offer is answered once.
import { post, postWithSteps, requireVisible } from "../../chat/post";
import type { Target } from "../../documents/actor";
import { write } from "../../documents/write";
import type { Card, CardData } from "../../models/cards";
import { t, translatedName } from "../../platform/text";
import { requireGM, requireIndividual, requirePresent } from "../../platform/world";
import { salePrice, takeFromStack } from "../../rules/core/money";
import { wholeNumber } from "../../rules/core/refusal";
import { askAmount } from "../../ui/amount-dialog";
import type { Answers } from "../../ui/answers";
import { ask } from "../../ui/dialog";
import { numberField } from "../../ui/fields";
import { requireTarget } from "../../ui/lookup";
import { describe } from "./handover";
import { goodsAt, packed } from "./stacks";
import { requireUnanswered } from "./transfer";

function offerOf(seller: Target, itemId: string, quantity: number): CardData<"handover"> {
  const item = goodsAt(seller, itemId);
  takeFromStack(item.name, item.system._source.quantity, quantity);
  const goods = { ...describe(item), itemId, item: packed(item, quantity), quantity };
  const credits = salePrice(item.system.price, quantity);
  return { ...goods, kind: "offer", from: seller.uuid, to: seller.uuid, credits, offer: "" };
}

/** A GM sells at once, and may name the price. Anyone else's goods stay with them until a GM confirms. */
export async function sell(seller: Target, itemId: string, quantity: number, price?: number): Promise<void> {
  seller.requireOwner();
  requireIndividual(seller);
  if (!game.user.isGM) {
    await post("handover", offerOf(seller, itemId, quantity), { speaker: seller, mustAct: [seller] });
    return;
  }
  const draft = (): CardData<"handover"> => {
    const offer = offerOf(seller, itemId, quantity);
    return { ...offer, kind: "sale", credits: wholeNumber(price ?? offer.credits, "price", 0) };
  };
  await postWithSteps("handover", [seller], draft, {
    speaker: seller,
    exception: seller.hasPlayerOwner ? undefined : "gmOnly",
  });
}

export function askSale(seller: Target, itemId: string = ""): Promise<unknown> {
  const { label: name, system } = goodsAt(seller, itemId);
  const quantity = (answers: Answers<string>): number => (answers.has("amount") ? answers.required("amount") : 1);
  return ask<void, string>({
    title: t("Books.sellItem", { name }),
    verb: t("Books.sell"),
    lead: () => {
      const held = goodsAt(seller, itemId).system.quantity;
      return held === 1 ? "" : t("Goods.holds", { name: seller.tableName, held });
    },
    requires: () => requirePresent(seller),
    fields: [
      ...(system.quantity === 1 ? [] : [numberField("amount", t("Goods.howMany"), 1, { min: 1, autofocus: true })]),
      ...(game.user.isGM ? [numberField("price", t("Books.otherPrice"), null, { min: 0 })] : []),
    ],
    preview: (answers) => {
      const { credits } = offerOf(seller, itemId, quantity(answers));
      const lines = [t("Books.half", { credits }), ...(game.user.isGM ? [] : [t("Books.gmConfirms")])];
      return { template: "dialogs/lines", view: { lines } };
    },
    answer: (answers) => sell(seller, itemId, quantity(answers), answers.number("price") ?? undefined),
  });
}

function sellerOn(offer: Card<"handover">): Target {
  requireVisible(offer);
  const seller = requireTarget(offer.system.from);
  requireUnanswered(seller, offer.id);
  return seller;
}

export async function confirmSale(offer: Card<"handover">, price: number = offer.system.credits): Promise<void> {
  requireGM();
  const [seller, { from, itemId, item, name, img, quantity }] = [sellerOn(offer), offer.system];
  const credits = wholeNumber(price, "price", 0);
  const sale = { kind: "sale", from, to: from, itemId, item, name, img, quantity, credits, offer: offer.id } as const;
  await postWithSteps("handover", [seller], () => sale, { speaker: seller, replyTo: offer });
}

export function askPrice(offer: Card<"handover">): Promise<unknown> {
  return askAmount({
    title: t("Books.sellItem", { name: translatedName(offer.system.name) }),
    verb: t("Common.confirm"),
    label: t("Books.price"),
    requires: () => sellerOn(offer),
    value: offer.system.credits,
    min: 0,
    use: (price) => confirmSale(offer, price),
  });
}

export async function declineOffer(offer: Card<"handover">): Promise<void> {
  const seller = sellerOn(offer);
  await seller.exclusively(() => write(sellerOn(offer), { steps: { [offer.id]: { state: "declined" } } }));
}
