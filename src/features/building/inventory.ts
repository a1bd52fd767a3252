import { SORT_STEP } from "../../documents/item";
import { writeFields } from "../../documents/write";
import { itemAt } from "../../platform/compendia";
import { Problem } from "../../platform/text";
import { type QuickScore, strengthFor } from "../../rules/core/quick-scores";
import { addCopy, isGoods } from "../goods";

export function ownedItem(actor: Actor.Implementation, id: string | undefined): Item.Implementation {
  const item = actor.items.get(id ?? "");
  if (!item) throw new Problem("itemGone");
  return item;
}

export async function copyOf(uuid: string): Promise<Item.CreateData> {
  const item = await itemAt(uuid);
  if (!item) throw new Problem("itemGone");
  return game.items.fromCompendium(item);
}

export async function addItem(actor: Actor.Implementation, uuid: string): Promise<void> {
  const item = await itemAt(uuid);
  await (isGoods(item) ? addCopy(actor, item, true) : createItem(actor, await copyOf(uuid)));
}

export async function addSkillType(actor: Actor.Implementation, uuid: string, type: string): Promise<void> {
  const copy = await copyOf(uuid);
  foundry.utils.setProperty(copy, "system.type", type);
  await createItem(actor, copy);
}

export async function createItem(
  actor: Actor.Implementation,
  data: Item.CreateData,
): Promise<Item.Implementation | undefined> {
  const [item] = await actor.exclusively(() => actor.createEmbeddedDocuments("Item", [data]));
  return item;
}

export function editItem(
  actor: Actor.Implementation,
  id: string | undefined,
  path: string,
  value: unknown,
): Promise<void> {
  return actor.exclusively(() => writeFields(ownedItem(actor, id), { [path]: value }));
}

/** Moves an item one place up or down among those of its type. */
export function moveItem(actor: Actor.Implementation, id: string | undefined, step: 1 | -1): Promise<unknown> {
  return actor.exclusively(() => {
    const item = ownedItem(actor, id);
    const siblings: Item.Implementation[] = actor.sortedItems.filter(({ type }) => type === item.type);
    const from = siblings.indexOf(item);
    const moved = siblings.toSpliced(from, 1).toSpliced(Math.max(0, from + step), 0, item);
    return actor.updateEmbeddedDocuments(
      "Item",
      moved.map((each, index) => ({ _id: each.id, sort: (index + 1) * SORT_STEP })),
    );
  });
}

export async function createQuickNpc(
  name: string,
  quickScores: Record<QuickScore, number>,
  gear: readonly string[],
): Promise<void> {
  const items = await Promise.all(gear.map(copyOf));
  // The gear comes second, since only an actor with no items is given the starting skills.
  const actor = await Actor.implementation.create({
    name,
    type: "npc",
    system: { quick: true, quickScores, attributes: { strength: { value: strengthFor(quickScores.muscle) } } },
  });
  if (items.length > 0) await actor?.createEmbeddedDocuments("Item", items);
}
