// The "Exactly:" lines of Copy as text, which hold what a character's plain lines cannot say.
import { isObject } from "../record";
import { PASTED_TYPES, type PastedItem, type PastedType } from "./pasted";

export interface Exact {
  type: PastedType | "actor";
  name: string;
  /** Which of the items of that name, from 0. */
  nth: number;
  system: Record<string, unknown>;
}

/** No markup may come in this way, nor any record of play. */
export const NOT_COPIED = ["description", "notes", "approval", "stamps", "starting"];

export const COPIED_FIELDS = [
  "attributes",
  "life",
  "essence",
  "endurance",
  "stun",
  "drama",
  "age",
  "ageless",
  "budget",
  "customBudget",
  "experience",
  "credits",
  "divine",
  "highestRank",
  "flux",
  "primalBase",
  "shields",
  "quick",
  "quickScores",
];

export function readExact(text: string): Exact | undefined {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (!isObject(data) || typeof data.name !== "string" || !data.name.trim() || !isObject(data.system)) return undefined;
  const type = [...PASTED_TYPES, "actor" as const].find((each) => each === data.type);
  const fields = Object.entries(data.system);
  const isAllowed = ([key]: [string, unknown]): boolean =>
    type === "actor" ? COPIED_FIELDS.includes(key) : /^[a-z]+$/i.test(key) && !NOT_COPIED.includes(key);
  if (!type || !fields.every(isAllowed)) return undefined;
  const { modifiers = [], level = 0 } = data.system;
  const isModifier = (each: unknown): boolean =>
    isObject(each) && typeof each.when === "string" && typeof each.value === "number";
  if (typeof level !== "number" || !Array.isArray(modifiers) || !modifiers.every(isModifier)) return undefined;
  return { type, name: data.name, nth: Number(data.nth ?? 0), system: Object.fromEntries(fields) };
}

/** An item that no list names is added. */
export function amendItems(items: PastedItem[], exacts: readonly Exact[]): void {
  const named = new Map<string, PastedItem[]>();
  for (const item of items) {
    const id = `${item.type}:${item.name}`;
    if (!named.get(id)?.push(item)) named.set(id, [item]);
  }
  for (const { type, name, nth, system } of exacts) {
    if (type === "actor") continue;
    const item = named.get(`${type}:${name}`)?.[nth];
    if (item) Object.assign(item.system, system);
    else items.push({ name, type, system });
  }
}
