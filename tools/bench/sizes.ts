import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Seat } from "../drive/seat.ts";
import { DIST } from "../paths.ts";
import { writeRelease } from "../release/write.ts";
import type { Figure } from "./figure.ts";

function size(name: string, bytes: number, mostKilobytes: number): Figure {
  const kilobytes = bytes / 1000;
  return {
    name,
    measured: `${kilobytes.toFixed(1)} KB`,
    target: `≤ ${mostKilobytes} KB`,
    met: kilobytes <= mostKilobytes,
  };
}

/** Every script of the system that the page has fetched by the time it is ready. */
export async function startScript({ page }: Seat): Promise<Figure[]> {
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const scripts = fetched.flatMap((url) => /\/systems\/unisystem\/(.+\.js)$/.exec(url)?.[1] ?? []);
  if (scripts.length === 0) throw new Error("The page fetched no script of the system.");
  const bytes = scripts.reduce((total, path) => total + gzipSync(readFileSync(join(DIST, path))).length, 0);
  return [size("Script loaded at start, gzipped", bytes, 200)];
}

export function zip(): Figure {
  const folder = mkdtempSync(join(tmpdir(), "unisystem-bench-"));
  try {
    const [path = ""] = writeRelease(DIST, folder);
    return size("Release zip", statSync(path).size, 2000);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
