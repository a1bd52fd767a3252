import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { listFiles } from "../../tools/files.ts";

/** A folder holding these files, removed when the test ends. A path that ends in "/" is an empty folder. */
export function scratch(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "unisystem test ")));
  onTestFinished(() => rmSync(root, { recursive: true, maxRetries: 5 }));
  for (const [path, text] of Object.entries(files)) {
    const isFolder = path.endsWith("/");
    mkdirSync(isFolder ? join(root, path) : dirname(join(root, path)), { recursive: true });
    if (!isFolder) writeFileSync(join(root, path), text);
  }
  return root;
}

/** Every file below a folder, with its text. */
export function contents(folder) {
  return Object.fromEntries(listFiles(folder).map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}
