import { statSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "../files.ts";
import { messageOf } from "../refusal.ts";

function stamps(path: string): string[] {
  const files = statSync(path).isDirectory() ? listFiles(path).map((file) => join(path, file)) : [path];
  return files.map((file) => `${file} ${statSync(file).ctimeMs}`);
}

/**
 * Text that changes whenever a file among these is saved, added or removed.
 * Comparing it works alike on every platform, and with editors that save by renaming.
 */
export function fingerprint(root: string, paths: string[]): string {
  try {
    return paths.flatMap((path) => stamps(join(root, path))).join("\n");
  } catch (error) {
    // A file went while it was being listed, which is a change too.
    return messageOf(error);
  }
}
