import { SKILL_NAMES, sameName, skillKey, typedName } from "../rules/core/skills";
import { ruleset } from "./settings";
import { t, translated } from "./text";

/** One of our skills that nobody has renamed is shown in the user's language. */
export function skillLabel({ key, name, type = "" }: { key: string; name: string; type?: string }): string {
  const ours = SKILL_NAMES.find((each) => skillKey(each) === key && sameName(name, each));
  return typedName(ours ? t(`Skill.${ours}`) : name, type);
}

export interface Offer {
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

interface Listed {
  uuid: string;
  name: string;
  img: string;
  type: string;
  system?: { key?: string; type?: string; drawback?: boolean; price?: number; cost?: number };
}

const CREATURE_PACKS = ["unisystem.creature-traits", "unisystem.natural-weapons"];

/** Every item of a type that this user can see, by name. */
export async function offeredItems(type: string): Promise<Offer[]> {
  const packs = game.packs
    .filter((pack) => pack.documentName === "Item" && pack.visible)
    .filter(({ collection }) => ruleset().creatureTraits || !CREATURE_PACKS.includes(collection));
  const indexes = await Promise.all(
    packs.map((pack) =>
      pack.getIndex({
        fields: ["system.key", "system.type", "system.drawback", "system.price", "system.cost"],
      } as never),
    ),
  );
  const offers = (entries: unknown[], source: string): Offer[] =>
    (entries as Listed[])
      .filter((entry) => entry.type === type)
      .map(({ uuid, name, img, system }) => ({
        uuid,
        name:
          type === "skill"
            ? skillLabel({ key: system?.key ?? "", name, type: system?.type ?? "" })
            : translated(system?.key ?? "", name),
        storedName: name,
        img,
        key: system?.key ?? "",
        type: system?.type ?? "",
        drawback: system?.drawback ?? false,
        price: system?.price ?? 0,
        cost: system?.cost ?? 1,
        source,
      }));
  return [
    ...offers(
      game.items.filter((item) => item.visible),
      "",
    ),
    ...indexes.flatMap((index, at) => offers(index.contents, packs[at]?.title ?? "")),
  ].sort((a, b) => a.name.localeCompare(b.name));
}
