import { existsSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { SKILL_LISTS } from "../../src/rules/core/skills.ts";
import { MANIFEST } from "../manifest.ts";
import { ROOT } from "../paths.ts";
import { Refusal } from "../refusal.ts";
import { isFields, merge, sortAt, stableId, STATS, type Fields, type PackDocument } from "./document.ts";
import { checkEntry, readEntries, type Entry } from "./entries.ts";
import { readJobs } from "./jobs.ts";
import { readManual } from "./manual.ts";
import { prototypeToken } from "./token.ts";

const PEOPLE = ["character", "npc"];

/** A row's own `type` is its document's, so a skill's type is written `skillType` there, as on a weapon. */
function withSkillType({ skillType, ...system }: Fields): Fields {
  return skillType === undefined ? system : { ...system, type: skillType };
}

type RulesetKey = keyof typeof SKILL_LISTS;

function isRuleset(key: unknown): key is RulesetKey {
  return typeof key === "string" && Object.hasOwn(SKILL_LISTS, key);
}

/** Turns the YAML tables below one folder into documents, reading each table once. */
class Sources {
  readonly #tables = new Map<string, Map<string, Entry>>();

  constructor(readonly root: string) {}

  table(pack: string): Map<string, Entry> {
    const table = this.#tables.get(pack) ?? readEntries(this.root, pack);
    this.#tables.set(pack, table);
    return table;
  }

  /** What actors and items share. `where` names the entry in a refusal. */
  base(documentName: "Actor" | "Item", { name, type, icon, ...system }: Entry, where: string) {
    const declared = MANIFEST.documentTypes[documentName]?.[type];
    if (!declared) throw new Refusal(`${where}: "${type}" is not an ${documentName} type in system.json.`);
    const image = `icons/${icon}.svg`;
    if (!existsSync(join(this.root, image))) throw new Refusal(`${where}: there is no ${image}.`);
    for (const field of declared.htmlFields ?? []) {
      const text = system[field];
      if (typeof text === "string") system[field] = marked.parse(text, { async: false }).trim();
    }
    return { name, type, img: `systems/${MANIFEST.id}/${image}`, system, effects: [], _stats: { ...STATS } };
  }

  /** An actor's item: "pack/key", or `{from: "pack/key", ...fields to change}`. */
  ownedItem(reference: unknown, where: string) {
    const { from, ...changes } = isFields(reference) ? reference : { from: reference };
    const [, pack = "", key = ""] = /^([^/]+)\/(.+)$/.exec(typeof from === "string" ? from : "") ?? [];
    const isItemPack = MANIFEST.packs.some(({ name, type }) => name === pack && type === "Item");
    const original = isItemPack ? this.table(pack).get(key) : undefined;
    if (!original) throw new Refusal(`${where}: ${JSON.stringify(from ?? reference)} names no item ("pack/key").`);
    const itemWhere = `${where}: ${pack}/${key}`;
    const item = this.base("Item", checkEntry(merge(original, changes), itemWhere), itemWhere);
    const compendiumSource = `Compendium.${MANIFEST.id}.${pack}.Item.${stableId(pack, key)}`;
    const system = item.type === "skill" ? withSkillType(item.system) : item.system;
    return { ...item, system, _stats: { ...STATS, compendiumSource } };
  }

  /** References to the skills named, and for a person to every starting skill that is not among their `items`. */
  skills(type: string, ruleset: RulesetKey, levels: Fields, items: unknown[]): Fields[] {
    const { pack, unstarted } = SKILL_LISTS[ruleset];
    const isListed = (key: string) => items.some((item) => isFields(item) && item["from"] === `${pack}/${key}`);
    const starting = [...this.table(pack).values()].filter(
      (row) => PEOPLE.includes(type) && row["starting"] && !unstarted.includes(row.key) && !isListed(row.key),
    );
    const all = { ...Object.fromEntries(starting.map(({ key }) => [key, 0])), ...levels };
    return Object.entries(all).map(([key, level]) => ({ from: `${pack}/${key}`, level }));
  }

  actor(id: string, { token = {}, ruleset = "firefly", skills = {}, items = [], ...entry }: Entry, where: string) {
    if (!isFields(token)) throw new Refusal(`${where}: "token" must be a set of fields.`);
    if (!isFields(skills)) throw new Refusal(`${where}: "skills" must give a level for each skill key.`);
    if (!Array.isArray(items)) throw new Refusal(`${where}: "items" must be a list.`);
    if (!isRuleset(ruleset)) throw new Refusal(`${where}: "ruleset" must be firefly, cinematic or classic.`);
    const actor = this.base("Actor", entry, where);
    const { key: _key, ...system } = actor.system;

    // An id counts only the earlier copies of the same item, so it survives other changes to the list.
    const seen: string[] = [];
    const listed = [...this.skills(entry.type, ruleset, skills, items), ...items].map((reference: unknown) =>
      this.ownedItem(reference, where),
    );
    // Classic's types are listed with the items, and belong beside the other skills.
    const learned = ruleset === "classic" ? listed.filter(({ type }) => type === "skill") : [];
    learned.sort((a, b) => a.name.localeCompare(b.name, "en"));
    const owned = [...learned, ...listed.filter((item) => !learned.includes(item))].map((item, index) => {
      const source = item._stats.compendiumSource;
      seen.push(source);
      const copy = seen.filter((other) => other === source).length;
      return { _id: stableId(id, source, String(copy)), ...item, sort: sortAt(index) };
    });

    return {
      ...actor,
      // `started` keeps the system from giving an imported actor a blank one's starting values.
      system: { ...system, started: true },
      prototypeToken: merge(prototypeToken(actor.type, actor.name, actor.img), token),
      items: owned,
    };
  }
}

/** The documents of a pack that system.json declares, made from its source. */
export function readPack(name: string, root = ROOT): PackDocument[] {
  const pack = MANIFEST.packs.find((candidate) => candidate.name === name);
  if (!pack) throw new Refusal(`system.json declares no pack named "${name}".`);
  if (pack.type === "JournalEntry") return name === "jobs" ? readJobs(root) : [readManual(root)];

  const sources = new Sources(root);
  return [...sources.table(name).values()].map((entry, index) => {
    const id = stableId(name, entry.key);
    const where = `packs/${name}.yaml: "${entry.name}"`;
    const document = pack.type === "Actor" ? sources.actor(id, entry, where) : sources.base("Item", entry, where);
    return { _id: id, ...document, sort: sortAt(index) };
  });
}
