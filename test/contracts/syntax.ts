import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parsers } from "prettier/plugins/typescript";
import { listFiles } from "../../tools/files.ts";
import { ROOT } from "../../tools/paths.ts";

/** A syntax node and all those within it. */
export function nodesIn(node) {
  if (typeof node !== "object" || node === null) return [];
  return [...(node.type ? [node] : []), ...Object.values(node).flatMap(nodesIn)];
}

export const parse = (text) => nodesIn(parsers.typescript.parse(text, { filepath: "source.ts" }));

/** Every script in src, with its nodes. */
export function sources() {
  const paths = listFiles(join(ROOT, "src")).filter((path) => path.endsWith(".ts"));
  return paths.map((path) => ({ path, nodes: parse(readFileSync(join(ROOT, "src", path), "utf8")) }));
}
