// Gathers the entries of a list, whether it runs on with commas, has one a line, or was broken by a PDF.
import { POWER_LEVEL } from "./entry";
import { type ListKey, isColumnHeads } from "./labels";
import { isProse } from "./pieces";
import { trimmed } from "./tidy";

/** More than this is no entry. */
const LONGEST_ENTRY = 300;

/** A line under a spell or a power. */
const PARTICULAR = /^(?:range|cost|duration|effect|area|damage|casting time):/i;

/** It belongs to the spell before it. */
const LONE_LEVEL = new RegExp(`^${POWER_LEVEL}$`, "i");

/** Whether the words from `from` to `to` end in their number. In "3 Dodge" and "Hard to Kill 3 Levels" they do not. */
function endsEntry(text: string, from: number, to: number): boolean {
  const before = text.slice(Math.max(from, to - 8), to);
  return (
    /\d[)\]]?$/.test(before) &&
    (to - from > 8 || /\p{L}/u.test(before)) &&
    !/^ (?:Levels?|Points?|Pts?)\b/.test(text.slice(to, to + 9))
  );
}

/** Cuts at commas, semicolons and cells that are outside brackets. With `atNumbers`, "Dodge 3 Guns 4" is two. */
export function splitEntries(text: string, atNumbers: boolean): string[] {
  const cuts = [0];
  let depth = 0;
  for (const { 0: found, index } of text.matchAll(/[()[\]]|[,;]|\t(?=\p{L})|(?<=[\d)\]])(?:\.| \/| -)? (?=\p{Lu})/gu)) {
    if ("([".includes(found)) depth++;
    else if (")]".includes(found)) depth = Math.max(0, depth - 1);
    else if (depth > 0) continue;
    else if (",;\t".includes(found)) cuts.push(index);
    else if (atNumbers && endsEntry(text, cuts.at(-1) ?? 0, index)) cuts.push(index);
  }
  return cuts
    .map((cut, at) => trimmed(text.slice(cut, cuts[at + 1]).replaceAll("\t", " ")).replace(/^(?:and|[.-]) /, ""))
    .filter(Boolean);
}

export function isOpen(entry: string): boolean {
  return entry.split(/[([]/).length > entry.split(/[)\]]/).length;
}

export class List {
  readonly entries: string[] = [];
  /** It began on its heading's line, or has commas, so that a line's end need not be an entry's. */
  #runsOn: boolean;
  #endsInComma = false;
  #above: "entry" | "gap" | "prose" = "entry";

  constructor(
    readonly key: ListKey,
    first: string,
    private readonly isKnown: (entry: string) => boolean,
    readonly label: string = "",
  ) {
    // A sentence on the heading's own line is kept whole, and so becomes a note.
    const isRemark = key !== "gear" && isProse(first) && !/\d/.test(first) && !splitEntries(first, true).some(isKnown);
    this.#runsOn = first !== "" && !isRemark;
    if (isRemark) this.entries.push(first);
    else this.#add(first);
  }

  gap(): void {
    if (this.entries.length > 0 && !(this.#above === "prose" && this.key === "powers")) this.#above = "gap";
  }

  /** Prose describes the list or an entry, and the list may go on after it. Any other stray line ends it. */
  take(text: string, isBullet: boolean): "taken" | "prose" | "ended" {
    const last = this.entries.at(-1) ?? "";
    const above = this.#above;
    this.#above = "entry";
    if (last && LONE_LEVEL.test(text)) {
      this.#add(text);
      return "taken";
    }
    const head = (text.split(/: | - /, 1)[0] ?? "").slice(0, LONGEST_ENTRY);
    const isOurs = this.isKnown(splitEntries(head, true)[0] ?? "");
    const isSentence = this.#isSentence(text);
    if (!isBullet && above === "entry" && (!isSentence || isOpen(last)) && this.#continues(last, text)) {
      this.entries.pop();
      const whole = /\p{L}-$/u.test(last) && /^\p{Ll}/u.test(text) ? last.slice(0, -1) : last;
      this.#add(last.endsWith("-") ? whole + text : `${last} ${text}`);
      return "taken";
    }
    if (isColumnHeads(text)) return "taken";
    // An entry with its description after it, as in "Hush: no sound leaves the room".
    const isDescribed = isSentence && head !== text && !this.#isSentence(head) && (isBullet || !this.#runsOn);
    // The rest of a description that was broken over two lines.
    const isTail = above === "prose" && !isOurs && /^[\p{Ll}\d]/u.test(text);
    if (
      PARTICULAR.test(text) ||
      isTail ||
      (isSentence && !isDescribed && !(isOurs && (isBullet || this.#endsInComma)))
    ) {
      this.#above = "prose";
      return "prose";
    }
    if (!isOurs && !isBullet && !this.#endsInComma) {
      if (this.#runsOn && (above !== "entry" || /^[^:,(]{1,40}:/.test(text))) return "ended";
      const isApart = above === "gap" || this.key === "skills" || (above === "prose" && this.key !== "powers");
      if (last && isApart && !/[\d,]/.test(text)) return "ended";
    }
    if (isDescribed) this.entries.push(text);
    else this.#add(text);
    return "taken";
  }

  /** It may be a line of words in small letters that names nothing of ours. Gear is often listed that way, so it needs a full stop. */
  #isSentence(text: string): boolean {
    if (isProse(text)) return true;
    const small = text.replace(/\([^()]{0,200}\)/g, "").match(/(?<!\S)(?!(?:of|the|to|and)\b)\p{Ll}{2}/gu)?.length ?? 0;
    if ((this.key === "gear" && !/^[^,]*\.$/.test(text)) || this.#endsInComma || small < (text.endsWith(".") ? 2 : 3))
      return false;
    return /: | - /.test(text) || !splitEntries(text, true).some(this.isKnown);
  }

  #continues(last: string, text: string): boolean {
    if (last === "" || last.length > LONGEST_ENTRY) return false;
    if (isOpen(last) || /\p{L}-$/u.test(last)) return true;
    if (this.#endsInComma) return false;
    if (/^(?:[+-]?\d{1,3}(?:$|[,;.]| ?\()|\()/.test(text)) return true;
    if (/[\d)\].]$/.test(last) || /^[^,(]{1,40}:/.test(text)) return false;
    const next = splitEntries(text, true)[0] ?? "";
    if (this.isKnown(`${last} ${next}`)) return true;
    return (
      this.#runsOn && (this.key === "skills" || /^\p{Ll}/u.test(text) || !(this.isKnown(last) || this.isKnown(next)))
    );
  }

  #add(text: string): void {
    const entries = splitEntries(text, this.key !== "gear");
    for (const entry of entries) {
      const spell = LONE_LEVEL.test(entry) && this.entries.pop();
      this.entries.push(spell ? `${spell} (${entry})` : entry);
    }
    this.#endsInComma = /[,;]$/.test(text);
    this.#runsOn ||= entries.length > 1 && text.includes(",");
  }
}
