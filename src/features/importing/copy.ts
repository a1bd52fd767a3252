// Copy as text. Its labels are English in every language, since those are what the reader knows.
import type { Person } from "../../documents/actor";
import { startingSkills } from "../../documents/new-actor";
import { notify, t } from "../../platform/text";
import { ATTRIBUTES } from "../../rules/core/attributes";
import type { LossPool } from "../../rules/core/pools";
import { type Priced, qualityPrice } from "../../rules/core/qualities";
import { QUICK_SCORES } from "../../rules/core/quick-scores";
import { total } from "../../rules/core/terms";
import { itemData, loadMatchers, wordsOf } from "./create";
import { charactersIn, tryOut } from "./paste";
import { type Exact, NOT_COPIED } from "./reading/text/exactly";
import { isOpen } from "./reading/text/lists";
import type { Pasted } from "./reading/text/pasted";
import { piecesOf } from "./reading/text/pieces";
import { type Matchers, readText } from "./reading/text/read";

const LISTS = ["Qualities", "Drawbacks", "Skills", "Powers", "Gear"] as const;

export function qualityEntry(name: string, quality: Priced & { level: number; drawback: boolean }): string {
  const { level, drawback } = quality;
  return `${name}${level === 1 ? "" : ` ${level}`} (${drawback ? "-" : ""}${qualityPrice(quality, level)})`;
}

function entryOf(item: Item.Implementation): [(typeof LISTS)[number], string] | undefined {
  const { name } = item;
  if (item.is("quality")) return [item.system.drawback ? "Drawbacks" : "Qualities", qualityEntry(name, item.system)];
  if (item.is("power")) {
    const { way, powerLevel, level } = item.system.asPower;
    return ["Powers", way === "spell" ? `${name} (Power Level ${powerLevel})` : `${name} ${level}`];
  }
  if (item.is("skill")) {
    const { type, level, speciality } = item.system;
    return ["Skills", `${name}${type && ` (${type})`} ${level}${speciality && ` (speciality ${speciality})`}`];
  }
  const quantity = Number(foundry.utils.getProperty(item.system, "quantity"));
  if (Number.isNaN(quantity)) return undefined;
  return ["Gear", quantity === 1 ? name : `${name} x${quantity}`];
}

function capital(key: string): string {
  return key.charAt(0).toUpperCase() + key.slice(1).replace(/[A-Z]/g, " $&");
}

function figureLines({ system }: Person): string[] {
  const pool = (key: LossPool): string =>
    system[key].lost === 0 ? `${system[key].max}` : `${system[key].value}/${system[key].max}`;
  const scores = QUICK_SCORES.filter((score) => system.quickScores[score] !== null);
  const others = (["age", "experience", "credits"] as const).filter((key) => system[key]);
  return [
    ATTRIBUTES.map((key) => `${capital(key)} ${system.scores[key]}`).join(", "),
    scores.map((score) => `${capital(score)} ${system.quickScore(score)}`).join(", "),
    `Life Points ${pool("life")}, Endurance ${pool("endurance")}, Essence ${pool("essence")}, Speed ${total(system.parts.speed)}, Drama Points ${system.drama.value}`,
    others.map((key) => `${capital(key)} ${system[key]}`).join(", "),
  ];
}

/** The fields of `own` that `read` has wrong. */
function differences(own: object, read: object): [string, unknown][] {
  const theirs = new Map(Object.entries(read));
  return Object.entries(own).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(theirs.get(key)));
}

function copied(fields: readonly [string, unknown][]): Record<string, unknown> {
  return Object.fromEntries(fields.filter(([key]) => !NOT_COPIED.includes(key)));
}

function exactLine({ type, name, nth, id, system }: Exact): string {
  const json = JSON.stringify({ type, name, ...(nth > 0 && { nth }), id, system });
  // The reader would straighten a curly quote or a dash, and drop a comment.
  return `Exactly: ${json.replace(/[^ -~À-ž]|(?<=<)!/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)}`;
}

/** Each entry is read back. What it fails to say goes on an "Exactly:" line, as does all of an item with an awkward name. */
function itemLines(
  items: readonly Item.Implementation[],
  named: ReadonlySet<string | null>,
  matchers: Matchers,
): { lists: string[]; exact: string[] } {
  const listed: { list: string; text: string; item: Item.Implementation }[] = [];
  const exact: string[] = [];
  const readBack = (list: string, texts: string[]): Pasted | undefined => {
    const reading = readText(`Sheet: NPC\nStr 2\n${list}: ${texts.join(", ")}`, matchers);
    return "characters" in reading && reading.characters.length === 1 ? reading.characters[0] : undefined;
  };
  for (const item of items) {
    const [list, text] = entryOf(item) ?? ["", ""];
    const { name, type } = item;
    const fellows = listed.filter((each) => each.list === list).map((each) => each.text);
    const back = text && !/\n|^\s*$/.test(text) && !isOpen(text) ? readBack(list, [...fellows, text]) : undefined;
    const read = back?.items.at(-1);
    const isListed =
      back?.items.length === fellows.length + 1 && back.notes.length === 0 && read?.name === name && read.type === type;
    const nth = isListed
      ? listed.filter((each) => each.item.name === name && each.item.type === type).length
      : items.length;
    const start = isListed ? read : { name, type, system: {} };
    const made = new Item.implementation(itemData(start)).toObject().system;
    const system = Object.fromEntries(differences(item.toObject().system, made));
    if (isListed) listed.push({ list, text, item });
    const id = item.id && named.has(item.id) ? { id: item.id } : undefined;
    if (!isListed || id || Object.keys(system).length > 0) exact.push(exactLine({ type, name, nth, ...id, system }));
  }
  const lists = LISTS.map((list) => [
    list,
    listed
      .filter((each) => each.list === list)
      .map(({ text }) => text)
      .join(", "),
  ]);
  return { lists: lists.map(([list, text]) => (text ? `${list}: ${text}` : "")), exact };
}

/** A secret block is left to the "Exactly:" line, which keeps it one. */
function proseLines(label: string, html: string): string[] {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll(".secret")) secret.remove();
  const lines = wordsOf(body.innerHTML)
    .split("\n")
    .map((line) => line.trim());
  return lines.filter(Boolean).map((line) => `${label}: ${line}`);
}

export async function textOf(actor: Person): Promise<string> {
  const matchers = await loadMatchers();
  const starting = await startingSkills();
  const source = actor.toObject().system;
  const fields = JSON.stringify([
    copied(Object.entries(source)),
    actor.sortedItems.map((item) => item.toObject().system),
  ]);
  const named = new Set(actor.sortedItems.map(({ id }) => id).filter((id) => id && fields.includes(id)));
  // Pasting gives these back by itself.
  const isUntouched = (item: Item.Implementation): boolean =>
    item.is("skill") &&
    !named.has(item.id) &&
    actor.itemsOf("skill").filter(({ key }) => key === item.key).length === 1 &&
    starting.some(
      ({ name, system }) => name === item.name && differences(item.toObject().system, system ?? {}).length === 0,
    );
  const { lists, exact } = itemLines(
    actor.sortedItems.filter((item) => !isUntouched(item)),
    named,
    matchers,
  );
  // A name that reads as figures would start a second character. The "Exactly:" line gives it instead.
  const title = actor.name.replace(/\s+/g, " ");
  const plain = [
    `Name: ${piecesOf(`Name: ${title}`).length === 1 ? title : "?"}`,
    `Sheet: ${actor.type === "npc" ? "NPC" : "Character"}`,
    actor.system.budget === "custom" ? "" : `Type: ${capital(actor.system.budget)}`,
    ...figureLines(actor),
    ...lists,
    ...proseLines("Story", source.description),
    ...proseLines("Note", source.notes),
    ...exact,
  ].filter(Boolean);
  const back = charactersIn(plain.join("\n"), matchers).map(tryOut)[0];
  const system = copied(differences(source, back?.toObject().system ?? {}));
  const isSame = back?.name === actor.name && Object.keys(system).length === 0;
  return [...plain, ...(isSame ? [] : [exactLine({ type: "actor", name: actor.name, nth: 0, system })])].join("\n");
}

export async function copyAsText(actor: Person): Promise<void> {
  actor.requireOwner();
  await game.clipboard.copyPlainText(await textOf(actor));
  notify("info", t("Paste.copied", { name: actor.name }));
}
