import { join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "..");

/** Everything generated goes here. `OUT_DIR` moves it, so that two builds of one checkout can run at once. */
export const OUT = resolve(ROOT, process.env["OUT_DIR"] ?? ".");

export const DIST = join(OUT, "dist");
export const BUILD = join(OUT, "build");
export const TABLE = join(BUILD, "table");
export const RELEASE = join(OUT, "release");
