import { everyone, gmsOnly } from "../../chat/audience";
import { type Card, post } from "../../chat/post";
import { authorOwnsActor } from "../../chat/replies";
import type { Target } from "../../documents/actor";
import { requireStanding, whyDown } from "../../documents/ledger";
import { icon } from "../../platform/assets";
import { Problem, typeName } from "../../platform/text";
import { requireIndividual, requirePresent } from "../../platform/world";
import { pay, wholeNumber } from "../../rules/core/refusal";
import { type Parcel, addTo, returnId, reversal, takeFromStack } from "../../rules/state/parcels";
import { targetAt } from "../../ui/lookup";
import { handsOf, onTheWay, packed, receive, refuse, repack, send, stateOf, turnAway } from "./parcels";
import { type Goods, goodsAt } from "./stacks";

/** Some of a stack, or credits where there is no `itemId`. */
export interface Lot {
  itemId?: string | undefined;
  amount: number;
}

export function canHold(actor: Target, item: Goods): boolean {
  return actor.isPerson() || !item.is("armour");
}

export function isFallen(actor: Target): boolean {
  const down = whyDown(actor);
  return down !== null && down !== "owesTest";
}

function parcelOf(id: string, giver: Target, taker: Target, { itemId, amount }: Lot): Parcel {
  if (giver.uuid === taker.uuid) throw new Problem("sameHands");
  for (const actor of [giver, taker]) {
    requirePresent(actor);
    requireIndividual(actor);
  }
  const ends = { id, kind: isFallen(giver) ? "loot" : "gift", from: giver.uuid, to: taker.uuid } as const;
  if (!itemId) {
    pay("credits", giver.system._source.credits, wholeNumber(amount, "credits", 1));
    addTo(taker.tableName, taker.system._source.credits, amount, "creditsHeld");
    return { ...ends, itemId: "", item: "", name: "", img: icon("gear"), quantity: 0, credits: amount };
  }
  const item = goodsAt(giver, itemId);
  if (!canHold(taker, item))
    throw new Problem("cannotHold", { name: taker.tableName, type: typeName("Item", item.type) });
  takeFromStack(item.name, item.system._source.quantity, amount);
  return { ...ends, ...packed(item, amount), credits: 0 };
}

function postParcel(parcel: Parcel, asked: boolean = false): Promise<Card<"handover">> {
  const about = [parcel.from, parcel.to].flatMap((uuid) => targetAt(uuid) ?? []);
  const audience = about.some((actor) => actor.hasPlayerOwner) ? everyone() : gmsOnly(false);
  return post("handover", { parcel, asked }, { speaker: targetAt(asked ? parcel.to : parcel.from), about, audience });
}

/** The card comes before the taker's half, so that it can offer Collect if that fails. */
async function dispatch(giver: Target, pack: (id: string) => Parcel): Promise<void> {
  const id = foundry.utils.randomID();
  const parcel = await send(giver, id, () => pack(id));
  if (!parcel) return;
  await postParcel(parcel);
  const taker = targetAt(parcel.to);
  if (taker?.isOwner) await receive(taker, parcel);
}

/** For a parcel that a card shows already. One that must wait gets its own, which outlives its giver. */
async function deliver(parcel: Parcel | null): Promise<void> {
  if (!parcel) return;
  const taker = targetAt(parcel.to);
  await (taker?.isOwner ? receive(taker, parcel) : postParcel(parcel));
}

/** Whichever side this user does not own, its owner confirms on the card. */
export async function handOver(giver: Target, taker: Target, lot: Lot): Promise<void> {
  if (giver.isOwner) return dispatch(giver, (id) => parcelOf(id, giver, taker, lot));
  taker.requireOwner();
  requireStanding(taker);
  if (!giver.isObserved && !isFallen(giver)) throw new Problem("notFallen", { name: giver.tableName });
  await postParcel(parcelOf(foundry.utils.randomID(), giver, taker, lot), true);
}

export function buy(buyer: Target, item: Goods): Promise<void> {
  const { uuid } = buyer;
  const json = JSON.stringify(game.items.fromCompendium(item));
  const goods = { ...packed(item, 1), itemId: "", item: json, credits: item.system.price };
  return dispatch(buyer, (id) => ({ ...goods, id, kind: "purchase", from: uuid, to: uuid }));
}

export type Step = "accept" | "decline" | "collect" | "undo";

/** The sender's own record, while there is a sender. */
function recorded(from: string, id: string): Parcel | undefined {
  const sender = targetAt(from);
  return sender ? handsOf(sender).outbox.find((each) => each.id === id) : undefined;
}

/** What this user can do with a card now. Its buttons and its commands both come from here. */
export function stepsOn(card: Card<"handover">): Partial<Record<Step, () => Promise<void>>> {
  const { parcel: shown, asked } = card.system;
  const { id, from, to, itemId, quantity, credits, kind } = shown;
  const [giver, taker, state] = [targetAt(from), targetAt(to), stateOf(shown, asked)];
  const parcel = recorded(from, id) ?? shown;
  if (!authorOwnsActor(card) || card.system.actor !== (asked ? to : from)) return {};
  if (state === "asked" && giver?.isOwner && taker) {
    const pack = (): Parcel => {
      if (stateOf(shown, asked) !== "asked") throw new Problem("handoverOver");
      return parcelOf(id, giver, taker, { itemId, amount: itemId ? quantity : credits });
    };
    return { accept: async () => deliver(await send(giver, id, pack)), decline: () => refuse(giver, id) };
  }
  if (state === "waiting" && taker?.isOwner) {
    const decline = async (): Promise<void> => deliver(await turnAway(taker, parcel));
    return { collect: () => receive(taker, parcel), ...(giver && kind !== "return" && { decline }) };
  }
  if (state === "done" && taker?.isOwner && giver && kind !== "return")
    return { undo: async () => deliver(await send(taker, returnId(id), () => repack(taker, parcel))) };
  const back = state === "stranded" ? reversal(parcel) : recorded(to, returnId(id));
  return back && state !== "undone" && giver?.isOwner ? { collect: () => receive(giver, back) } : {};
}

export function takeStep(card: Card<"handover">, step: Step): Promise<void> {
  const take = stepsOn(card)[step];
  if (!take) throw new Problem("handoverOver");
  return take();
}

/** For a parcel whose card was deleted, or never posted. */
export async function showParcel(giver: Target, id: string | undefined): Promise<void> {
  giver.requireOwner();
  const parcel = onTheWay(giver).find((each) => each.id === id);
  if (!parcel) throw new Problem("handoverOver");
  await postParcel(parcel);
}
