import { startingSkills } from "../../documents/new-actor";
import { icon } from "../../platform/assets";
import { packItems } from "../../platform/compendia";
import { Problem, pair, t } from "../../platform/text";
import { checkSize, readActor } from "./reading/actor";
import type { ActorDraft, Catalogue, ItemDraft } from "./reading/drafts";
import type { Leftover } from "./reading/record";

export interface Shelf {
  catalogue: Catalogue;
  items: Item.Implementation[];
}

/** Our skills and Qualities, which imported ones are matched to. */
export async function loadShelf(): Promise<Shelf> {
  const items = [...(await packItems("skills")), ...(await packItems("qualities"))];
  const skills = items
    .filter((item) => item.is("skill"))
    .map(({ key, name, label }) => ({ key, names: [name, label] }));
  const qualities = items
    .filter((item) => item.is("quality"))
    .map(({ name, system }) => ({ ...system.toObject(), name }));
  return { items, catalogue: { skills, qualities, whenItApplies: t("Import.whenItApplies") } };
}

export async function readFile(file: File, { catalogue }: Shelf): Promise<ActorDraft> {
  checkSize(file.size);
  return readActor(await file.text(), catalogue);
}

/** The empty span keeps Foundry from taking `[[1d6]]` or `@UUID[…]` for a roll or a link. */
export function escape(text: string): string {
  return foundry.utils.escapeHTML(text).replaceAll("[", "<span></span>[");
}

const BLOCKS = "p, div, li, tr, br, h1, h2, h3, h4, h5, h6, blockquote, section";

/** The words of an editor's HTML, with the address of each link and picture. Nothing in it is run or fetched. */
export function wordsOf(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const link of body.querySelectorAll("[href], [src]"))
    link.after(` (${link.getAttribute("href") ?? link.getAttribute("src")})`);
  for (const cell of body.querySelectorAll("td, th")) cell.after(" ");
  for (const block of body.querySelectorAll(BLOCKS)) block.after("\n");
  return body.textContent ?? "";
}

function paragraphs(written: string): string {
  const text = /<(p|br|div|ul|ol|h\d|table|blockquote|section)[\s/>]/i.test(written) ? wordsOf(written) : written;
  const lines = text.split("\n").map((line) => line.trim());
  return lines.map((line) => line && `<p>${escape(line)}</p>`).join("");
}

export function leftoverLine({ item, field, value }: Leftover): string {
  return pair(item ? `${item} – ${field}` : field, value);
}

function itemData({ name, type, img, description, like, system }: ItemDraft, { items }: Shelf): Item.CreateData {
  const ours = items.find((item) => item.type === type && item.key === like);
  const written = description && { description: paragraphs(description) };
  return {
    _id: foundry.utils.randomID(),
    name,
    type,
    img: img || ours?.img || icon(system.drawback ? "drawback" : type),
    system: { key: foundry.utils.randomID(), ...ours?.toObject().system, ...system, ...written },
  };
}

/** Always a new actor: nothing in the file can name one that exists. */
export async function createFrom(draft: ActorDraft, shelf: Shelf): Promise<void> {
  const { name, type, img, tokenImg, details, biography, leftovers } = draft;
  const has = (skill: Item.CreateData): boolean =>
    draft.items.some((item) => item.type === "skill" && item.like === foundry.utils.getProperty(skill, "system.key"));
  const untrained = type === "vehicle" ? [] : (await startingSkills()).filter((skill) => !has(skill));
  const description =
    details.map(({ key, value }) => `<p>${escape(pair(t(`Import.detail.${key}`), value))}</p>`).join("") +
    paragraphs(biography);
  const kept = leftovers.map((leftover) => `<li>${escape(leftoverLine(leftover))}</li>`).join("");
  const data: Actor.CreateData = {
    name,
    type,
    ...(img && { img }),
    ...((tokenImg || img) && { prototypeToken: { texture: { src: tokenImg || img } } }),
    system: { ...draft.system, description, notes: kept && `<p>${escape(t("Import.kept"))}</p><ul>${kept}</ul>` },
    items: [...draft.items.map((item) => itemData(item, shelf)), ...untrained],
  };
  // Foundry answers data that it will not take with nothing, and not with an error.
  if (!(await Actor.implementation.create(data))) throw new Problem("notCreated");
}
