import { createHash } from "node:crypto";
import { MANIFEST } from "../manifest.ts";

export type Fields = Record<string, unknown>;

/** A document as Foundry stores it, with its embedded documents inline. */
export interface PackDocument extends Fields {
  _id: string;
  name: string;
  sort: number;
  type?: string;
  img?: string;
  system?: Fields;
  items?: PackDocument[];
  pages?: PackDocument[];
}

/** The minimum core version: a newer stamp than the server's is an error, and none at all runs every migration. */
export const STATS = {
  coreVersion: MANIFEST.compatibility.minimum,
  systemId: MANIFEST.id,
  systemVersion: MANIFEST.version,
};

/** Worlds link to compendium entries by id, so the same parts must give the same id in every release. */
export function stableId(...parts: string[]): string {
  return createHash("sha256").update(parts.join("/")).digest("hex").slice(0, 16);
}

/** Foundry's own spacing, which leaves room to drag an entry between two others. */
export function sortAt(index: number): number {
  return (index + 1) * 100_000;
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Nested objects merge; lists and plain values are replaced. */
export function merge(base: Fields, overrides: Fields): Fields {
  const merged = { ...base };
  for (const [key, value] of Object.entries(overrides)) {
    const current = merged[key];
    merged[key] = isFields(current) && isFields(value) ? merge(current, value) : value;
  }
  return merged;
}

/** Foundry's CONST.JOURNAL_ENTRY_PAGE_FORMATS.HTML. */
const HTML_FORMAT = 1;

export function textPage(_id: string, name: string, content: string, index: number): PackDocument {
  return {
    _id,
    name,
    type: "text",
    title: { show: true, level: 1 },
    text: { format: HTML_FORMAT, content },
    sort: sortAt(index),
    _stats: { ...STATS },
  };
}
