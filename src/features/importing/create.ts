import { startingSkills } from "../../documents/new-actor";
import { icon } from "../../platform/assets";
import { type Shelf, everyShelf, itemSource } from "../../platform/offers";
import { Problem, pair, t } from "../../platform/text";
import { checkSize, readActor } from "./reading/actor";
import { type ActorDraft, type ItemDraft, fieldsOf } from "./reading/drafts";
import { Matcher, type Stock } from "./reading/matching";
import type { Leftover } from "./reading/record";
import type { Matchers } from "./reading/text/read";

function stockOf({ items, spare }: Shelf): Stock[] {
  return items.map((item) => {
    const { system, effects } = item.toObject();
    return {
      type: item.type,
      name: item.name,
      label: item.label,
      img: item.img ?? "",
      system: { ...system },
      effects,
      spare,
    };
  });
}

export async function loadMatchers(): Promise<Matchers> {
  const shelves = await everyShelf();
  const own = shelves.filter(({ shipped }) => shipped).flatMap((shelf) => stockOf({ ...shelf, spare: false }));
  return { all: new Matcher(shelves.flatMap(stockOf)), shipped: new Matcher(own) };
}

export async function readFile(file: File, matcher: Matcher): Promise<ActorDraft> {
  checkSize(file.size);
  return readActor(await file.text(), { matcher, whenItApplies: t("Import.whenItApplies") });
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

export function itemData(draft: ItemDraft): Item.CreateData {
  const { id = foundry.utils.randomID(), name, type, img, description, ours } = draft;
  const system = {
    key: foundry.utils.randomID(),
    ...fieldsOf(draft),
    ...(description && { description: paragraphs(description) }),
  };
  const data = { _id: id, name, type, system, effects: [...(ours?.effects ?? [])] };
  return itemSource({ ...data, img: img || ours?.img || icon(system.drawback ? "drawback" : type) });
}

/** The items, and each of the `starting` skills that is not among them. */
export function itemsData(drafts: readonly ItemDraft[], starting: readonly Item.CreateData[]): Item.CreateData[] {
  const held = new Set(drafts.filter(({ type }) => type === "skill").map((draft) => fieldsOf(draft).key));
  const lacking = starting.filter((skill) => !held.has(String(foundry.utils.getProperty(skill, "system.key"))));
  return [...drafts.map(itemData), ...lacking.map((skill) => ({ ...skill, _id: foundry.utils.randomID() }))];
}

/** Always a new actor: nothing in the file can name one that exists. */
export async function createFrom(draft: ActorDraft): Promise<void> {
  const { name, type, img, tokenImg, details, biography, leftovers } = draft;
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
    items: itemsData(draft.items, type === "vehicle" ? [] : await startingSkills()),
  };
  // Foundry answers data that it will not take with nothing, and not with an error.
  if (!(await Actor.implementation.create(data))) throw new Problem("notCreated");
}
