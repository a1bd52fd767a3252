import { Problem } from "./text";

/** By UUID, since an unlinked token's actor shares its base actor's id. Null once it is deleted. */
export function actorAt(uuid: string): Actor.Implementation | null {
  // Anything else might make Foundry throw, and nothing in a compendium is in play.
  if (!/^(Scene\.\w+\.Token\.\w+\.)?Actor\.\w+$/.test(uuid)) return null;
  // Through the token, since asking one that has since been linked for its own actor throws.
  const holder: unknown = fromUuidSync(uuid.replace(/\.Actor\.\w+$/, ""));
  const found: unknown = holder instanceof TokenDocument ? holder.actor : holder;
  return found instanceof Actor.implementation && found.uuid === uuid ? found : null;
}

/** For an actor that a dialog or a queue has held on to. */
export function requirePresent({ uuid }: { uuid: string }): void {
  if (!actorAt(uuid)) throw new Problem("actorGone");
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

/** The actors that this user owns, selected tokens first. */
export function ownActors(): Actor.Implementation[] {
  return [...new Set([...selectedActors(), ...game.actors.contents])].filter((actor) => actor.isOwner);
}
