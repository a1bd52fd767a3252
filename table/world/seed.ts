/** The world that a first visit finds, made from the system's own packs through the ordinary lifecycle. */
import { localize } from "../client/i18n.ts";
import { manifest } from "../client/manifest.ts";
import { client, USERS } from "../client/options.ts";
import { OWNERSHIP } from "../client/constants.ts";
import type { Data } from "../data/objects.ts";
import { Actor } from "../documents/actor.ts";
import { Setting } from "../documents/minor.ts";
import { fromCompendium } from "../documents/importing.ts";
import { packs } from "../documents/packs.ts";
import { world } from "../documents/registry.ts";
import { Scene } from "../documents/scene.ts";
import type { Document } from "../documents/document.ts";
import { CARGO_BAY, type Layout, TEMPLE } from "./maps.ts";
import type { Operation } from "./state.ts";

const SEEDED = "core.seeded";
const PLAYER = USERS.player._id;

export function isSeeded(operations: Operation[]): boolean {
  return operations.some(({ entries }) => entries[0]?._id === SEEDED);
}

export async function readPack(name: string): Promise<Document[]> {
  const documents = (await packs.find((pack) => pack.metadata.name === name)?.getDocuments()) ?? [];
  return documents.toSorted((a, b) => a.name.localeCompare(b.name, "en"));
}

export async function importActors(
  documents: Document[],
  playerLevel: (document: Document) => number,
): Promise<Actor[]> {
  const data = documents.map((document) => ({
    ...fromCompendium(document),
    ownership: { default: OWNERSHIP.NONE, [PLAYER]: playerLevel(document) },
  }));
  return (await Actor.createDocuments(data)).filter((actor) => actor instanceof Actor);
}

export function token(actor: Actor, actorLink: boolean, name = actor.name): Data {
  return { ...actor.prototypeToken, actorId: actor.id, actorLink, name };
}

export async function createScene(key: string, { scene, spots }: Layout, cast: Data[]): Promise<void> {
  const tokens = cast.map((member, index) => ({ ...member, ...spots[index] }));
  await Scene.create({ ...scene, name: localize(`TABLE.Scene.${key}`), tokens }, { keepId: "_id" in scene });
}

/** The crew's own, berthed on no scene. */
async function seedShip(crew: Actor[]): Promise<void> {
  const ships = (await readPack("vehicles")).filter((actor) => actor.name === "Second Helping");
  const [ship] = await importActors(ships, () => OWNERSHIP.OWNER);
  const aboard = crew.map(({ uuid }) => uuid);
  await ship?.update({ system: { crew: aboard, pilot: aboard[0] ?? "", gunner: aboard[1] ?? "" } });
}

async function seedFirefight(): Promise<void> {
  const pair = (await readPack("crew")).slice(0, 2);
  const crew = await importActors(pair, (member) => (member === pair[0] ? OWNERSHIP.OWNER : OWNERSHIP.NONE));
  const thugs = (await readPack("adversaries")).filter((actor) => actor.name === "Thug");
  const gang = await importActors(thugs, () => OWNERSHIP.NONE);
  const tokens = [
    ...crew.map((actor) => token(actor, true)),
    ...gang.flatMap((actor) => [1, 2, 3].map((number) => token(actor, false, `${actor.name} ${number}`))),
  ];
  await seedShip(crew);
  await createScene("Firefight", CARGO_BAY, tokens);
  await world.User.get(PLAYER)?.update({ character: crew[0]?.id ?? null });
}

async function seedClash(): Promise<void> {
  const level = ({ type }: Document): number => (type === "place" ? OWNERSHIP.LIMITED : OWNERSHIP.NONE);
  const actors = await importActors(await readPack("deities"), level);
  const patron = actors.find(({ name }) => name.startsWith("Ysmerai"))?.uuid ?? "";
  await actors.find(({ type }) => type === "place")?.update({ system: { patron } });
  await createScene(
    "Clash",
    TEMPLE,
    actors.map((actor) => token(actor, true)),
  );
}

export async function seed(): Promise<void> {
  // The player's tab may be the first to open, and only a GM can build a world.
  const { userId } = client;
  client.userId = USERS.gm._id;
  // The packs are in the format of this release, so the world needs no upgrade, and no GM to run one.
  await Setting.create({ _id: `${manifest.id}.format`, value: JSON.stringify(manifest.version) }, { keepId: true });
  await seedFirefight();
  await seedClash();
  await Setting.create({ _id: SEEDED, value: "true" }, { keepId: true });
  client.userId = userId;
}
