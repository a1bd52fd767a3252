import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import type { PackType } from "../manifest.ts";
import type { PackDocument } from "./document.ts";

const COLLECTIONS = { Actor: "actors", Item: "items", JournalEntry: "journal" };

/** What LevelDB leaves behind about the process that opened it; no part of the data. */
const LEFTOVERS = ["LOCK", "LOG", "LOG.old"];

async function inScratchFolder<T>(job: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "unisystem-pack-"));
  try {
    return await job(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The compiler silently skips a document that has no `_key`. */
function withKeys(document: PackDocument, collection: string, parentId = ""): PackDocument {
  const id = parentId + document._id;
  const keyed: PackDocument = { ...document, _key: `!${collection}!${id}` };
  for (const embedded of ["items", "pages"] as const) {
    const children = document[embedded];
    if (children) keyed[embedded] = children.map((child) => withKeys(child, `${collection}.${embedded}`, `${id}.`));
  }
  return keyed;
}

/** Write documents as the LevelDB folder that Foundry reads. */
export function compile(documents: PackDocument[], type: PackType, pack: string): Promise<void> {
  return inScratchFolder(async (scratch) => {
    for (const document of documents) {
      writeFileSync(join(scratch, `${document._id}.json`), JSON.stringify(withKeys(document, COLLECTIONS[type])));
    }
    await compilePack(scratch, pack);
    for (const file of LEFTOVERS) rmSync(join(pack, file), { force: true });
  });
}

/** Read a compiled pack back, in its sort order and without `_key`. */
export function extract(pack: string): Promise<PackDocument[]> {
  return inScratchFolder(async (scratch) => {
    // Opening a database rewrites its files, so open a copy.
    const [copy, sources] = [join(scratch, "pack"), join(scratch, "sources")];
    cpSync(pack, copy, { recursive: true });
    await extractPack(copy, sources);
    const dropKeys = (key: string, value: unknown) => (key === "_key" ? undefined : value);
    return readdirSync(sources)
      .map((file): PackDocument => JSON.parse(readFileSync(join(sources, file), "utf8"), dropKeys))
      .toSorted((a, b) => a.sort - b.sort);
  });
}
