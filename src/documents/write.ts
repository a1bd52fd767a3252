// The one way that the system changes an actor or an item.
import type { Changes } from "../platform/paths";
import { updateSystem } from "../platform/schema";
import { Problem, causeOf } from "../platform/text";
import { LOSS_POOLS } from "../rules/core/pools";

export type Writable = Actor.Implementation | Item.Implementation;

export type ChangesTo<Document extends Writable> = Document extends { system: { _source: infer Source } }
  ? Changes<Source>
  : never;

type Fields = Map<string, unknown>;

/** Kept whole, and together: on an unlinked token, half of them would mix with its base actor's other half. */
const WHOLE = ["wounds", "receipts"];

function stored(document: Writable, path: string): unknown {
  return foundry.utils.getProperty(document._source, `system.${path}`);
}

export function leaves(changes: object, prefix: string = ""): [string, unknown][] {
  return Object.entries(changes).flatMap(([key, value]: [string, unknown]): [string, unknown][] => {
    if (value === undefined) return [];
    const branches = typeof value === "object" && value !== null && !Array.isArray(value) && !WHOLE.includes(key);
    return branches ? leaves(value, `${prefix}${key}.`) : [[prefix + key, value]];
  });
}

function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...keys].every((key) => isSame(Reflect.get(a, key), Reflect.get(b, key)));
}

/** The fields that would change. Any other may be someone else's to change at this very moment. */
export function differences(document: Writable, changes: object): Fields {
  const given: Fields = new Map(leaves(changes));
  const fields: Fields = new Map([...given].filter(([path, value]) => !isSame(value, stored(document, path))));
  for (const pool of LOSS_POOLS) {
    // A value that is still stored would hide the loss.
    if (given.has(`${pool}.lost`) && stored(document, `${pool}.value`) !== null)
      fields.set(`${pool}.value`, null).set(`${pool}.lost`, given.get(`${pool}.lost`));
  }
  if (WHOLE.some((path) => fields.has(path)))
    for (const path of WHOLE) if (given.has(path)) fields.set(path, given.get(path));
  return fields;
}

export function changesAnything<Document extends Writable>(
  document: Document,
  changes: NoInfer<ChangesTo<Document>>,
): boolean {
  return differences(document, changes).size > 0;
}

async function send(document: Writable, fields: Fields): Promise<void> {
  if (fields.size === 0) return;
  const { name } = document;
  const answered = await updateSystem(document, fields).catch((error: unknown) => {
    throw new Problem("notSaved", { name, cause: causeOf(error) });
  });
  if (!answered && differences(document, Object.fromEntries(fields)).size > 0)
    throw new Problem("writeCancelled", { name });
}

/** Changes a document's `system`. Call it inside `exclusively` wherever the new value comes from the old. */
export function write<Document extends Writable>(
  document: Document,
  changes: NoInfer<ChangesTo<Document>>,
): Promise<void> {
  return send(document, differences(document, changes));
}

/** For paths that come from a form or from a card, and so have no type. */
export function writeFields(document: Writable, fields: object): Promise<void> {
  return send(document, differences(document, fields));
}

/** Sends these fields even where they read the same, as they do once a migration has reshaped them in memory. */
export function rewrite<Document extends Writable>(
  document: Document,
  changes: NoInfer<ChangesTo<Document>>,
): Promise<void> {
  return send(document, new Map([...leaves(changes), ...differences(document, changes)]));
}
