import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { messageOf, Refusal } from "../refusal.ts";
import { isFields, type Fields } from "./document.ts";

/** One row of a pack's YAML table. Fields beyond these belong to the document's `system`. */
export interface Entry extends Fields {
  name: string;
  type: string;
  icon: string;
  key: string;
  description: string;
}

const REQUIRED = ["name", "type", "icon", "key", "description"];

export function checkEntry(row: unknown, where: string): Entry {
  if (!isFields(row)) throw new Refusal(`${where} must be a set of fields: ${REQUIRED.join(", ")}.`);
  const missing = REQUIRED.find((field) => typeof row[field] !== "string" || row[field] === "");
  if (missing) throw new Refusal(`${where} needs text for "${missing}".`);
  return row as Entry;
}

function readRows(root: string, file: string): unknown {
  if (!existsSync(join(root, file))) throw new Refusal(`${file} is missing.`);
  try {
    return parse(readFileSync(join(root, file), "utf8"), { merge: true, maxAliasCount: -1 });
  } catch (error) {
    throw new Refusal(`${file}: ${messageOf(error)}`);
  }
}

/** The rows of `packs/<pack>.yaml` by key, in the file's order. */
export function readEntries(root: string, pack: string): Map<string, Entry> {
  const file = `packs/${pack}.yaml`;
  const rows = readRows(root, file);
  if (!Array.isArray(rows)) throw new Refusal(`${file} must be a list of entries.`);
  const entries = new Map<string, Entry>();
  for (const [index, row] of rows.entries()) {
    const label = isFields(row) && typeof row["name"] === "string" ? `"${row["name"]}"` : `entry ${index + 1}`;
    const entry = checkEntry(row, `${file}: ${label}`);
    if (entries.has(entry.key)) throw new Refusal(`${file}: ${label} repeats the key "${entry.key}".`);
    entries.set(entry.key, entry);
  }
  return entries;
}
