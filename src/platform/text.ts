import type english from "../../lang/en.json";
import { fingerprint } from "../rules/core/fingerprint";
import { Refusal } from "../rules/core/refusal";
import type { Paths } from "./paths";

/** A key that is missing from lang/en.json fails the type check. */
export type TextKey = Paths<(typeof english)["UNISYSTEM"]>;

type Facts = Record<string, string | number>;

/** Plain text, to be escaped by whatever puts it into markup. */
export function t(key: TextKey, facts: Facts = {}): string {
  const data = Object.fromEntries(Object.entries(facts).map(([name, fact]) => [name, String(fact)]));
  return game.i18n.format(`UNISYSTEM.${key}`, data);
}

/**
 * A name or description from our compendia in the reader's language, and any other text as it is. `key` is an item's
 * key or an actor's type. For showing only: what is stored stays English.
 */
export function translated(key: string, text: string): string {
  const path = `UNISYSTEM.Packed.${key}.${fingerprint(text)}`;
  return game.i18n.has(path) ? game.i18n.localize(path) : text;
}

/** For a name that a card or a list holds with no key beside it. */
export function translatedName(name: string): string {
  const packed = foundry.utils.getProperty(game.i18n.translations, "UNISYSTEM.Packed") ?? {};
  const id = fingerprint(name);
  return Object.values(packed as Record<string, Record<string, string>>).find((texts) => texts[id])?.[id] ?? name;
}

/** An actor's name, or its token's, which may end in a number: "Thug 2" or "Thug (2)". */
export function actorLabel(type: string, name: string): string {
  const stem = name.replace(/ \(?\d+\)?$/, "");
  return translated(type, stem) + name.slice(stem.length);
}

/** "Label: text", with the language's own spacing. */
export function pair(label: string, text: string): string {
  return t("Common.pair", { label, text });
}

export function typeName(documentName: "Actor" | "Item", type: string): string {
  return game.i18n.localize(`TYPES.${documentName}.${type}`);
}

/** Like a rule's Refusal, for what the rules know nothing of: tokens, ownership, deleted things. */
export class Problem extends Error {
  constructor(key: keyof (typeof english)["UNISYSTEM"]["Problem"], facts: Facts = {}) {
    super(t(`Problem.${key}`, facts));
  }
}

/** What to tell the user. Any other error is a fault, and is thrown on. */
export function explain(error: unknown): string {
  if (error instanceof Problem) return error.message;
  if (!(error instanceof Refusal)) throw error;
  const what = error.counted ? t(`Counted.${error.counted}`) : "";
  return t(`Refusal.${error.reason}`, { what, ...error.facts });
}

/** Notifications are HTML, and a message may hold a user's name for something. */
export function notify(level: "info" | "warn", message: string): void {
  ui.notifications[level](foundry.utils.escapeHTML(message));
}

/** Runs a user's command. If it is refused, says why and gives null. */
export async function attempt<T>(command: () => T | Promise<T>): Promise<T | null> {
  try {
    return await command();
  } catch (error) {
    notify("warn", explain(error));
    return null;
  }
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
