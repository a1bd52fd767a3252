import { SKILL_NAMES, sameName } from "../rules/core/skills";
import { t, translatedName } from "./text";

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
