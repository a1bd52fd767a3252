import { postWithSteps } from "../../chat/post";
import type { Target } from "../../documents/actor";
import { isFallen, requireAble } from "../../documents/ledger";
import { openWork } from "../../documents/steps";
import { type CardData, isCard } from "../../models/cards";
import { icon } from "../../platform/assets";
import { Problem } from "../../platform/text";
import { requireIndividual } from "../../platform/world";
import { addTo, takeFromStack } from "../../rules/core/money";
import { pay, wholeNumber } from "../../rules/core/refusal";
import { type Goods, goodsAt, packed } from "./stacks";

/** Some of a stack, or credits where there is no `itemId`. */
export interface Lot {
  itemId?: string | undefined;
  amount: number;
}

export function describe(item: Goods): Pick<CardData<"handover">, "name" | "img"> {
  return { name: item.name, img: item.img ?? icon("gear") };
}

export function isAskedAlready(giver: Target, taker: Target, itemId: string): boolean {
  return openWork().some(([card, { state, due }]) => {
    if (!isCard(card, "handover") || state !== "waiting" || due[0] !== 0) return false;
    return card.system.from === giver.uuid && card.system.to === taker.uuid && card.system.itemId === itemId;
  });
}

function transferOf(giver: Target, taker: Target, { itemId = "", amount }: Lot): CardData<"handover"> {
  if (!giver.isOwner && isAskedAlready(giver, taker, itemId)) throw new Problem("askedAlready");
  const ends = {
    kind: isFallen(giver) ? "loot" : "gift",
    from: giver.uuid,
    to: taker.uuid,
    itemId,
    offer: "",
  } as const;
  if (!itemId) {
    pay("credits", giver.system._source.credits, wholeNumber(amount, "credits", 1));
    addTo(taker.tableName, taker.system._source.credits, amount, "creditsHeld");
    return { ...ends, item: "", name: "", img: icon("gear"), quantity: 0, credits: amount };
  }
  const item = goodsAt(giver, itemId);
  takeFromStack(item.name, item.system._source.quantity, amount);
  return { ...ends, ...describe(item), item: packed(item, amount), quantity: amount, credits: 0 };
}

/** Whichever side this user does not own, its owner confirms on the card. */
export async function handOver(giver: Target, taker: Target, lot: Lot): Promise<void> {
  const sides = [giver, taker];
  if (giver.uuid === taker.uuid) throw new Problem("sameHands");
  sides.forEach(requireIndividual);
  if (!giver.isOwner) {
    taker.requireOwner();
    requireAble(taker);
    if (!giver.isObserved && !isFallen(giver)) throw new Problem("notFallen", { name: giver.tableName });
  }
  await postWithSteps("handover", sides, () => transferOf(giver, taker, lot), {
    speaker: giver.isOwner ? giver : taker,
    about: sides,
    mustAct: sides.filter(({ isOwner }) => !isOwner),
    exception: sides.some(({ hasPlayerOwner }) => hasPlayerOwner) ? undefined : "gmOnly",
  });
}

export async function buy(buyer: Target, item: Goods): Promise<void> {
  buyer.requireOwner();
  requireIndividual(buyer);
  const goods = { ...describe(item), itemId: "", item: JSON.stringify(game.items.fromCompendium(item)), quantity: 1 };
  const purchase = {
    ...goods,
    kind: "purchase",
    offer: "",
    from: buyer.uuid,
    to: buyer.uuid,
    credits: item.system.price,
  } as const;
  await postWithSteps("handover", [buyer], () => purchase, {
    speaker: buyer,
    exception: buyer.hasPlayerOwner ? undefined : "gmOnly",
  });
}
