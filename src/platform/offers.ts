export interface Offer {
  uuid: string;
  name: string;
  img: string;
  key: string;
  drawback: boolean;
  /** The compendium's title, or empty for an item of the world. */
  source: string;
}

interface Listed {
  uuid: string;
  name: string;
  img: string;
  type: string;
  system?: { key?: string; drawback?: boolean };
}

/** Every item of a type that this user can see, by name. */
export async function offeredItems(type: string): Promise<Offer[]> {
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.visible);
  const indexes = await Promise.all(
    packs.map((pack) => pack.getIndex({ fields: ["system.key", "system.drawback"] } as never)),
  );
  const offers = (entries: unknown[], source: string): Offer[] =>
    (entries as Listed[])
      .filter((entry) => entry.type === type)
      .map(({ uuid, name, img, system }) => ({
        uuid,
        name,
        img,
        key: system?.key ?? "",
        drawback: system?.drawback ?? false,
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
