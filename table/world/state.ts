/** The world as plain data: what a server would hold. Every tab reaches the same state from the same operations. */
import { asData, asDataList, type Data, deepClone, merge, omit } from "../data/objects.ts";

/** The key under which each kind of document is listed in its parent, or in the world. */
export const LIST_KEYS = {
  ActiveEffect: "effects",
  Actor: "actors",
  ChatMessage: "messages",
  Combat: "combats",
  Combatant: "combatants",
  Drawing: "drawings",
  Item: "items",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
  Macro: "macros",
  Scene: "scenes",
  Setting: "settings",
  Token: "tokens",
  User: "users",
  Wall: "walls",
} as const;

export type DocumentName = keyof typeof LIST_KEYS;

export interface Operation {
  action: "create" | "update" | "delete";
  documentName: DocumentName;
  /** The parent's UUID, split at its dots; empty for a document of the world. */
  parent: string[];
  /** Sources, changes or bare ids, each with its `_id`. */
  entries: Data[];
  options: Data;
  userId: string;
}

/** An unlinked token's actor. An item or effect in the delta hides the base actor's from then on. */
export function applyDelta(base: Data, delta: Data): Data {
  const actor = merge(deepClone(base), omit(delta, "items", "effects"));
  for (const key of ["items", "effects"]) {
    const entries = [...asDataList(actor[key]), ...deepClone(asDataList(delta[key]))];
    actor[key] = [...new Map(entries.map((entry) => [entry._id, entry])).values()].filter((entry) => !entry._tombstone);
  }
  return actor;
}

function listKey(documentName: string): string {
  return String(Reflect.get(LIST_KEYS, documentName));
}

function find(holder: Data, documentName: string, id: unknown): Data | undefined {
  return asDataList(holder[listKey(documentName)]).find((entry) => entry._id === id);
}

function walk(holder: Data, [documentName, id, ...rest]: string[]): Data {
  if (!documentName) return holder;
  const child = find(holder, documentName, id);
  if (!child) throw new Error(`${documentName} "${id}" does not exist.`);
  return walk(child, rest);
}

type Index = Map<string, Data>;

function indexed(list: unknown): Index {
  return new Map(asDataList(list).map((entry) => [String(entry._id), entry]));
}

/** An update that is not recursive replaces each field that it names. */
function change(source: Data, entry: Data, options: Data): Data {
  return options.recursive === false ? Object.assign(source, deepClone(entry)) : merge(source, entry);
}

/** Throws if the operation cannot apply to the list; otherwise returns the function that applies it. */
function planEdit(list: Index, { action, documentName, entries, options }: Operation): () => void {
  const written = new Map<string, Data | undefined>();
  for (const entry of entries) {
    const id = String(entry._id);
    const existing = written.has(id) ? written.get(id) : list.get(id);
    if (action === "create" && existing) throw new Error(`${documentName} "${id}" already exists.`);
    if (action !== "create" && !existing) throw new Error(`${documentName} "${id}" does not exist.`);
    written.set(id, action === "delete" ? undefined : change(deepClone(existing ?? {}), entry, options));
  }
  return () => written.forEach((source, id) => (source ? list.set(id, source) : list.delete(id)));
}

/** An embedded list as the operation would leave it. */
function edited(holder: Data, operation: Operation): Data[] {
  const list = indexed(holder[listKey(operation.documentName)]);
  planEdit(list, operation)();
  return [...list.values()];
}

export class WorldState {
  /** By id, so that a write costs the same however long the chat has grown. */
  #lists = new Map<string, Index>();

  constructor(root: Data = {}) {
    this.restore(root);
  }

  /** Starts again from a world as `toJSON` gives it. */
  restore(root: Data): void {
    this.#lists = new Map(Object.entries(deepClone(root)).map(([key, list]) => [key, indexed(list)]));
  }

  toJSON(): Data {
    return deepClone(Object.fromEntries([...this.#lists].map(([key, list]) => [key, [...list.values()]])));
  }

  #list(documentName: string): Index {
    const key = listKey(documentName);
    const list = this.#lists.get(key) ?? new Map<string, Data>();
    this.#lists.set(key, list);
    return list;
  }

  all(documentName: DocumentName): Data[] {
    return [...this.#list(documentName).values()];
  }

  get(documentName: string, id: unknown): Data | undefined {
    return this.#list(documentName).get(String(id));
  }

  #at([documentName = "", id, ...rest]: string[]): Data {
    const document = this.get(documentName, id);
    if (!document) throw new Error(`${documentName} "${id}" does not exist.`);
    return walk(document, rest);
  }

  /** Throws if the operation cannot apply; otherwise returns the function that applies it. */
  plan(operation: Operation): () => void {
    if (operation.parent.length === 0) return planEdit(this.#list(operation.documentName), operation);
    if (operation.parent[2] === "Token") return this.#planDelta(operation);
    const holder = this.#at(operation.parent);
    const list = edited(holder, operation);
    return () => void (holder[LIST_KEYS[operation.documentName]] = list);
  }

  #planDelta(operation: Operation): () => void {
    const { documentName, entries, options, parent } = operation;
    const token = this.#at(parent.slice(0, 4));
    const delta = asData(token.delta);
    const actor = applyDelta(this.#at(["Actor", String(token.actorId)]), delta);
    if (documentName === "Actor") return () => entries.forEach((entry) => change(delta, omit(entry, "_id"), options));

    const path = parent.slice(6);
    const holder = walk(actor, path);
    holder[LIST_KEYS[documentName]] = edited(holder, operation);
    const [ownedName = documentName, ownedId] = path;
    const ids = ownedId ? [ownedId] : entries.map((entry) => entry._id);
    const kept = asDataList(delta[listKey(ownedName)]);
    const written = ids.map((_id) => find(actor, ownedName, _id) ?? { _id, _tombstone: true });
    const list = [...new Map([...kept, ...written].map((entry) => [entry._id, entry])).values()];
    return () => void (delta[listKey(ownedName)] = list);
  }
}
