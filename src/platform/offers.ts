import { SKILL_LISTS, SKILL_NAMES, sameName, skillKey, typedName } from "../rules/core/skills";
import { ruleset } from "./settings";
import { t } from "./text";

/** One of our skills that nobody has renamed is shown in the user's language. */
export function skillLabel({ key, name, type = "" }: { key: string; name: string; type?: string }): string {
  const ours = SKILL_NAMES.find((each) => skillKey(each) === key && sameName(name, each));
  return typedName(ours ? t(`Skill.${ours}`) : name, type);
}

export interface Offer {
  item: Item.Implementation;
  uuid: string;
  /** As it is shown. */
  name: string;
  storedName: string;
  img: string;
  key: string;
  /** A skill's type. */
  type: string;
  drawback: boolean;
  price: number;
  /** A Quality's points for each level. */
  cost: number;
  /** The compendium's title, or empty for an item of the world. */
  source: string;
}

const CREATURE_PACKS = ["unisystem.creature-traits", "unisystem.natural-weapons"];

export interface Shelf {
  items: Item.Implementation[];
  /** It comes with the system, so every world has it. */
  shipped: boolean;
  /** It is for another rule set. */
  spare: boolean;
}

function isSpare(collection: string): boolean {
  const { creatureTraits, skills } = ruleset();
  if (CREATURE_PACKS.includes(collection)) return !creatureTraits;
  return Object.values(SKILL_LISTS).some(({ pack }) => pack !== skills.pack && collection === `unisystem.${pack}`);
}

/** The world's items and every compendium of items. The world's come first, and those of other rule sets last. */
export async function everyShelf(): Promise<Shelf[]> {
  const isShipped = (collection: string): boolean => collection.startsWith("unisystem.");
  const packs = game.packs.filter(
    (pack) => pack.documentName === "Item" && (pack.visible || isShipped(pack.collection)),
  );
  const shelves = await Promise.all(
    packs.map(async (pack) => ({
      items: (await pack.getDocuments()) as Item.Implementation[],
      shipped: isShipped(pack.collection),
      spare: isSpare(pack.collection),
    })),
  );
  const world = { items: game.items.filter((item) => item.visible), shipped: false, spare: false };
  return [world, ...shelves.toSorted((a, b) => Number(a.spare) - Number(b.spare))];
}

/** Every item of a type that this user can see, by name. */
export async function offeredItems(type: string): Promise<Offer[]> {
  const packs = game.packs
    .filter((pack) => pack.documentName === "Item" && pack.visible)
    .filter(({ collection }) => ruleset().creatureTraits || !CREATURE_PACKS.includes(collection));
  const shelves = await Promise.all(
    packs.map(async (pack) => {
      // The index is cheap, and spares loading a compendium that holds nothing of the kind.
      const holds = (await pack.getIndex()).some((entry) => "type" in entry && entry.type === type);
      return { source: pack.title, items: (holds ? await pack.getDocuments() : []) as Item.Implementation[] };
    }),
  );
  return [{ source: "", items: game.items.filter((item) => item.visible) }, ...shelves]
    .flatMap(({ source, items }) => items.filter((item) => item.type === type).map((item) => offerOf(item, source)))
    .sort((a, b) => a.name.localeCompare(b.name));
}

function offerOf(item: Item.Implementation, source: string): Offer {
  const { uuid, label: name, name: storedName, img, key, system } = item;
  const { type = "", drawback = false, price = 0, cost = 1 } = system as Partial<Offer>;
  return { item, uuid: uuid ?? "", name, storedName, img: img ?? "", key, type, drawback, price, cost, source };
}

/** Data for an item whose type is known only at run time. Foundry checks it when the item is made. */
export function itemSource(data: { name: string; type: string; img: string }): Item.CreateData {
  return data as Item.CreateData;
}
