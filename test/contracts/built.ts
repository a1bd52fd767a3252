import { readFileSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "../../tools/files.ts";
import { DIST } from "../../tools/paths.ts";

/** From a listing, so that a comparison is case-exact even where the disk is not. */
export const files = listFiles(DIST);

export const read = (path) => readFileSync(join(DIST, path), "utf8");

export const manifest = JSON.parse(read("system.json"));

/** Each distinct first group of a pattern, in the built files with this ending. */
export function matches(ending, pattern) {
  const texts = files.filter((path) => path.endsWith(ending)).map(read);
  return [...new Set(texts.flatMap((text) => [...text.matchAll(pattern)].map((match) => match[1])))];
}

function flatten(value, key) {
  if (typeof value === "string") return [[key, value]];
  return Object.entries(value).flatMap(([name, child]) => flatten(child, key ? `${key}.${name}` : name));
}

/** A language file's texts by dotted key. */
export const language = (path) => Object.fromEntries(flatten(JSON.parse(read(path)), ""));
