// The writes of a handover. Each can fail or be repeated, and nothing is doubled or lost.
import type { Target } from "../../documents/actor";
import { write } from "../../documents/write";
import { icon } from "../../platform/assets";
import { itemData } from "../../platform/compendia";
import { Problem } from "../../platform/text";
import { pay } from "../../rules/core/refusal";
import {
  type Hands,
  type Parcel,
  type ParcelState,
  addTo,
  hasReceived,
  hasSent,
  parcelState,
  reversal,
  stamp,
  takeFromStack,
} from "../../rules/state/parcels";
import { targetAt } from "../../ui/lookup";
import { type Goods, changed, dataOf, goodsAt, goodsOf, isLike, stow, unstow } from "./stacks";

export function handsOf(actor: Target): Hands {
  const goods = goodsOf(actor);
  return {
    stamps: [...actor.system.stamps, ...goods.flatMap(({ system }) => system.stamps)],
    // A duplicate or a token inherits parcels that are not its own.
    outbox: actor.system.outbox.filter(({ from }) => from === actor.uuid),
    itemIds: goods.map(({ id }) => id ?? ""),
  };
}

export function stateOf({ id, from, to }: Parcel, asked: boolean = false): ParcelState {
  const [giver, taker] = [targetAt(from), targetAt(to)];
  return parcelState(id, giver && handsOf(giver), taker && handsOf(taker), asked);
}

/** What has left this actor and has yet to arrive. */
export function onTheWay(actor: Target): Parcel[] {
  const hands = handsOf(actor);
  return hands.outbox.filter(
    (parcel) => hasSent(hands, parcel.id) && ["waiting", "stranded"].includes(stateOf(parcel)),
  );
}

/** Copies the stamps from items, which may leave, and strikes out the parcels that arrived or never left. */
function books(actor: Target, ...more: string[]): { stamps: string[]; outbox: Parcel[] } {
  const hands = handsOf(actor);
  const sent = hands.outbox.filter(({ id }) => hasSent(hands, id)).map(({ id }) => stamp(id, "out"));
  return { stamps: [...new Set([...hands.stamps, ...sent, ...more])], outbox: onTheWay(actor) };
}

export function tidy(actor: Target): Promise<void> {
  return actor.exclusively(() => write(actor, books(actor)));
}

/** The giver's half. `pack` reads the giver as they are now. Null if it had been sent already. */
export function send(giver: Target, id: string, pack: () => Parcel): Promise<Parcel | null> {
  return giver.exclusively(async () => {
    if (hasSent(handsOf(giver), id)) return null;
    const parcel = pack();
    const item = parcel.itemId ? goodsAt(giver, parcel.itemId) : null;
    if (item) takeFromStack(item.name, item.system._source.quantity, parcel.quantity);
    const credits = pay("credits", giver.system._source.credits, item ? 0 : parcel.credits);
    const { stamps, outbox } = books(giver);
    await write(giver, { credits, stamps, outbox: [...outbox, parcel] });
    if (!item) return parcel;
    try {
      await unstow(giver, item, parcel.quantity, stamp(id, "out"));
    } catch (error) {
      // If this fails too, the next handover strikes the parcel out.
      await write(giver, books(giver)).catch(() => undefined);
      throw error;
    }
    return parcel;
  });
}

/** Handed-over armour arrives unworn, and Rare loot costs no points. What is bought or given back is as it was. */
function arriving({ kind, item }: Parcel): string {
  if (kind === "return" || kind === "purchase") return item;
  const data = itemData(item);
  const isLoot = kind === "loot" && Number(foundry.utils.getProperty(data, "system.rare")) > 0;
  const changes = { ...(data.type === "armour" && { "system.worn": false }), ...(isLoot && { "system.loot": true }) };
  return JSON.stringify(changed(item, changes));
}

/** The taker's half. */
export function receive(taker: Target, parcel: Parcel): Promise<void> {
  return taker.exclusively(async () => {
    if (hasReceived(handsOf(taker), parcel.id)) return;
    const mark = stamp(parcel.id, "in");
    if (parcel.item) await stow(taker, arriving(parcel), parcel.quantity, [mark]);
    const credits = addTo(
      taker.tableName,
      taker.system._source.credits,
      parcel.item ? 0 : parcel.credits,
      "creditsHeld",
    );
    await write(taker, { ...books(taker, mark), credits });
  });
}

/** Receives it and sends it back in one write. Only the taker can, so it never races with Collect. */
export function turnAway(taker: Target, parcel: Parcel): Promise<Parcel | null> {
  return taker.exclusively(async () => {
    if (hasReceived(handsOf(taker), parcel.id)) return null;
    const { stamps, outbox } = books(taker, stamp(parcel.id, "in"));
    await write(taker, { stamps, outbox: [...outbox, reversal(parcel)] });
    return reversal(parcel);
  });
}

export function refuse(giver: Target, id: string): Promise<void> {
  return giver.exclusively(() => write(giver, books(giver, stamp(id, "refused"))));
}

/** Part of a stack leaves the spare magazines and the opened kit behind. */
export function packed(
  item: Goods,
  quantity: number,
  changes: Record<string, unknown> = {},
): Pick<Parcel, "itemId" | "item" | "name" | "img" | "quantity"> {
  const kept = {
    ...(item.is("weapon") && item.system.spares !== null && { "system.spares": 0 }),
    ...(item.is("gear") && { "system.kit.used": 0 }),
  };
  const data = changed(dataOf(item), { "system.stamps": [], ...(quantity < item.system.quantity && kept), ...changes });
  return {
    itemId: item.id ?? "",
    item: JSON.stringify(data),
    name: item.name,
    img: item.img ?? icon("gear"),
    quantity,
  };
}

/** The parcel that undoes one that arrived. The item goes back as it is now, so spent rounds stay spent. */
export function repack(taker: Target, parcel: Parcel): Parcel {
  const back = reversal(parcel);
  if (!parcel.item) return back;
  const enough = goodsOf(taker).filter(({ system }) => system.quantity >= parcel.quantity);
  const item =
    enough.find(({ system }) => system.stamps.includes(stamp(parcel.id, "in"))) ??
    enough.find((held) => isLike(held, itemData(arriving(parcel))));
  if (!item) throw new Problem("goodsSpent", { name: taker.tableName, item: parcel.name });
  const before = ["system.loot", "system.worn"]
    .map((path): [string, unknown] => [path, foundry.utils.getProperty(itemData(parcel.item), path)])
    .filter(([, value]) => value !== undefined);
  return { ...back, ...packed(item, parcel.quantity, Object.fromEntries(before)), ...(!back.item && { item: "" }) };
}

/** Once the giver has recorded an arrival, deleting the taker cannot bring the parcel back. One client writes them. */
export async function noteArrivals(givers: readonly Actor.Implementation[]): Promise<void> {
  for (const giver of givers) {
    if (!giver.isTarget() || giver.system.outbox.length === 0) continue;
    const keeper =
      game.users.activeGM ?? game.users.find((user) => user.active && giver.testUserPermission(user, "OWNER"));
    const arrived = handsOf(giver).outbox.some((parcel) => ["done", "returning", "undone"].includes(stateOf(parcel)));
    if (arrived && keeper?.id === game.user.id) await tidy(giver);
  }
}
