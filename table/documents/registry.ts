/** This tab's live documents, and the sheets registered for them. */
import type { DocumentSheetV2 } from "../apps/document-sheet.ts";
import { client } from "../client/options.ts";
import { checkOptions } from "../data/strict.ts";
import type { DocumentName } from "../world/state.ts";
import type { Actor, Item } from "./actor.ts";
import { Collection } from "./collection.ts";
import type { Combat } from "./combat.ts";
import type { Document } from "./document.ts";
import type { ChatMessage } from "./message.ts";
import type { Macro, Setting, User } from "./minor.ts";
import type { Scene, TokenDocument } from "./scene.ts";

/** In the order in which they are prepared. */
export const WORLD_NAMES = ["User", "Setting", "Actor", "Item", "Scene", "Combat", "Macro", "ChatMessage"] as const;

export const world = {
  User: new Collection<User>(),
  Setting: new Collection<Setting>(),
  Actor: new Collection<Actor>(),
  Item: new Collection<Item>(),
  Scene: new Collection<Scene>(),
  Combat: new Collection<Combat>(),
  Macro: new Collection<Macro>(),
  ChatMessage: new Collection<ChatMessage>(),
};

export function currentUser(): User {
  const user = world.User.get(client.userId);
  if (!user) throw new Error("There is no user until the documents are prepared.");
  return user;
}

export function allTokens(): TokenDocument[] {
  return world.Scene.contents.flatMap((scene) => scene.tokens.contents);
}

export function descend(
  document: Document | undefined,
  [documentName, id = "", ...rest]: string[],
): Document | undefined {
  return documentName ? descend(document?.getEmbeddedDocument(documentName, id), rest) : document;
}

/** The world's document at a UUID that has been split at its dots. */
export function findDocument([documentName, id, ...rest]: string[]): Document | undefined {
  const name = WORLD_NAMES.find((candidate) => candidate === documentName);
  return name && descend(world[name].get(id), rest);
}

type SheetClass = new (options: { document: Document }) => DocumentSheetV2;

const sheets: { documentName: DocumentName; sheet: SheetClass; types?: string[] }[] = [];

export function registerSheet(
  documentName: DocumentName,
  _scope: string,
  sheet: SheetClass,
  options: { types?: string[] } = {},
): void {
  checkOptions("registerSheet", options, ["types", "makeDefault", "label"]);
  sheets.push({ documentName, sheet, types: options.types });
}

export function sheetClass({ documentName, type }: Document): SheetClass {
  const found = sheets.findLast(
    (entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true),
  );
  if (!found) throw new Error(`No sheet is registered for the ${documentName} type "${type}".`);
  return found.sheet;
}
