/** The initiating client's half of a write: permission, the `_pre` methods, validation and sanitising. */
import DOMPurify from "dompurify";
import { documentClass } from "../client/config.ts";
import { OWNERSHIP } from "../client/constants.ts";
import { manifest } from "../client/manifest.ts";
import { generation } from "../client/options.ts";
import {
  asData,
  asDataList,
  type Data,
  deepClone,
  difference,
  expandObject,
  getProperty,
  merge,
  omit,
  randomID,
  setProperty,
  throughJSON,
} from "../data/objects.ts";
import { checkOptions } from "../data/strict.ts";
import { transport } from "../world/link.ts";
import { type DocumentName, LIST_KEYS, type Operation } from "../world/state.ts";
import type { Document } from "./document.ts";
import { currentUser, findDocument } from "./registry.ts";
import { EMBEDDED, modelOf, SCHEMAS } from "./schemas.ts";

/** Every write may also carry data under the system's id, which reaches the lifecycle methods and the hooks. */
export type CreateOptions = { parent?: Document | null; keepId?: boolean; renderSheet?: boolean };
export type UpdateOptions = { diff?: boolean; recursive?: boolean };

const UPDATE = { partial: true, clamp: true };

function authorise(document: Document, action: Operation["action"]): void {
  const user = currentUser();
  if (document.pack) throw new Error(`The compendium ${document.pack} is locked.`);
  if (!document.canUserModify(user, action)) {
    throw new Error(`${user.name} lacks permission to ${action} this ${document.documentName}.`);
  }
}

function sanitise(documentName: DocumentName, type: string, data: Data): Data {
  const declared = manifest.documentTypes[documentName]?.[type]?.htmlFields ?? [];
  for (const path of [...declared.map((field) => `system.${field}`), "content"]) {
    const html = getProperty(data, path);
    if (typeof html === "string") setProperty(data, path, DOMPurify.sanitize(html));
  }
  for (const item of asDataList(data.items)) sanitise("Item", String(item.type), item);
  return data;
}

async function send(action: Operation["action"], documents: Document[], entries: Data[], options: Data): Promise<void> {
  const [first] = documents;
  if (!first) return;
  const parent = first.parent?.uuid.split(".") ?? [];
  await transport().commit({
    action,
    documentName: first.documentName,
    parent,
    entries: entries.map(throughJSON),
    options: throughJSON(omit(options, "parent")),
    userId: currentUser().id,
  });
}

export async function createAll(
  documentName: DocumentName,
  sources: Data[],
  given: CreateOptions,
): Promise<Document[]> {
  checkOptions(`${documentName}.create`, given, ["parent", "keepId", "renderSheet", manifest.id]);
  const options = { ...given };
  const user = currentUser();
  const drafts: Document[] = [];
  for (const source of sources) {
    const data = expandObject(throughJSON(source));
    if (!options.keepId) delete data._id;
    const draft = new (documentClass(documentName))(data, { parent: options.parent });
    authorise(draft, "create");
    if ((await draft._preCreate(data, options, user)) !== false) drafts.push(draft);
  }
  const entries = drafts.map((draft) => {
    const entry = sanitise(documentName, draft.type, draft.toObject());
    entry._id ??= randomID();
    if (documentName !== "Setting" && !/^[A-Za-z0-9]{16}$/.test(String(entry._id)))
      throw new Error("An id is 16 letters or digits.");
    if (entry.ownership && !draft.parent) asData(entry.ownership)[user.id] = OWNERSHIP.OWNER;
    return entry;
  });
  await send("create", drafts, entries, options);
  const parent = options.parent?.uuid.split(".") ?? [];
  return entries.flatMap((entry) => findDocument([...parent, documentName, String(entry._id)]) ?? []);
}

/** The changes, cast to their fields' types. Throws if they would leave the document invalid. */
function cleanChanges({ documentName, type, _source }: Document, changes: Data): Data {
  const cleaned = asData(SCHEMAS[documentName].clean(changes, documentName, UPDATE));
  const embedded = EMBEDDED[documentName]?.find((name) => LIST_KEYS[name] in cleaned);
  if (embedded) throw new Error(`Change an embedded ${embedded} with updateEmbeddedDocuments.`);
  if ("type" in cleaned && cleaned.type !== type) throw new Error("A document's type cannot change.");
  const Model = modelOf(documentName, type);
  if (Model && cleaned.system) {
    const system = asData(Model.schema.clean(Model.migrateData(asData(cleaned.system)), "system", UPDATE));
    Model.schema.clean(merge(deepClone(asData(_source.system)), system), "system");
    cleaned.system = system;
  }
  return sanitise(documentName, type, cleaned);
}

/** Each field that is named, whole: whatever the changes leave out of it goes back to its initial value. */
function cleanReplacements(document: Document, changes: Data): Data {
  const { documentName, type, parent } = document;
  if ("type" in changes && changes.type !== type) throw new Error("A document's type cannot change.");
  const whole = new (documentClass(documentName))(
    { ...document.toObject(), ...changes },
    { parent, deferred: true },
  ).toObject();
  return sanitise(documentName, type, Object.fromEntries(Object.keys(changes).map((key) => [key, whole[key]])));
}

/** Resolves to the documents that changed. */
export async function updateAll(updates: [Document, Data][], given: UpdateOptions): Promise<Document[]> {
  checkOptions("update", given, ["diff", "recursive", manifest.id]);
  const options = { diff: true, ...given };
  const replaces = options.recursive === false;
  const clean = replaces ? cleanReplacements : cleanChanges;
  const documents: Document[] = [];
  const entries: Data[] = [];
  for (const [document, update] of updates) {
    authorise(document, "update");
    const expanded = expandObject(update);
    // V14 cleans the changes before `_preUpdate` sees them; V13 only afterwards.
    const changes = generation === 14 ? clean(document, throughJSON(expanded)) : expanded;
    if ((await document._preUpdate(changes, options, currentUser())) === false) continue;
    const cleaned = clean(document, omit(throughJSON(changes), "_id"));
    const entry = options.diff && !replaces ? difference(document._source, cleaned) : cleaned;
    if (Object.keys(entry).length === 0) continue;
    documents.push(document);
    entries.push({ ...entry, _id: document.id });
  }
  await send("update", documents, entries, options);
  return documents;
}

export async function deleteAll(documents: Document[], options: Data): Promise<Document[]> {
  checkOptions("delete", options, [manifest.id]);
  for (const document of documents) authorise(document, "delete");
  const allowed: Document[] = [];
  for (const document of documents)
    if ((await document._preDelete(options, currentUser())) !== false) allowed.push(document);
  if (allowed.length === 0) return [];
  await send(
    "delete",
    allowed,
    allowed.map(({ id }) => ({ _id: id })),
    options,
  );
  return allowed;
}
