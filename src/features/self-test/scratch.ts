import type { Person } from "../../documents/actor";
import { Problem } from "../../platform/text";
import { asPerson } from "../../ui/lookup";

/** Marks the self-test's documents, so that those of a run that was cut short can be found again. */
const MARK = { unisystem: { selfTest: true } };

/** The same in every language: it is how a stray is known in a bug report. */
const NAME = "Unisystem self-test";

const PATIENCE_MS = 3000;

function isScratch(document: object): boolean {
  return foundry.utils.getProperty(document, "flags.unisystem.selfTest") === true;
}

/** Thrown by a check that this world cannot run just now. */
export class Skipped extends Error {}

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** `what` is a path or a selector, for whoever reads the report. */
export function expectThat(what: string, actual: unknown, expected: unknown): void {
  if (actual !== expected)
    throw new Problem("unexpected", { what, actual: String(actual), expected: String(expected) });
}

/** For what Foundry does in its own time, such as a redraw. */
export async function eventually(what: string, read: () => unknown, expected: unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (read() !== expected && Date.now() < deadline) await pause(25);
  expectThat(what, read(), expected);
}

function made<T>(what: string, document: T | null | undefined): T {
  if (!document) throw new Problem("unexpected", { what, actual: String(document), expected: "Document" });
  return document;
}

export async function scratchActor(type: Actor.ConfiguredSubType): Promise<Actor.Implementation> {
  return made("Actor.create", await Actor.implementation.create({ name: NAME, type, flags: MARK }));
}

export async function scratchPerson(): Promise<Person> {
  return asPerson(await scratchActor("character"));
}

/** Nobody is shown it. */
export async function scratchScene(data: Partial<Scene.CreateData> = {}): Promise<Scene> {
  return made(
    "Scene.create",
    await Scene.create({ ...data, name: NAME, active: false, navigation: false, flags: MARK }),
  );
}

/** Two unlinked tokens of one actor, on a scene that nobody is shown. */
export async function scratchTwins(type: Person["type"] = "npc"): Promise<{ base: Person; twins: Person[] }> {
  const base = asPerson(await scratchActor(type));
  const scene = await scratchScene();
  const token = (): TokenDocument.CreateData => ({
    ...base.toObject().prototypeToken,
    actorId: base.id,
    actorLink: false,
  });
  const tokens = await scene.createEmbeddedDocuments("Token", [token(), token()]);
  return { base, twins: tokens.map(({ actor }) => asPerson(made("token.actor", actor))) };
}

/** In the order given. It is not active, and belongs to the scene of its tokens, so no tracker shows it. */
export async function scratchCombat(people: readonly Person[]): Promise<Combat.Implementation> {
  const scene = people[0]?.token?.parent?.id;
  const combatants = people.map(({ id, token }, place) => ({
    actorId: id,
    tokenId: token?.id,
    sceneId: scene,
    initiative: -place,
  }));
  return made("Combat.create", await Combat.implementation.create({ scene, active: false, combatants, flags: MARK }));
}

/** Messages first, while the actors that they are about can still be told from the world's own. */
export async function clearScratch(): Promise<void> {
  const actors = game.actors.filter(isScratch);
  // The UUID of an unlinked token's actor ends with its base actor's.
  const about = (message: object): boolean =>
    actors.some(({ uuid }) => String(foundry.utils.getProperty(message, "system.actor")).endsWith(uuid));
  const places = [...game.combats.filter(isScratch), ...game.scenes.filter(isScratch)];
  for (const document of [...game.messages.filter(about), ...places, ...actors]) await document.delete();
}

/** A blank character's. */
export const BLANK_LIFE = 26;

export function iconsOf(actor: Person): string {
  return [...actor.statuses].sort().join();
}
