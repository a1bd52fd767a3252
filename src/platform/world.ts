import { Problem } from "./text";

export const SYSTEM_PATH = "systems/unisystem";

export function icon(name: string): string {
  return `${SYSTEM_PATH}/icons/${name}.svg`;
}

/** By UUID, since an unlinked token's actor shares its base actor's id. Null once it is deleted. */
export function actorAt(uuid: string): Actor.Implementation | null {
  // Anything else might make Foundry throw, and nothing in a compendium is in play.
  if (!/^(Scene\.\w+\.Token\.\w+\.)?Actor\.\w+$/.test(uuid)) return null;
  // Through the token, since asking one that has since been linked for its own actor throws.
  const holder: unknown = fromUuidSync(uuid.replace(/\.Actor\.\w+$/, ""));
  const found: unknown = holder instanceof TokenDocument ? holder.actor : holder;
  return found instanceof Actor.implementation && found.uuid === uuid ? found : null;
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
