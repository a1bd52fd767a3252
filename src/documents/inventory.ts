import { itemAt } from "../platform/compendia";
import { writeSystem } from "../platform/system-data";
import { Problem } from "../platform/text";
import { type QuickScore, strengthFor } from "../rules/core/quick-scores";

/** Leaves room between neighbours, as Foundry's own sorting does. */
export const SORT_STEP = 100_000;

export function ownedItem(actor: Actor.Implementation, id: string | undefined): Item.Implementation {
  const item = actor.items.get(id ?? "");
  if (!item) throw new Problem("itemGone");
  return item;
}

async function copyOf(uuid: string): Promise<Item.CreateData> {
  const item = await itemAt(uuid);
  if (!item) throw new Problem("itemGone");
  return game.items.fromCompendium(item);
}

export async function addItem(actor: Actor.Implementation, uuid: string): Promise<void> {
  await createItem(actor, await copyOf(uuid));
}

export async function createItem(
  actor: Actor.Implementation,
  data: Item.CreateData,
): Promise<Item.Implementation | undefined> {
  const [item] = await actor.inTurn(() => actor.createEmbeddedDocuments("Item", [data]));
  return item;
}

export function editItem(
  actor: Actor.Implementation,
  id: string | undefined,
  changes: Record<string, unknown>,
): Promise<void> {
  return actor.inTurn(() => writeSystem(ownedItem(actor, id), changes));
}

/** Moves an item one place up or down among those of its type. */
export function moveItem(actor: Actor.Implementation, id: string | undefined, step: 1 | -1): Promise<unknown> {
  return actor.inTurn(() => {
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
