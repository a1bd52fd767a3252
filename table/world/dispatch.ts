/** Turns an operation on the plain state into live documents, lifecycle calls and hooks, on every tab. */
import { documentClass } from "../client/config.ts";
import { Hooks } from "../client/hooks.ts";
import type { Data } from "../data/objects.ts";
import type { Collection } from "../documents/collection.ts";
import type { Document } from "../documents/document.ts";
import { allTokens, findDocument, world, WORLD_NAMES } from "../documents/registry.ts";
import { state } from "./link.ts";
import { type DocumentName, LIST_KEYS, type Operation } from "./state.ts";

/** `tokenId` is for a write inside one token's actor, which leaves the rest of its scene as it was. */
function refresh(documentName: DocumentName, id: string, tokenId?: string): void {
  const name = WORLD_NAMES.find((candidate) => candidate === documentName);
  if (!name) throw new Error(`The world holds no ${documentName}.`);
  const collection: Collection<Document> = world[name];
  const source = state.get(name, id);
  const existing = collection.get(id);
  if (!source) collection.delete(id);
  else if (existing && tokenId) existing._resetChild("Token", tokenId, source);
  else if (existing) existing._reset(source);
  else collection.set(id, new (documentClass(name))(source));
}

export function buildDocuments(): void {
  for (const name of WORLD_NAMES) for (const source of state.all(name)) refresh(name, String(source._id));
}

function notify({ action, documentName, options, userId }: Operation, document: Document, entry: Data): void {
  if (action === "create") document._onCreate(entry, options, userId);
  else if (action === "update") document._onUpdate(entry, options, userId);
  else document._onDelete(options, userId);
  Hooks.callAll(action + documentName, document, ...(action === "update" ? [entry] : []), options, userId);
}

function lineage(document: Document | null): Document[] {
  return document ? [document, ...lineage(document.parent)] : [];
}

function notifyAncestor(operation: Operation, ancestor: Document, parent: Document, documents: Document[]): void {
  const { action, documentName, entries, options, userId } = operation;
  const where = [parent, LIST_KEYS[documentName], documents] as const;
  if (action === "create") ancestor._onCreateDescendantDocuments(...where, entries, options, userId);
  else if (action === "update") ancestor._onUpdateDescendantDocuments(...where, entries, options, userId);
  else
    ancestor._onDeleteDescendantDocuments(
      ...where,
      documents.map(({ id }) => id),
      options,
      userId,
    );
}

/** One listener's fault must not keep the change from the others. */
function guarded(call: () => void): void {
  try {
    call();
  } catch (error) {
    console.error(error);
  }
}

/** Another user has joined or left, and `User#active` already says so. */
export function dispatchPresence(userId: string, connected: boolean): void {
  Hooks.callAll("userConnected", world.User.get(userId), connected);
}

export function dispatch(operation: Operation, apply: () => void): void {
  const { action, documentName, parent, entries } = operation;
  const paths = entries.map((entry) => [...parent, documentName, String(entry._id)]);
  const doomed = action === "delete" ? paths.map(findDocument) : undefined;
  apply();

  const rootName = WORLD_NAMES.find((name) => name === parent[0]) ?? documentName;
  const rootIds = new Set(paths.map((path) => String(path[1])));
  for (const id of rootIds) refresh(rootName, id, parent[2] === "Token" ? parent[3] : undefined);
  for (const token of allTokens()) {
    const baseChanged = rootName === "Actor" && rootIds.has(token.actorId ?? "");
    if (baseChanged || paths.some((path) => path[3] === token.id)) token._resetActor(baseChanged);
  }

  const documents = doomed ?? paths.map(findDocument);
  documents.forEach((document, index) => document && guarded(() => notify(operation, document, entries[index] ?? {})));

  // An unlinked token's actor has a parent, but is in none of its collections.
  const holder = documentName === "Actor" ? undefined : findDocument(parent);
  if (!holder) return;
  const found = documents.filter((document) => document !== undefined);
  for (const ancestor of lineage(holder)) guarded(() => notifyAncestor(operation, ancestor, holder, found));
}
