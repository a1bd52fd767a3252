import { Problem } from "./text";

export const SYSTEM_PATH = "systems/unisystem";

export function icon(name: string): string {
  return `${SYSTEM_PATH}/icons/${name}.svg`;
}

/** By UUID, since an unlinked token's actor shares its base actor's id. Null once it is deleted. */
export function actorAt(uuid: string): Actor.Implementation | null {
  // A compendium answers with an index entry or throws, and nothing in one is in play.
  if (!uuid || uuid.startsWith("Compendium.")) return null;
  const found: unknown = fromUuidSync(uuid);
  return found instanceof Actor.implementation ? found : null;
}

function actorsOf(tokens: Iterable<{ actor: Actor.Implementation | null }>): Actor.Implementation[] {
  // Two linked tokens are one actor.
  return [...new Set([...tokens].flatMap(({ actor }) => actor ?? []))];
}

export function targetedActors(): Actor.Implementation[] {
  return actorsOf(game.user.targets);
}

export function selectedActors(): Actor.Implementation[] {
  return canvas.ready ? actorsOf(canvas.tokens?.controlled ?? []) : [];
}

/** Unlinked tokens come first: one that follows its base actor must be read before the base is changed. */
export function everyActor(): Actor.Implementation[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  return [...actorsOf(tokens), ...game.actors.contents];
}

export function requireGM(): void {
  if (!game.user.isGM) throw new Problem("gmOnly");
}

/** Updates `system` by dotted paths, which the types cannot follow. */
export async function writeSystem(
  document: Actor.Implementation | Item.Implementation,
  changes: Record<string, unknown>,
): Promise<void> {
  const entries = Object.entries(changes).map(([path, value]) => [`system.${path}`, value]);
  if (entries.length > 0) await document.update(Object.fromEntries(entries) as never);
}

export async function packItems(name: string): Promise<Item.Implementation[]> {
  return ((await game.packs.get(`unisystem.${name}`)?.getDocuments()) ?? []) as Item.Implementation[];
}

/** The actors that this user owns, selected tokens first. */
export function ownActors(): Actor.Implementation[] {
  return [...new Set([...selectedActors(), ...game.actors.contents])].filter((actor) => actor.isOwner);
}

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

export async function itemAt(uuid: string): Promise<Item.Implementation | null> {
  const found: unknown = await fromUuid(uuid);
  return found instanceof Item.implementation ? found : null;
}

export function schemaField(document: Actor.Implementation | Item.Implementation, path: string): unknown {
  // An array's elements all share one field.
  const steps = path.split(".").map((step) => (/^\d+$/.test(step) ? "element" : `fields.${step}`));
  return foundry.utils.getProperty((document.system as unknown as { schema: object }).schema, steps.join("."));
}

export async function openManual(): Promise<void> {
  const manual = (await game.packs.get("unisystem.manual")?.getDocument("unisystemManual0")) as
    JournalEntry.Implementation | undefined;
  await manual?.sheet?.render(true);
}
