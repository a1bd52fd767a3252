// Reads an actor exported from one of the other Unisystem systems.
import { flatValue } from "../../../rules/core/dice";
import { LARGEST } from "../../../rules/core/refusal";
import { plainName } from "../../../rules/core/skills";
import { type ActorDraft, type Catalogue, DETAILS, type ItemDraft, MOST_ITEMS, type PeerItem } from "./drafts";
import { gearDraft, takeFormula, weaponDraft } from "./equipment";
import { hasAttributes, neverPlayed, personSystem } from "./people";
import { ImportRefusal, type Leftover, PeerRecord, isObject } from "./record";
import { powerDraft, qualityDraft, skillDrafts, withOneVow } from "./traits";

const LARGEST_FILE_MB = 5;

const CINEMATIC = "unisystemcinematicbymmfo";
const PEERS = ["afmbe", "afmbe-jesuisfrog", "afmbe-left-behind", "unisystembymmfo", "conspiracyxmmfo", CINEMATIC];

const QUALITIES = ["quality", "drawback", "aspect"];
const TRAITS = [...QUALITIES, "skill", "power"];
const TYPES = [...TRAITS, "weapon", "grenade", "armor", "item"];

export function checkSize(bytes: number): void {
  if (bytes > LARGEST_FILE_MB * 1024 * 1024) throw new ImportRefusal("tooLarge", { max: LARGEST_FILE_MB });
}

function parse(text: string): Record<string, unknown> {
  let root: unknown;
  try {
    root = JSON.parse(text);
  } catch (error) {
    throw new ImportRefusal("notJson", { cause: String(error) });
  }
  if (!isObject(root)) throw new ImportRefusal("notActor");
  return root;
}

/** Foundry refuses a path that is no image, and the other system's own art will not be installed. */
function picture(path: string): string {
  return /\.(avif|bmp|gif|jpe?g|png|svg|webp)(\?.*)?$/i.test(path) && !/^(systems|icons\/svg)\//.test(path) ? path : "";
}

function only(value: unknown, ...keys: string[]): Record<string, unknown> {
  return isObject(value) ? Object.fromEntries(keys.map((key) => [key, value[key]])) : {};
}

function listOf(value: unknown): Record<string, unknown>[] {
  return Array.isArray(value) ? value.filter(isObject) : [];
}

function peerItem({ name, type, img, system, data }: Record<string, unknown>): PeerItem {
  const [head, fields] = [new PeerRecord({ name, type, img }), new PeerRecord(system ?? data)];
  const kind = plainName(head.text("type"));
  // Any other type becomes gear, and says what it was.
  if (!TYPES.includes(kind)) fields.set("itemType", kind);
  fields.ignore(/^(availabilities|types)\./);
  return {
    name: head.text("name") || kind || "?",
    type: kind,
    img: picture(head.text("img")),
    description: fields.text("description"),
    fields,
  };
}

function itemDrafts(items: readonly PeerItem[], catalogue: Catalogue, fresh: boolean): ItemDraft[] {
  const skills = skillDrafts(
    items.filter(({ type }) => type === "skill"),
    catalogue.matcher,
  );
  const others = items
    .filter(({ type }) => type !== "skill")
    .map((item) => {
      if (QUALITIES.includes(item.type)) return qualityDraft(item, catalogue);
      if (item.type === "power") return powerDraft(item, catalogue.matcher);
      const ours = catalogue.matcher.find(item.name, "thing");
      return item.type === "weapon" || item.type === "grenade"
        ? weaponDraft(item, ours?.type === "weapon" ? ours : undefined, skills, fresh)
        : gearDraft(item, ours);
    });
  return [...skills, ...withOneVow(others)];
}

function vehicleSystem(fields: PeerRecord): Record<string, unknown> {
  const armour = takeFormula(fields, "armor_value");
  const figures = ["speed", "acceleration", "range", "toughness"].map(
    (key) => [key, fields.whole(key, 0, LARGEST) ?? 0] as const,
  );
  return {
    ...Object.fromEntries(figures),
    handling: fields.whole("handling", -LARGEST, LARGEST) ?? 0,
    armour: armour?.dice ? flatValue(0, armour.dice) : (armour?.figure ?? 0),
    life: { max: fields.whole("damage_capacity", 0, LARGEST) ?? 0 },
  };
}

/** Whole things that have no home: they are reported by name. */
function strays(field: string, things: readonly { name: string; description?: string }[]): Leftover[] {
  return things.map(({ name, description }) => ({ item: name, field, value: description || name }));
}

function effectsOf(root: Record<string, unknown>): { name: string }[] {
  return [root, ...listOf(root.items)]
    .flatMap(({ effects }) => listOf(effects))
    .map(({ name, label }) => ({ name: new PeerRecord({ name: name ?? label }).text("name") }));
}

export function readActor(text: string, catalogue: Catalogue): ActorDraft {
  const root = parse(text);
  const { name, type, img, _stats: stats, flags, prototypeToken, token } = root;
  // Modules keep anything in flags, however deep, so only what is read is taken.
  const head = new PeerRecord({
    name,
    type,
    img,
    stats,
    flags: only(flags, "exportSource"),
    token: only(prototypeToken ?? token, "texture", "img"),
  });
  const system = (
    head.text("stats.exportSource.systemId") ||
    head.text("flags.exportSource.system") ||
    head.text("stats.systemId")
  ).toLowerCase();
  if (system === "unisystem") throw new ImportRefusal("ownSystem");
  if (system && !PEERS.includes(system)) throw new ImportRefusal("otherSystem", { system });

  const [fields, kind] = [new PeerRecord(root.system ?? root.data), plainName(head.text("type"))];
  const person = kind === "character" || kind === "creature";
  const vehicle = kind === "vehicle" && fields.peek("damage_capacity") !== undefined;
  if (!(person ? hasAttributes(fields) : vehicle || kind === "cell")) throw new ImportRefusal("notActor");
  if (listOf(root.items).length > MOST_ITEMS) throw new ImportRefusal("tooManyItems", { max: MOST_ITEMS });

  const items = listOf(root.items).map(peerItem);
  const homeless = vehicle ? items.filter((item) => TRAITS.includes(item.type)) : [];
  const refilled = person && neverPlayed(fields);
  const drafts = itemDrafts(
    items.filter((item) => !homeless.includes(item)),
    catalogue,
    refilled,
  );
  const belongings = { drafts, others: items.filter((item) => !QUALITIES.includes(item.type)) };
  const detail = (key: string): string => {
    const texts = [`bio.${key === "sex" ? "gender" : key}`, key].map((path) => fields.text(path));
    return [...new Set(texts)].filter((each) => each && each !== "0").join(", ");
  };
  return {
    name: head.text("name") || kind,
    type: vehicle ? "vehicle" : kind === "character" ? "character" : "npc",
    img: picture(head.text("img")),
    tokenImg: picture(head.text("token.texture.src") || head.text("token.img")),
    biography: [...new Set([fields.text("biography"), fields.text("bio.biography")])].filter(Boolean).join("\n"),
    details: DETAILS.map((key) => ({ key, value: detail(key) })).filter(({ value }) => value),
    system: vehicle ? vehicleSystem(fields) : person ? personSystem(fields, belongings, system === CINEMATIC) : {},
    items: drafts,
    refilled,
    // Last, once everything that has a home has been read.
    leftovers: [
      ...fields.leftovers(""),
      ...items.flatMap((item) => item.fields.leftovers(item.name)),
      ...strays("item", homeless),
      ...strays("effect", effectsOf(root)),
    ],
  };
}
