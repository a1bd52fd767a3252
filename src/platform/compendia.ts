export async function packItems(name: string): Promise<Item.Implementation[]> {
  return ((await game.packs.get(`unisystem.${name}`)?.getDocuments()) ?? []) as Item.Implementation[];
}

export async function itemAt(uuid: string): Promise<Item.Implementation | null> {
  const found: unknown = await fromUuid(uuid);
  return found instanceof Item.implementation ? found : null;
}

export async function openManual(): Promise<void> {
  const manual = (await game.packs.get("unisystem.manual")?.getDocument("unisystemManual0")) as
    JournalEntry.Implementation | undefined;
  await manual?.sheet?.render(true);
}

/** An item that was stored as JSON. Foundry checks it when it is created. */
export function itemData(json: string): Item.CreateData {
  return JSON.parse(json) as Item.CreateData;
}
