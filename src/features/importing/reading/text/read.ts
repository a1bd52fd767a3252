// Pasted text to characters. It goes by labels, knows nothing of Foundry, and never throws.
import { BUDGET_KEYS, type BudgetKey } from "../../../../rules/core/budget";
import { plainName } from "../../../../rules/core/skills";
import { MOST_ITEMS } from "../drafts";
import { amendItems, readExact } from "./exactly";
import type { Matcher } from "./matching";
import { numbersOf, printedOf } from "./numbers";
import { partCharacters } from "./parting";
import type { Margin, Pasted } from "./pasted";
import { piecesOf } from "./pieces";
import { possessionsOf } from "./possessions";
import { type WriteUp, sortPieces } from "./writeup";

const MOST_KB = 200;
const MOST_CHARACTERS = 200;

export type TextReading =
  | { characters: Pasted[] }
  | { refusal: "textTooLong" | "noAttributes" | "tooManyCharacters" | "tooManyEntries"; max: number };

const BUDGET_NAMES: Record<string, BudgetKey> = {
  whitehat: "sidekick",
  investigator: "sidekick",
  champion: "hero",
  experiencedhero: "veteran",
  crew: "fireflyCrew",
};

function budgetOf(type: string): BudgetKey | undefined {
  const name = plainName(type);
  return (
    BUDGET_KEYS.find((key) => plainName(key) === name) ??
    Object.entries(BUDGET_NAMES).find(([other]) => other === name)?.[1]
  );
}

function typeOf({ sheet, type, figures, notes }: WriteUp): Pasted["type"] {
  if (sheet) return /npc/i.test(sheet) ? "npc" : "character";
  if (budgetOf(type)) return "character";
  const isQuick = figures.some(({ key, written }) => key === "muscle" || /^dead/i.test(written));
  return isQuick ||
    /zombie|vampire|demon|npc/i.test(type) ||
    notes.some((note) => /^(?:weak spot|attack)s?:/i.test(note))
    ? "npc"
    : "character";
}

function characterOf(writeUp: WriteUp, matcher: Matcher): Pasted {
  const budget = budgetOf(writeUp.type);
  const margin: Margin = { notes: [...(writeUp.type && !budget ? [writeUp.type] : []), ...writeUp.notes], remarks: [] };
  const exacts = writeUp.exactly.flatMap((line) => {
    const exact = readExact(line);
    if (!exact) margin.notes.push(line);
    return exact ?? [];
  });
  const own = exacts.find(({ type }) => type === "actor");
  const name = own?.name ?? writeUp.name;
  if (!name) margin.remarks.push({ key: "noName" });
  const items = possessionsOf(writeUp.lists, matcher, margin);
  amendItems(items, exacts);
  const system = {
    ...numbersOf(printedOf(writeUp.figures, margin), items, margin),
    ...(budget && { budget }),
    ...own?.system,
  };
  const isDead = !writeUp.sheet && margin.remarks.some(({ key }) => key === "deadPoints");
  return {
    ...margin,
    name,
    type: isDead ? "npc" : typeOf(writeUp),
    system,
    items,
    story: writeUp.story,
    isCopy: writeUp.sheet !== "",
  };
}

export function readText(text: string, matcher: Matcher): TextReading {
  const most = MOST_KB * 1024;
  if (text.length > most || new TextEncoder().encode(text).length > most)
    return { refusal: "textTooLong", max: MOST_KB };
  const parts = partCharacters(piecesOf(text));
  if (parts.length === 0) return { refusal: "noAttributes", max: 0 };
  if (parts.length > MOST_CHARACTERS) return { refusal: "tooManyCharacters", max: MOST_CHARACTERS };
  const characters = parts.map((pieces) => characterOf(sortPieces(pieces, matcher.isKnown), matcher));
  return characters.some(({ items }) => items.length > MOST_ITEMS)
    ? { refusal: "tooManyEntries", max: MOST_ITEMS }
    : { characters };
}
