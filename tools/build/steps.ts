import { chmodSync, cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { MANIFEST } from "../manifest.ts";
import type { PackDocument } from "../packs/document.ts";
import { compile, extract } from "../packs/leveldb.ts";
import { readPack } from "../packs/sources.ts";
import { BUILD, DIST, ROOT, TABLE } from "../paths.ts";

/** Not template.json: beside `documentTypes`, Foundry lets it wipe each type's `htmlFields`. */
export const COPIED = [
  "system.json",
  "templates",
  "styles",
  "lang",
  "icons",
  "fonts",
  "scenes",
  "LICENSE",
  "README.md",
];

export async function buildScript(emptyOutDir: boolean): Promise<void> {
  await build({ configFile: join(ROOT, "vite.config.ts"), logLevel: "warn", build: { emptyOutDir } });
}

export function copyFiles(): void {
  for (const path of COPIED) {
    rmSync(join(DIST, path), { recursive: true, force: true });
    cpSync(join(ROOT, path), join(DIST, path), { recursive: true });
  }
}

export async function buildTable(emptyOutDir: boolean): Promise<void> {
  await build({
    configFile: join(ROOT, "table/vite.config.ts"),
    logLevel: "warn",
    build: { outDir: TABLE, emptyOutDir },
  });
}

/** One file, because an installed package has no development tools. Only LevelDB, which is native, stays outside. */
export async function buildCommand(): Promise<void> {
  await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: "warn",
    build: {
      ssr: "tools/cli/bin.ts",
      outDir: BUILD,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: "cli.js", postBanner: "#!/usr/bin/env node" } },
    },
  });
  chmodSync(join(BUILD, "cli.js"), 0o755);
}

/** The practice table gets the packs as read back from LevelDB, so that it plays with what Foundry would get. */
export async function buildPacks(): Promise<void> {
  const readBack: Record<string, PackDocument[]> = {};
  for (const { name, type, path } of MANIFEST.packs) {
    await compile(readPack(name), type, join(DIST, path));
    readBack[name] = await extract(join(DIST, path));
  }
  writeFileSync(join(TABLE, "packs.json"), JSON.stringify(readBack));
}
