// Weapons, armour and gear, from their entries.
import { readEntry } from "./entry";
import type { Matcher } from "../matching";
import type { Margin } from "./pasted";
import type { ItemDraft } from "../drafts";
import { trimmed } from "./tidy";

/** A number counts things only where it says so: "2 knives" and "Knife x2", but not "Colt 1911". */
function counted(written: string): { text: string; quantity: number } {
  const count =
    /^(\d{1,2}(?= \p{L})(?! (?:gauge|ga|mm|feet|ft|foot|yards|met|inch|days))|\d{1,4}(?= ?[x×] ))(?: ?[x×])? |(?<![\d)]) \(?[x×] ?(\d{1,4})\)?$/iu.exec(
      written,
    );
  const text = (count ? written.replace(count[0], "") : written).replace(/^an? /i, "");
  return { text: trimmed(text, "."), quantity: Number(count?.[1] ?? count?.[2] ?? 1) };
}

export function belongingOf(written: string, matcher: Matcher, { notes, remarks }: Margin): ItemDraft {
  const { text, quantity } = counted(written);
  const entry = readEntry(text);
  const stem = text.split(/[([:]| - | \d{0,2}d\d/i, 1)[0] ?? "";
  const ours = matcher.find(text, "thing") ?? matcher.find(stem, "thing");
  if (ours) {
    // Our figures are used, so theirs are kept where they can be compared.
    if (trimmed(stem) !== text) notes.push(written);
    return { name: ours.name, type: ours.type, ours, system: { quantity } };
  }
  const armour = /\b(?:av|armou?r(?: value)?):? ?(\d{1,3})\b/i.exec(text);
  if (armour) return { name: text, type: "armour", system: { quantity, value: Number(armour[1]) } };
  // A "9mm pistol" is a Pistol, and a "fire axe" an Axe.
  const words = trimmed(stem).split(" ");
  const like = [2, 1].map((count) => matcher.find(words.slice(-count).join(" "), "thing")).find(Boolean);
  if (like?.type === "weapon") {
    remarks.push({ key: "like", facts: { text, name: like.label } });
    return { name: trimmed(stem), type: "weapon", ours: like, system: { quantity } };
  }
  if (/\b(?:damage|dmg)\b|\b\d{0,2}d\d{1,2}\b/i.test([text, entry.comment].join(" ")))
    remarks.push({ key: "bareWeapon", facts: { text } });
  return { name: text, type: "gear", system: { quantity } };
}
