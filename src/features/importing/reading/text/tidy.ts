// Takes off what a blog, wiki, forum or PDF adds to a character. Every pattern here is bounded or cannot backtrack.

/** One line. Its cells, if it was a row of a table, are parted by tabs. */
export interface Line {
  text: string;

  mark: "" | "heading" | "bullet" | "rule" | "frame";
}

const BBCODE =
  /\[\/?(?:[biu]|size|color|font|center|left|quote|code|spoiler|list|indent|table|tr|url|h\d)(?:=[^\]\n]{0,200})?\]/gi;

/** A wiki's comment. One that starts a line takes that line's break with it, so that it leaves no gap in a list. */
const COMMENT = /(?:\n[ \t]{0,8})?<!--(?:(?!<!--)[^]){0,2000}?-->/g;

function plainCharacters(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/\u00ad\n/g, "")
    .replace(/[\u00ad\u200b\u2060\ufeff\0]/g, "")
    .replace(/[\ufb00-\ufb06\uff01-\uff5e\u2026]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[‘’‚′]/g, "'")
    .replace(/[“”„″]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/\p{Zs}/gu, " ")
    .normalize("NFC");
}

function markOf(raw: string): Line["mark"] {
  if (/^(?:\{\||\|\}|\|-|\}\}$|```)/.test(raw) || (raw.includes("|") && !/[^|:+\s-]/.test(raw))) return "frame";
  if ((raw.length >= 3 && !/[^-=_*~#+─━═\s]/.test(raw)) || /^\[hr\]$/i.test(raw)) return "rule";
  if (/^(?:#|==|\[h\d|\[size)/i.test(raw)) return "heading";
  return /^(?:[-*+o]\s|\*[^*]{1,200}$|[•◦▪■●·‣]|\[\*\]|\d{1,2}[.)] \D)/.test(raw) ? "bullet" : "";
}

function withoutMarkup(raw: string, mark: Line["mark"]): string {
  const bare = (mark === "bullet" ? raw.replace(/^(?:\[\*\]|\d{1,2}[.)]|.)/, "") : raw)
    .replace(BBCODE, "")
    .replace(/^#{1,6}|^!|={2,}|\*{2,}|_{2,}|'{2,}|`/g, "")
    .replace(/(?<![\p{L}\d)])[*_](?=\p{L})|(?<=[\p{L}\d:).])[*_](?![\p{L}\d(]| \d)/gu, "")
    .replace(/\[([^[\]]{1,80})\]\(https?:[^()\s]{1,300}\)/g, "$1")
    .replace(/\[\[(?:[^[\]|]{1,80}\|)?([\p{L} '-]{1,80})\]\]/gu, "$1")
    .replace(/\[\/?t[dh]\]|!!|[|│•·]|\.{4,}| {3,}/gi, "\t");
  const cells = bare.split("\t").map((cell) => cell.trim().replaceAll("  ", " "));
  return cells.filter(Boolean).join("\t");
}

export function tidy(text: string): Line[] {
  return plainCharacters(text)
    .replace(COMMENT, "")
    .split("\n")
    .flatMap((line) => {
      const raw = line.trim().replace(/^(?:> ?){1,5}/, "");
      // What Copy as text wrote has no markup.
      if (VERBATIM.test(raw)) return { text: raw, mark: "" };
      const mark = markOf(raw);
      if (mark === "frame") return [];
      return { text: mark === "rule" ? "" : withoutMarkup(raw, mark), mark };
    });
}

export const VERBATIM = /^(Note|Story|Exactly): /;

const EDGES = " \t,;:=/";

/** Without the punctuation that was left at either end when its neighbours were taken. The point of ".38" stays. */
export function trimmed(text: string, more: string = ""): string {
  const edges = EDGES + more;
  let [from, to] = [0, text.length];
  while (from < to && edges.includes(text.charAt(from)) && !/^\.\d/.test(text.slice(from, from + 2))) from++;
  while (to > from && edges.includes(text.charAt(to - 1))) to--;
  return text.slice(from, to);
}
