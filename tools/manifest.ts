import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.ts";

export type PackType = "Actor" | "Item" | "JournalEntry";

/** The parts of system.json that the tools read. */
export interface Manifest {
  id: string;
  version: string;
  compatibility: { minimum: string };
  documentTypes: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs: { name: string; label: string; path: string; type: PackType }[];
}

export const MANIFEST: Manifest = JSON.parse(readFileSync(join(ROOT, "system.json"), "utf8"));
