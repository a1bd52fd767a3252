import type { Target } from "../../documents/actor";
import { write } from "../../documents/write";
import { itemData } from "../../platform/compendia";
import { Problem, causeOf } from "../../platform/text";
import { usualKit } from "../../rules/core/kits";
import { addTo, takeFromStack } from "../../rules/state/parcels";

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

export function dataOf(item: Goods): string {
  return JSON.stringify(item.toObject());
}

export function changed(json: string, changes: Record<string, unknown>): Item.CreateData {
  const data = itemData(json);
  for (const [path, value] of Object.entries(changes)) foundry.utils.setProperty(data, path, value);
  return data;
}

/** Two copies that were made by hand differ in their keys, and are alike all the same. */
const UNCOMPARED = ["quantity", "stamps", "key", "carry"];

export function isLike(held: Goods, data: Item.CreateData): boolean {
  const own = held.toObject();
  const fields = Object.keys(own.system).filter((key) => !UNCOMPARED.includes(key));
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

/** One write, which adds to a like stack or starts a new one. The caller holds the actor. */
export async function stow(
  actor: Actor.Implementation,
  json: string,
  quantity: number,
  stamps: string[] = [],
): Promise<void> {
  const data = changed(json, { sort: 0, "system.quantity": quantity, "system.stamps": stamps });
  const stack = goodsOf(actor).find((held) => stacks(held) && isLike(held, data));
  if (stack) {
    const total = addTo(actor.tableName, stack.system._source.quantity, quantity, "quantity");
    return write(stack, { quantity: total, stamps: [...stack.system.stamps, ...stamps] });
  }
  await saved(actor, async () => (await actor.createEmbeddedDocuments("Item", [data])).length > 0);
}

/** One write, which takes from a stack and stamps it, or deletes it whole. */
export async function unstow(actor: Target, item: Goods, quantity: number, mark: string): Promise<void> {
  const left = takeFromStack(item.name, item.system._source.quantity, quantity);
  await (left > 0
    ? write(item, { quantity: left, stamps: [...item.system.stamps, mark] })
    : saved(actor, () => item.delete()));
}

async function saved({ tableName: name }: Actor.Implementation, change: () => Promise<unknown>): Promise<void> {
  const answer = await change().catch((error: unknown) => {
    throw new Problem("notSaved", { name, cause: causeOf(error) });
  });
  if (!answer) throw new Problem("writeCancelled", { name });
}

/** A copy, from a compendium or anywhere else. */
export function addCopy(actor: Actor.Implementation, item: Goods): Promise<void> {
  const json = JSON.stringify(item.pack ? game.items.fromCompendium(item) : item.toObject());
  const add = (): Promise<void> => stow(actor, json, item.system.quantity);
  return actor.pack ? add() : actor.exclusively(add);
}
