/** The third practice scene. It is built when the GM first chooses it, so that until then the party is the crew. */
import { OWNERSHIP } from "../client/constants.ts";
import { manifest } from "../client/manifest.ts";
import { readSetting, writeSetting } from "../client/settings.ts";
import { asData } from "../data/objects.ts";
import type { Actor } from "../documents/actor.ts";
import { world } from "../documents/registry.ts";
import { HIGH_STREET } from "./maps.ts";
import { createScene, importActors, readPack, token } from "./seed.ts";

export const OUTBREAK = "practiceOutbreak";

const HORDE = { Shambler: 14, Sprinter: 2, Crawler: 2, Bloater: 1, "Riot Corpse": 1 };
const SURVIVORS = 4;

export function playsClassic(): boolean {
  return readSetting(`${manifest.id}.ruleset`) === "classic";
}

export function switchToClassic(): Promise<unknown> {
  return writeSetting(`${manifest.id}.ruleset`, "classic");
}

function joinParty(actors: Actor[]): Promise<unknown> {
  const party = asData(readSetting(`${manifest.id}.party`));
  const added = [party.added ?? [], actors.map(({ uuid }) => uuid)].flat();
  return writeSetting(`${manifest.id}.party`, { ...party, added });
}

export async function seedOutbreak(): Promise<void> {
  if (world.Scene.get(OUTBREAK)) return;
  const people = (await readPack("survivors"))
    .filter((actor) => asData(actor._source.system).budget === "survivor")
    .slice(0, SURVIVORS);
  const survivors = await importActors(people, (each) => (each === people[0] ? OWNERSHIP.OWNER : OWNERSHIP.NONE));
  const kinds = (await readPack("creatures")).filter(({ name }) => name in HORDE);
  const templates = await importActors(kinds, () => OWNERSHIP.NONE);
  const zombies = Object.entries(HORDE).flatMap(([kind, length]) =>
    templates
      .filter(({ name }) => name === kind)
      .flatMap((template) => Array.from({ length }, (_, index) => token(template, false, `${kind} ${index + 1}`))),
  );
  await joinParty(survivors);
  const layout = { ...HIGH_STREET, scene: { ...HIGH_STREET.scene, _id: OUTBREAK } };
  await createScene("Outbreak", layout, [...survivors.map((actor) => token(actor, true)), ...zombies]);
}
