import { SKILL_NAMES, sameName } from "../rules/core/skills";
import { t, translatedName } from "./text";

export async function packItems(name: string): Promise<Item.Implementation[]> {
  return ((await game.packs.get(`unisystem.${name}`)?.getDocuments()) ?? []) as Item.Implementation[];
}

export async function itemAt(uuid: string): Promise<Item.Implementation | null> {
  const found: unknown = await fromUuid(uuid);
  return found instanceof Item.implementation ? found : null;
}

export async function openJournal(pack: string, id: string): Promise<void> {
  const journal = (await game.packs.get(`unisystem.${pack}`)?.getDocument(id)) as
    JournalEntry.Implementation | undefined;
  await journal?.sheet?.render(true);
}

export function openManual(): Promise<void> {
  return openJournal("manual", "unisystemManual0");
}

/** One of the system's own compendium actors. */
export async function shippedActor(uuid: string): Promise<Actor.Stored> {
  return (await fromUuid(uuid)) as Actor.Stored;
}

/** Those who stand on a ready scene, each as one token or several. */
export interface CastMember {
  uuid: string;
  spots: { x: number; y: number }[];
}

interface ReadyScene {
  scene: Omit<Scene.CreateData, "name">;
  floorPlan: string;
  crew: CastMember[];
  gang: CastMember[];
}

export async function readCargoBay(): Promise<ReadyScene> {
  return (await foundry.utils.fetchJsonWithTimeout("systems/unisystem/scenes/cargo-bay.json")) as ReadyScene;
}

/** Rewords the rows of one of our compendia. Its index stays English, since macros look things up there. */
export function translateList(list: object, element: HTMLElement): void {
  if (!(list as { collection: { collection: string } }).collection.collection.startsWith("unisystem.")) return;
  for (const row of element.querySelectorAll(".entry-name"))
    for (const node of [row, ...row.children].flatMap(({ childNodes }) => [...childNodes])) {
      const name = node.nodeValue?.trim();
      const skill = SKILL_NAMES.find((each) => name && sameName(name, each));
      if (name) node.nodeValue = skill ? t(`Skill.${skill}`) : translatedName(name);
    }
}

export async function packActors(name: string): Promise<Actor.Implementation[]> {
  return ((await game.packs.get(`unisystem.${name}`)?.getDocuments()) ?? []) as Actor.Implementation[];
}
