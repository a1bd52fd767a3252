import { type Change, commit, itemCreation, itemDeletion, itemUpdate } from "../../documents/change";
import { ArmourModel, GearModel } from "../../models/items";
import { WeaponModel } from "../../models/weapon";
import { parsed } from "../../platform/schema";
import { Problem } from "../../platform/text";
import { keysOf } from "../../rules/core/keys";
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
const UNCOMPARED = ["quantity", "key", "carry", "cargo", "worn", "old"];

const MODELS = { weapon: WeaponModel, armour: ArmourModel, gear: GearModel };

/** Read through its data model, since an older card's item lacks the fields that have been added since. */
function comparable(data: Item.CreateData): Record<string, unknown> {
  const type = keysOf(MODELS).find((each) => each === data.type);
  // A model cleans the data that it is given, so it gets a copy.
  const system = type ? new MODELS[type](parsed(JSON.stringify(data.system ?? {}))).toObject() : {};
  const fields = Object.fromEntries(Object.entries(system).filter(([key]) => !UNCOMPARED.includes(key)));
  const kit = usualKit(String(foundry.utils.getProperty(system, "key")));
  return { name: data.name, type: data.type, effects: data.effects ?? [], fields, kit };
}

/** Stored objects list their keys in any order. */
function inKeyOrder(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)));
}

export function isLike(own: Item.CreateData, data: Item.CreateData): boolean {
  return JSON.stringify(comparable(own), inKeyOrder) === JSON.stringify(comparable(data), inKeyOrder);
}

/** What is put aboard a vehicle goes in its hold, unless it is made for a mount. */
export function loaded(actor: Actor.Implementation, json: string): string {
  const data = changed(json, {});
  const cargo = actor.isVehicle() && !foundry.utils.getProperty(data, "system.needsMount");
  return data.type === "weapon" ? JSON.stringify(changed(json, { "system.cargo": cargo })) : json;
}

/** A gun has its own rounds, an opened kit its own uses, and a suit is worn or not, so none of them stacks. */
function stacks(item: Goods): boolean {
  return item.is("weapon") ? item.system.rounds.max === 0 : item.is("gear") && item.system.kit.used === 0;
}

/** Adds to a like stack or starts a new one. Its facts say which, and how many were there before. */
export function stowing(actor: Actor.Implementation, json: string, quantity: number): Change {
  const data = changed(json, { sort: 0, "system.quantity": quantity });
  // Nobody wears the armour in a hold.
  if (actor.isVehicle() && data.type === "armour") foundry.utils.setProperty(data, "system.worn", false);
  const isCargo = (each: object): boolean =>
    actor.isVehicle() && foundry.utils.getProperty(each, "system.cargo") === true;
  const stack = goodsOf(actor).find(
    (held) => stacks(held) && isCargo(held) === isCargo(data) && isLike(held.toObject(), data),
  );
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

/** A copy, from a compendium or anywhere else. A weapon that is `picked` for a vehicle goes on a mount. */
export function addCopy(actor: Actor.Implementation, item: Goods, picked: boolean = false): Promise<void> {
  const copy = JSON.stringify(item.pack ? game.items.fromCompendium(item) : item.toObject());
  const json = picked ? copy : loaded(actor, copy);
  const add = (): Promise<void> => commit(actor, stowing(actor, json, item.system.quantity));
  return actor.pack ? add() : actor.exclusively(add);
}
