import { noteRead } from "./reads";
import { Problem } from "./text";

/** By UUID, since an unlinked token's actor shares its base actor's id. Null once it is deleted. */
export function actorAt(uuid: string): Actor.Implementation | null {
  // Anything else might make Foundry throw, and nothing in a compendium is in play.
  if (!/^(Scene\.\w+\.Token\.\w+\.)?Actor\.\w+$/.test(uuid)) return null;
  noteRead(uuid);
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

export function targetedTokens(): TokenDocument[] {
  return [...game.user.targets].map(({ document }) => document);
}

export function targetedActors(): Actor.Implementation[] {
  return actorsOf(targetedTokens());
}

export function selectedTokens(): TokenDocument[] {
  return (canvas.ready ? (canvas.tokens?.controlled ?? []) : []).map(({ document }) => document);
}

export function selectedActors(): Actor.Implementation[] {
  return actorsOf(selectedTokens());
}

let placed: Map<string | null, TokenDocument[]> | undefined;

/** On every scene, linked or not. A list of actors asks this of each, so one search serves until the script next waits. */
export function tokensMadeFrom({ id, pack }: Actor.Implementation): TokenDocument[] {
  if (!placed) queueMicrotask(() => (placed = undefined));
  placed ??= Map.groupBy(
    game.scenes.contents.flatMap(({ tokens }) => tokens.contents),
    ({ actorId }) => actorId,
  );
  return (!pack && id && placed.get(id)) || [];
}

function unlinkedTokens(): TokenDocument[] {
  return game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
}

/** Unlinked tokens come first: one that follows its base actor must be read before the base is changed. */
export function everyActor(): Actor.Implementation[] {
  return [...actorsOf(unlinkedTokens()), ...game.actors.contents];
}

export function requireGM(): void {
  if (!game.user.isGM) throw new Problem("gmOnly");
}

/** The actors of its unlinked tokens, on every scene. */
export function copiesOf(actor: Actor.Implementation): Actor.Implementation[] {
  return actor.token ? [] : actorsOf(tokensMadeFrom(actor).filter(({ actorLink }) => !actorLink));
}

/** An actor whose placed tokens are all unlinked. A write to it would reach every one of them, or none. */
export function isTemplate(actor: Actor.Implementation): boolean {
  if (actor.token || actor.prototypeToken.actorLink) return false;
  const tokens = tokensMadeFrom(actor);
  return tokens.length > 0 && tokens.every(({ actorLink }) => !actorLink);
}

export function requireIndividual(actor: Actor.Implementation): void {
  if (isTemplate(actor)) throw new Problem("template", { name: actor.isObserved ? actor.name : actor.tableName });
}

/** What every list of people is made from: selected tokens first, and a template's tokens in its place. */
export function actorsInPlay(): Actor.Implementation[] {
  const individuals = game.actors.filter((actor) => !isTemplate(actor));
  return [...new Set([...selectedActors(), ...individuals, ...actorsOf(unlinkedTokens())])];
}

/** The tokens that may stand for an actor, the likeliest first. Of those out of view, a hidden one gives least away. */
export function tokensOf(
  actor: Actor.Implementation,
  marked: readonly TokenDocument[] = [...selectedTokens(), ...targetedTokens()],
): TokenDocument[] {
  if (actor.token) return [actor.token];
  const placed = placedTokens(actor);
  const rank = (token: TokenDocument): number => (isOnViewedScene(token) ? 0 : token.hidden ? 1 : 2);
  return [
    ...new Set([...marked.filter((token) => placed.includes(token)), ...placed.toSorted((a, b) => rank(a) - rank(b))]),
  ];
}

/** The token that an actor acts through, for this user, just now. */
export function tokenOf(actor: Actor.Implementation): TokenDocument | undefined {
  return tokensOf(actor)[0];
}

export function selectedCopyOf({ id }: Actor.Implementation): Actor.Implementation | undefined {
  return selectedActors().find((actor) => actor.isToken && actor.id === id);
}

export function tokenAt(uuid: string): TokenDocument | undefined {
  const [, scene = "", , token = ""] = uuid.split(".");
  return game.scenes.get(scene)?.tokens.get(token);
}

/** Its linked tokens on every scene, or else the only token that was made from it. */
export function placedTokens(actor: Actor.Implementation): TokenDocument[] {
  const all = tokensMadeFrom(actor);
  return all.length === 1 ? all : all.filter(({ actorLink }) => actorLink);
}

export function isOnViewedScene({ parent }: TokenDocument): boolean {
  return canvas.ready && parent?.id === canvas.scene?.id;
}

/** Null where something else was dropped. */
export async function droppedActor(event: DragEvent): Promise<Actor.Implementation | null> {
  const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  const { uuid } = (data ?? {}) as { uuid?: unknown };
  const found: unknown = typeof uuid === "string" && (await fromUuid(uuid));
  return found instanceof Actor.implementation ? found : null;
}
