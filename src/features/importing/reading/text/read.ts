// Pasted text to characters. It goes by labels, knows nothing of Foundry, and never throws.
import { BUDGET_KEYS, type BudgetKey } from "../../../../rules/core/budget";
import { plainName } from "../../../../rules/core/skills";
import { type ItemDraft, MOST_ITEMS } from "../drafts";
import { addAttack, attacksIn } from "./attacks";
import { amendItems, readExact } from "./exactly";
import type { Matcher } from "../matching";
import { type Printed, numbersOf, printedOf } from "./numbers";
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

function typeOf({ sheet, type, notes }: WriteUp, isFoe: boolean): Pasted["type"] {
  if (sheet) return /npc/i.test(sheet) ? "npc" : "character";
  if (budgetOf(type)) return "character";
  const isCreature =
    /zombie|vampire|demon|npc/i.test(type) || notes.some((note) => /^(?:weak spot|attack)s?:/i.test(note));
  return isFoe || isCreature ? "npc" : "character";
}

/** Dead Points stand for these, so a write-up does not list them. */
function addZombieTraits(items: ItemDraft[], matcher: Matcher, { remarks }: Margin): void {
  for (const ours of ["Feels No Pain", "Dead Flesh"].map((name) => matcher.find(name, "quality"))) {
    if (!ours || items.some((item) => item.ours === ours)) continue;
    items.push({ name: ours.name, type: ours.type, ours, system: {} });
    remarks.push({ key: "zombie", facts: { name: ours.label } });
  }
}

/** A score is measured against Combat. Someone with skills and no Combat rolls those, so their table stays a note. */
function addAttacks(items: ItemDraft[], printed: Printed, matcher: Matcher, margin: Margin): void {
  const isSkilled = items.some(({ type }) => type === "skill");
  for (const attack of attacksIn(margin, matcher)) {
    if (attack.score !== undefined && !printed.has("combat")) {
      if (isSkilled) continue;
      printed.set("combat", { value: attack.score, outOf: undefined, written: attack.name });
    }
    addAttack(items, attack, printed.get("combat")?.value ?? 0, matcher);
  }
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
  const printed = printedOf(writeUp.figures, margin);
  const isCopy = writeUp.sheet !== "";
  const isDead = /^(?:dead|dp)/i.test(printed.get("life")?.written ?? "");
  if (!isCopy) addAttacks(items, printed, matcher, margin);
  if (isDead) addZombieTraits(items, matcher, margin);
  const system = { ...numbersOf(printed, items, margin), ...(budget && { budget }), ...own?.system };
  const type = typeOf(writeUp, isDead || printed.has("muscle") || printed.has("combat"));
  return { ...margin, name, type, system, items, story: writeUp.story, isCopy };
}

/** A copy is read against the system's compendia alone, as it was written, so that it is the same in any world. */
export interface Matchers {
  all: Matcher;
  shipped: Matcher;
}

export function readText(text: string, { all, shipped }: Matchers): TextReading {
  const most = MOST_KB * 1024;
  if (text.length > most || new TextEncoder().encode(text).length > most)
    return { refusal: "textTooLong", max: MOST_KB };
  const parts = partCharacters(piecesOf(text));
  if (parts.length === 0) return { refusal: "noAttributes", max: 0 };
  if (parts.length > MOST_CHARACTERS) return { refusal: "tooManyCharacters", max: MOST_CHARACTERS };
  const characters = parts.map((pieces) => {
    const matcher = pieces.some((piece) => piece.kind === "heading" && piece.key === "sheet") ? shipped : all;
    return characterOf(sortPieces(pieces, matcher.isKnown), matcher);
  });
  return characters.some(({ items }) => items.length > MOST_ITEMS)
    ? { refusal: "tooManyEntries", max: MOST_ITEMS }
    : { characters };
}
