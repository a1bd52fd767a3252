// Sorts one character's pieces by their labels. Whatever has no label of ours becomes a note.
import type { Figure } from "./figures";
import { isList, isTypeLine } from "./labels";
import { List } from "./lists";
import { type Piece, isTitle } from "./pieces";
import { trimmed } from "./tidy";

export interface WriteUp {
  name: string;
  type: string;
  sheet: string;
  figures: Figure[];
  lists: List[];
  notes: string[];
  story: string[];
  exactly: string[];
}

/** With no label, the name is the first title that is no type, or the one that is marked as a heading. */
function titleOf(pieces: readonly Piece[]): Piece | undefined {
  if (pieces.some((piece) => piece.kind === "heading" && piece.key === "name")) return undefined;
  const end = pieces.findIndex(
    (piece) => (piece.kind === "figure" && piece.key !== "age") || (piece.kind === "heading" && isList(piece.key)),
  );
  const head = pieces.slice(0, Math.max(0, end));
  const titles = head.filter(isTitle);
  const names = titles.filter((piece) => piece.kind === "text" && !isTypeLine(piece.text));
  // A page's own title stands further off, over a paragraph of its own.
  const gap = head.findLastIndex((piece, at) => piece.kind === "gap" && isTitle(head[at + 1]) && isTitle(head[at + 2]));
  const near = new Set(head.slice(gap + 1));
  return (
    names.findLast((piece) => "mark" in piece && piece.mark === "heading") ??
    names.find((piece) => near.has(piece)) ??
    names[0] ??
    titles[0]
  );
}

/** "Marit (Survivor)" and "Marit, Survivor" give both. */
function takeTitle(writeUp: WriteUp, text: string): void {
  const title = trimmed(text.replaceAll("\t", ", "));
  const tail = /(?:, | - | \()([^,()]{1,30})\)?$/.exec(title);
  const isTyped = tail && isTypeLine(tail[1] ?? "");
  writeUp.name = isTyped ? title.slice(0, tail.index) : title;
  if (isTyped) writeUp.type = tail[1] ?? "";
}

export function sortPieces(pieces: readonly Piece[], isKnown: (entry: string) => boolean): WriteUp {
  const writeUp: WriteUp = { name: "", type: "", sheet: "", figures: [], lists: [], notes: [], story: [], exactly: [] };
  const title = titleOf(pieces);
  let list: List | undefined;
  /** A label whose value is on the next line. */
  let waiting: "name" | "type" | "sheet" | undefined;
  const fill = (key: "name" | "type" | "sheet", text: string): void => {
    if (key === "name") takeTitle(writeUp, text);
    else writeUp[key] = trimmed(text);
    waiting = text ? undefined : key;
  };
  for (const piece of pieces) {
    if (piece.kind === "gap") list?.gap();
    else if (piece.kind === "text") {
      if (piece === title) takeTitle(writeUp, piece.text);
      else if (waiting) fill(waiting, piece.text);
      else if (/^weak spot:/i.test(piece.text) && isKnown(piece.text)) {
        writeUp.lists.push(new List("mixed", piece.text, isKnown));
        list = undefined;
      } else if (!writeUp.type && !list && isTypeLine(piece.text)) writeUp.type = piece.text;
      else {
        const fate = list && piece.mark !== "heading" ? list.take(piece.text, piece.mark === "bullet") : "ended";
        if (fate === "ended") list = undefined;
        if (fate !== "taken") writeUp.notes.push(piece.text);
      }
    } else {
      [list, waiting] = [undefined, undefined];
      if (piece.kind === "figure") writeUp.figures.push(piece);
      else if (piece.kind !== "heading")
        writeUp[piece.kind === "story" || piece.kind === "exactly" ? piece.kind : "notes"].push(piece.text);
      else if (isList(piece.key)) writeUp.lists.push((list = new List(piece.key, piece.text, isKnown, piece.label)));
      else if (piece.key === "notes") writeUp.notes.push(piece.text);
      else if (piece.key === "figures") continue;
      else if (writeUp[piece.key]) writeUp.notes.push(`${piece.label}: ${piece.text}`);
      else fill(piece.key, piece.text);
    }
  }
  return writeUp;
}
