// All of a character's items, each of them once.
import { exactId } from "../../../../rules/core/skills";
import { powerOf, qualityOf, skillsOf } from "./abilities";
import { belongingOf } from "./belongings";
import { type Entry, readEntry } from "./entry";
import type { ListKey } from "./labels";
import type { List } from "./lists";
import type { Matcher } from "../matching";
import type { Margin } from "./pasted";
import { type ItemDraft, fieldsOf } from "../drafts";
import { isProse } from "./pieces";

/** What is left of a sentence, such as "500 feet in starlight", names nothing. Only gear is written that way. */
function isName({ name, written }: Entry, list: ListKey): boolean {
  if (isProse(name)) return false;
  return (
    list === "gear" || (/\p{L}/u.test(name) && !(/^\p{Ll}/u.test(name) && /^\d|^(?:[^\s(]+ ){3}\p{L}/u.test(written)))
  );
}

function itemsOf(written: string, { key: list, label }: List, matcher: Matcher, margin: Margin): ItemDraft[] {
  if (/^(?:none|n\/a|-+)\.?$/i.test(written)) return [];
  const entry = written.length <= 300 ? readEntry(written) : undefined;
  if (!entry || (!matcher.isKnown(written) && !isName(entry, list))) {
    margin.notes.push(written);
    return [];
  }
  const isQuality = matcher.findEntry(entry, "quality") !== undefined;
  // Teeth and claws are often listed among a creature's abilities.
  const isNatural = list !== "skills" && !isQuality && matcher.findEntry(entry, "thing")?.system.natural;
  if (list === "gear" || isNatural) return [belongingOf(written, matcher, margin)];
  const isPower =
    !isQuality &&
    (list === "powers" || entry.powerLevel !== undefined || matcher.findEntry(entry, "power") !== undefined);
  const items =
    list === "skills"
      ? skillsOf(entry, matcher, margin)
      : [isPower ? powerOf(entry, matcher, /^spells$/i.test(label)) : qualityOf(entry, list, matcher, margin)];
  if (entry.unsure) margin.remarks.push({ key: "unsure", facts: { text: written } });
  if (entry.comment) margin.notes.push(written);
  return items;
}

/** What it shares with a second copy that would count twice. */
function identity(item: ItemDraft): string | undefined {
  const { key = "", type, vow, repeatable } = fieldsOf(item);
  if (item.type === "skill") return `skill:${exactId({ key, type: String(type) })}`;
  if (item.type !== "quality" || repeatable) return undefined;
  return vow
    ? "vow"
    : `quality:${item.ours && item.ours.system.modifiers?.some(({ when }) => !when) ? key : item.name}`;
}

export function possessionsOf(lists: readonly List[], matcher: Matcher, margin: Margin): ItemDraft[] {
  const items: ItemDraft[] = [];
  const held = new Set<string | undefined>();
  for (const list of lists) {
    for (const written of list.entries) {
      for (const item of itemsOf(written, list, matcher, margin)) {
        const id = identity(item);
        if (id && held.has(id)) margin.remarks.push({ key: "twice", facts: { text: written } });
        else items.push(item);
        held.add(id);
      }
    }
  }
  return items;
}
