import { readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/** Every file below a folder: relative, sorted, and with forward slashes on every platform. */
export function listFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path), { throwIfNoEntry: false })?.isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .toSorted();
}
