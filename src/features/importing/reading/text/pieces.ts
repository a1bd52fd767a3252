// Cuts lines at their labels.
import { type Figure, joinTables, readFigures } from "./figures";
import { ANY_FIGURE, ANY_HEADING, type HeadingKey, headingKey, isAttackHeads, isColumnHeads, isList } from "./labels";
import { type Line, VERBATIM, tidy } from "./tidy";

export type Piece =
  | Figure
  | { kind: "heading"; key: HeadingKey; label: string; text: string }
  /** An aside shares its line with figures. */
  | { kind: "text" | "aside" | "gap"; text: string; mark: Line["mark"] }
  | { kind: "note" | "story" | "exactly"; text: string };

const TOTAL = String.raw`(?<total> ?[([][^()[\]]{1,40}[)\]]|:? [+-]?\d{1,3}(?: ?(?:points|pts\.?))?(?=:|$))?`;
const OPENING = new RegExp(
  String.raw`^(?<label>${ANY_HEADING})(?![\p{L}'])${TOTAL}(?<end>\s?[:=]|\s?-{1,2}(?=\s|$)|\t|$| )`,
  "iu",
);
const WITHIN = new RegExp(
  String.raw`[()]|(?<=[\s,;.])(?:${ANY_HEADING})(?: ?\(\d{1,3}[a-z ]{0,8}\))?:|(?<=\t)(?:${ANY_FIGURE}):|(?<=[\d)][,;.]?\s)(?:(?:life|drama|dead) points\b|(?:essence|speed|lps?|eps?|weak spot):)`,
  "giu",
);

/** A line may hold several labels. One inside brackets is part of an entry. */
function segments(text: string): string[] {
  const cuts = [0];
  let depth = 0;
  const opening = OPENING.exec(text)?.[0].length ?? 0;
  for (const { 0: found, index } of text.matchAll(WITHIN)) {
    if (found === "(") depth++;
    else if (found === ")") depth = Math.max(0, depth - 1);
    else if (depth === 0 && index >= opening) {
      // "Blood type:" and "Stage name:" are labels of their own.
      const endsLabel = /\p{L} $/u.test(text.slice(Math.max(0, index - 2), index));
      if (!endsLabel || /^(?:Skills|Qualities|Drawbacks|Attributes|Gear)/.test(found)) cuts.push(index);
    }
  }
  return cuts.map((cut, at) => text.slice(cut, cuts[at + 1]).trim());
}

function plainPieces(text: string, mark: Line["mark"]): Piece[] {
  const read = readFigures(text);
  if (!read) return text ? [{ kind: "text", text, mark }] : [];
  // What stands before a colon may be a label that we lack, so a title above it makes the better name.
  const leads = text.includes(`${read.before}:`) ? "" : "heading";
  const before: Piece[] = read.before ? [{ kind: "text", text: read.before, mark: leads }] : [];
  const aside: Piece[] = read.rest ? [{ kind: "aside", text: read.rest, mark }] : [];
  return [...before, ...read.figures, ...aside];
}

/** With no colon, "Skills Dodge 3" is a heading, and "Armour Piercing Rounds" or "Name Score Damage" is not. */
function opensWithSpace(key: HeadingKey, label: string, rest: string): boolean {
  if (key === "figures") return readFigures(rest) !== undefined;
  if (key === "name" || key === "type")
    return /^(?:name|type|character (?:name|type))$/i.test(label) && /^\p{Lu}/u.test(rest);
  return isList(key) && /s$|^gear$|^equipment$/i.test(label) && (/^\p{Lu}/u.test(rest) || /^\S{1,20} \d/.test(rest));
}

function segmentPieces(segment: string, mark: Line["mark"]): Piece[] {
  if (isAttackHeads(segment)) return [{ kind: "heading", key: "notes", label: "", text: segment }];
  const found = OPENING.exec(segment);
  const { label = "", end = "", total = "" } = found?.groups ?? {};
  const key = headingKey(label);
  const text = segment.slice(found?.[0].length).trim();
  if (!key || (end === " " && !opensWithSpace(key, label, text))) return plainPieces(segment, mark);
  const isHeads = text !== "" && isColumnHeads(text);
  if (key === "notes" || (isHeads && !isList(key) && key !== "figures"))
    return [{ kind: "heading", key: "notes", label, text: segment }];
  // "Armour 4" and "Armour: 4" give a figure, and head no list.
  if (/^armou?r$/i.test(label) && /^[:\s]{0,2}\d/.test(total || text))
    return [{ kind: "heading", key: "notes", label, text: segment }];
  const aside: Piece[] = total ? [{ kind: "aside", text: label + total, mark }] : [];
  const heading: Piece = { kind: "heading", key, label, text: isHeads || key === "figures" ? "" : text };
  if (key === "figures") return [...aside, heading, ...(isHeads ? [] : plainPieces(text, ""))];
  const tail = isList(key) ? undefined : readFigures(text);
  if (tail) return [{ ...heading, text: tail.before }, ...plainPieces(text, "").filter(({ kind }) => kind !== "text")];
  return [...aside, heading];
}

function linePieces({ text, mark }: Line): Piece[] {
  const verbatim = VERBATIM.exec(text);
  if (verbatim) {
    const kind = verbatim[1] === "Note" ? "note" : verbatim[1] === "Story" ? "story" : "exactly";
    return [{ kind, text: text.slice(verbatim[0].length) }];
  }
  return text ? segments(text).flatMap((segment) => segmentPieces(segment, mark)) : [{ kind: "gap", text, mark }];
}

export function piecesOf(text: string): Piece[] {
  return joinTables(tidy(text)).flatMap(linePieces);
}

const SENTENCE_WORD = /\b(?:he|she|they|it|his|her|their|is|was|are|were|has|had|will|can|who|you)\b/i;

/** Whether it reads as a sentence, and not as entries or a title. */
export function isProse(text: string): boolean {
  const parts = text.replace(/\([^()]{0,200}\)/g, "").split(/[,;\t\d]/);
  const longest = parts.reduce((most, part) => Math.max(most, part.trim().split(" ").length), 0);
  const bare = parts.join(" ");
  return (
    longest > 7 ||
    (longest > 3 && SENTENCE_WORD.test(bare)) ||
    (parts.length === 1 && longest > 2 && /[.!?]"?$/.test(bare))
  );
}

/** Short enough to be someone's name. */
export function isTitle(piece: Piece | undefined): boolean {
  if (piece?.kind !== "text" || piece.mark === "bullet" || piece.text.length > 100) return false;
  return (
    piece.mark === "heading" || !(isProse(piece.text) || /: |^"[^"]*"$/.test(piece.text) || isColumnHeads(piece.text))
  );
}
