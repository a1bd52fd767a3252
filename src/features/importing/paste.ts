// Turns pasted text into actors.
import type { Person } from "../../documents/actor";
import { startingSkills } from "../../documents/new-actor";
import { icon } from "../../platform/assets";
import { packItems } from "../../platform/compendia";
import { ruleset } from "../../platform/settings";
import { Problem, causeOf, notify, pair, t } from "../../platform/text";
import { isAttribute } from "../../rules/core/attributes";
import { escape } from "./create";
import { Matcher } from "./reading/text/matching";
import { type Pasted, type PastedItem, type Remark, type Stock, fieldsOf } from "./reading/text/pasted";
import { readText } from "./reading/text/read";

const PACKS = [
  "skills",
  "classic-skills",
  "qualities",
  "creature-traits",
  "guns",
  "hand-weapons",
  "armour",
  "gear",
  "powers",
  "ranks",
];

/** The rule set's own skills come first, since Classic prices some of the same ones differently. */
export async function loadMatcher(): Promise<Matcher> {
  const packs = await Promise.all([...new Set([ruleset().skills.pack, ...PACKS])].map(packItems));
  const stockOf = (item: Item.Implementation): Stock => ({
    type: item.type,
    name: item.name,
    label: item.label,
    img: item.img ?? "",
    system: { ...item.toObject().system },
  });
  return new Matcher(packs.flat().map(stockOf));
}

export function charactersIn(text: string, matcher: Matcher): Pasted[] {
  const reading = readText(text, matcher);
  if ("refusal" in reading) throw new Problem(reading.refusal, { max: reading.max });
  return reading.characters;
}

export function remarkLine({ key, about, facts }: Remark): string {
  const what = !about ? "" : isAttribute(about) ? t(`Attribute.${about}`) : t(`Field.${about}`);
  return t(`Paste.remark.${key}`, { what, ...facts });
}

export function pastedItemData(item: PastedItem): Item.CreateData {
  const { name, type, ours } = item;
  const system = { key: foundry.utils.randomID(), ...fieldsOf(item) };
  return {
    _id: foundry.utils.randomID(),
    name,
    type,
    img: ours?.img || icon(system.drawback ? "drawback" : type),
    system,
  };
}

function prose(lines: readonly string[]): string {
  return lines.map((line) => `<p>${escape(line)}</p>`).join("");
}

function pastedData(pasted: Pasted, untrained: readonly Item.CreateData[] = []): Actor.CreateData {
  const held = new Set(pasted.items.filter(({ type }) => type === "skill").map(({ system }) => system.key));
  const lacking = untrained.filter((skill) => !held.has(String(foundry.utils.getProperty(skill, "system.key"))));
  const notes = prose([...pasted.notes, ...(pasted.isCopy ? [] : pasted.remarks.map(remarkLine))]);
  return {
    name: pasted.name || t("Paste.unnamed"),
    type: pasted.type,
    system: { ...pasted.system, description: prose(pasted.story), notes },
    items: [
      ...pasted.items.map(pastedItemData),
      ...lacking.map((skill) => ({ ...skill, _id: foundry.utils.randomID() })),
    ],
  };
}

/** An actor that is not saved, to see what the data comes to. Only a mistyped "Exactly:" line can make it invalid. */
export function tryOut(pasted: Pasted): Person {
  try {
    const actor = new Actor.implementation(pastedData(pasted));
    if (actor.isPerson()) return actor;
  } catch (error) {
    throw new Problem("badExactly", { name: pasted.name, cause: causeOf(error) });
  }
  throw new Problem("notCreated");
}

export async function createPasted(characters: readonly Pasted[]): Promise<Actor.Implementation[]> {
  if (!game.user.can("ACTOR_CREATE")) throw new Problem("cannotCreate");
  characters.forEach(tryOut);
  const untrained = await startingSkills();
  const actors = await Actor.implementation.createDocuments(characters.map((pasted) => pastedData(pasted, untrained)));
  if (actors.length === 0) throw new Problem("notCreated");
  return actors;
}

/** With no preview to read, the user is told where the remarks are. */
export async function importText(text: string): Promise<Actor.Implementation[]> {
  const characters = charactersIn(text, await loadMatcher());
  const actors = await createPasted(characters);
  const lines = characters.flatMap(({ name, remarks }) =>
    remarks.map((remark) => pair(name || t("Paste.unnamed"), remarkLine(remark))),
  );
  if (lines.length > 0)
    notify("info", t("Paste.remarked", { count: lines.length, first: lines.slice(0, 3).join(" ") }));
  return actors;
}
