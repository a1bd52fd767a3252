import { type Change, commit, itemCreation, itemDeletion, itemUpdate } from "../../documents/change";
import { parsed } from "../../platform/schema";
import { Problem } from "../../platform/text";
import { usualKit } from "../../rules/core/kits";
import { addTo, takeFromStack } from "../../rules/core/money";

export type Goods = Item.OfType<"weapon" | "armour" | "gear">;

export function isGoods(item: Item.Implementation | null | undefined): item is Goods {
  return ["weapon", "armour", "gear"].includes(String(item?.type));
}

export function goodsOf(actor: Actor.Implementation): Goods[] {
  return actor.sortedItems
    .filter(isGoods)
    .filter((item) => !(item.is("weapon") && (item.system.natural || item.system.manoeuvre)));
}

export function goodsAt(actor: Actor.Implementation, id: string | undefined): Goods {
  const item: Item.Implementation | undefined = actor.items.get(id ?? "");
  if (!isGoods(item)) throw new Problem("itemGone");
  return item;
}

export function changed(json: string, changes: Record<string, unknown>): Item.CreateData {
  const data = parsed<Item.CreateData>(json);
  for (const [path, value] of Object.entries(changes)) foundry.utils.setProperty(data, path, value);
  return data;
}

/** Two copies that were made by hand differ in their keys, and are alike all the same. */
const UNCOMPARED = ["quantity", "key", "carry", "worn"];

export function isLike(own: Item.CreateData, data: Item.CreateData): boolean {
  const fields = Object.keys(own.system ?? {}).filter((key) => !UNCOMPARED.includes(key));
  const print = (each: object): string =>
    JSON.stringify(
      ["name", "type", "effects", ...fields.map((key) => `system.${key}`)].map((path): unknown =>
        foundry.utils.getProperty(each, path),
      ),
    );
  const kit = (each: object): string => JSON.stringify(usualKit(String(foundry.utils.getProperty(each, "system.key"))));
  return print(own) === print(data) && kit(own) === kit(data);
}

/** A gun has its own rounds, an opened kit its own uses, and a suit is worn or not, so none of them stacks. */
function stacks(item: Goods): boolean {
  return item.is("weapon") ? item.system.rounds.max === 0 : item.is("gear") && item.system.kit.used === 0;
}

/** Adds to a like stack or starts a new one. Its facts say which, and how many were there before. */
export function stowing(actor: Actor.Implementation, json: string, quantity: number): Change {
  const data = changed(json, { sort: 0, "system.quantity": quantity });
  const stack = goodsOf(actor).find((held) => stacks(held) && isLike(held.toObject(), data));
  const [itemId, before] = [stack?.id ?? foundry.utils.randomID(), stack?.system._source.quantity ?? 0];
  const total = addTo(actor.tableName, before, quantity, "quantity");
  const write = stack ? itemUpdate(stack, { quantity: total }) : itemCreation(data, itemId);
  return { fields: {}, pending: [write], facts: { itemId, before } };
}

export function unstowing(item: Goods, quantity: number): Change {
  const left = takeFromStack(item.name, item.system._source.quantity, quantity);
  return { fields: {}, pending: [left > 0 ? itemUpdate(item, { quantity: left }) : itemDeletion(item)] };
}

/** What leaves, as JSON. Part of a stack leaves the spare magazines and the opened kit behind. */
export function packed(item: Goods, quantity: number): string {
  const kept = {
    ...(item.is("weapon") && item.system.spares !== null && { "system.spares": 0 }),
    ...(item.is("gear") && { "system.kit.used": 0 }),
  };
  return JSON.stringify(changed(JSON.stringify(item.toObject()), quantity < item.system.quantity ? kept : {}));
}

/** A copy, from a compendium or anywhere else. */
export function addCopy(actor: Actor.Implementation, item: Goods): Promise<void> {
  const json = JSON.stringify(item.pack ? game.items.fromCompendium(item) : item.toObject());
  const add = (): Promise<void> => commit(actor, stowing(actor, json, item.system.quantity));
  return actor.pack ? add() : actor.exclusively(add);
}
