// The "Exactly:" lines of Copy as text, which hold what a character's plain lines cannot say.
import { migrateInflicts } from "../../../../models/migrations/plain";
import type { ItemDraft } from "../drafts";
import { isObject } from "../record";

export interface Exact {
  /** An item's type, or "actor". */
  type: string;
  name: string;
  /** Which of the items of that name, from 0. */
  nth: number;
  /** An item keeps its id where another field names it, as the history of experience does. */
  id?: string;
  system: Record<string, unknown>;
}

/** An actor's fields that speak of one world's users, messages and upgrades. All others are copied, and all of an item's. */
export const NOT_COPIED = [
  "started",
  "formerOwners",
  "steps",
  "pending",
  "receipts",
  "books",
  "wounds",
  "old",
  "effects",
  "clock",
  "castings",
  "gathered",
  "ticked",
];

export function readExact(text: string): Exact | undefined {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (!isObject(data)) return undefined;
  const { type, name, nth = 0, id, system } = data;
  if (typeof type !== "string" || typeof name !== "string" || !name.trim() || !isObject(system)) return undefined;
  // The models check the rest, but the pools are worked out from these first.
  const { modifiers = [], level = 0 } = type === "quality" ? system : {};
  const isModifier = (each: unknown): boolean =>
    isObject(each) && typeof each.when === "string" && typeof each.value === "number";
  if (typeof level !== "number" || !Array.isArray(modifiers) || !modifiers.every(isModifier)) return undefined;
  // An old name must be changed before the line is laid over a shipped weapon, whose own field would win.
  const fields = Object.entries(migrateInflicts(system)).filter(
    ([key]) => type !== "actor" || !NOT_COPIED.includes(key),
  );
  return { type, name, nth: Number(nth), ...(typeof id === "string" && { id }), system: Object.fromEntries(fields) };
}

/** An item that no list names is added. */
export function amendItems(items: ItemDraft[], exacts: readonly Exact[]): void {
  const listed = [...items];
  for (const { type, name, nth, system, ...id } of exacts.filter((exact) => exact.type !== "actor")) {
    const item = listed.filter((each) => each.type === type && each.name === name)[nth];
    if (item) Object.assign(item, id, { system: { ...item.system, ...system } });
    else items.push({ name, type, system, ...id });
  }
}
