import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { DIST } from "../../tools/paths.ts";
import { writeRelease } from "../../tools/release/write.ts";
import { scratch } from "../tools/scratch.ts";
import { files, manifest, matches, read } from "./built.ts";

const STATIC_IMPORT = /^(?:import|export) (?:.* from )?"(.+)";$/gm;
const LAZY_IMPORT = /\bimport\("(.+?)"\)/g;

/** The built files that a script imports. A package name or an absolute path resolves to no file. */
const importsOf = (script, pattern) =>
  [...read(script).matchAll(pattern)].map(([, path]) =>
    path.startsWith(".") ? posix.join(posix.dirname(script), path) : `not relative: ${path}`,
  );

// Saved rolls and sheet choices name these classes, so a new name would break existing worlds.
test.each(["LadderRoll", "OpenEndedRoll", "CharacterSheet", "PlaceSheet", "VehicleSheet", "UnisystemItemSheet"])(
  "the class %s keeps its name",
  (name) => {
    const named = matches(".js", /\bclass ([\w$]+) extends\b/g);
    const namedByVariable = matches(".js", /\b(?:var|let|const) ([\w$]+) = class extends\b/g);
    expect([...named, ...namedByVariable]).toContain(name);
  },
);

test("scripts import only each other, by relative path", () => {
  const scripts = files.filter((path) => path.endsWith(".js"));
  const imported = scripts.flatMap((script) => [
    ...importsOf(script, STATIC_IMPORT),
    ...importsOf(script, LAZY_IMPORT),
  ]);
  expect(imported.filter((path) => !scripts.includes(path))).toEqual([]);
});

test("the scripts loaded at start are at most 60 KB gzipped", () => {
  const loaded = new Set(manifest.esmodules);
  for (const script of loaded) for (const path of importsOf(script, STATIC_IMPORT)) loaded.add(path);
  expect([...loaded].reduce((sum, script) => sum + gzipSync(read(script)).length, 0)).toBeLessThanOrEqual(60_000);
});

test("the zip is at most 1 MB, and holds the system and nothing else", () => {
  const zip = readFileSync(writeRelease(DIST, scratch())[0]);
  const paths = Object.keys(unzipSync(zip));
  expect(zip.length).toBeLessThanOrEqual(1_000_000);
  expect(paths).toEqual(files);
  expect(paths.filter((path) => /^template\.json$|^table\/|\/(LOCK|LOG|LOG\.old)$/.test(path))).toEqual([]);
});
