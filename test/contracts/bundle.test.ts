import { readFileSync, realpathSync } from "node:fs";
import { SourceMap } from "node:module";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { parseAst } from "vite";
import { expect, test } from "vitest";
import { DIST } from "../../tools/paths.ts";
import { writeRelease } from "../../tools/release/write.ts";
import { scratch } from "../tools/scratch.ts";
import { files, manifest, read } from "./built.ts";

const SCRIPT = "unisystem.js";
const script = read(SCRIPT);
const map = JSON.parse(read(`${SCRIPT}.map`));
/** The map's paths start from `dist`, wherever that is. */
const sourceAt = (path) => readFileSync(resolve(realpathSync(DIST), path), "utf8");

function nodesIn(node) {
  if (typeof node !== "object" || node === null) return [];
  return [node, ...Object.values(node).flatMap(nodesIn)];
}

const nodes = nodesIn(parseAst(script));

/** Each class by the name that it has at run time: its own, or else its variable's. */
const classes = new Map(
  nodes.flatMap((node) => {
    if (/^Class(Declaration|Expression)$/.test(node.type) && node.id) return [[node.id.name, node]];
    const [variable, value] = node.type === "AssignmentExpression" ? [node.left, node.right] : [node.id, node.init];
    return value?.type === "ClassExpression" && !value.id ? [[variable.name, value]] : [];
  }),
);

// Saved rolls and sheet choices name these classes, so a new name would break existing worlds.
test.each(["LadderRoll", "OpenEndedRoll", "CharacterSheet", "PlaceSheet", "VehicleSheet", "UnisystemItemSheet"])(
  "the class %s keeps its name",
  (name) => {
    expect([...classes.keys()]).toContain(name);
  },
);

test("so does every other class in the source", () => {
  const declared = map.sources
    .filter((path) => path.endsWith(".ts"))
    .flatMap((path) => sourceAt(path).match(/(?<=^(?:export |abstract | +return )*class )(?!extends )\w+/gm) ?? []);
  expect(declared).toContain("UnisystemActor");
  expect(declared.filter((name) => !classes.has(name))).toEqual([]);
});

test("one script ships, and it imports nothing", () => {
  expect(files.filter((path) => path.endsWith(".js"))).toEqual([SCRIPT]);
  expect(manifest.esmodules).toEqual([SCRIPT]);
  const imports = nodes.filter(({ type, source }) => /^(Import|Export)/.test(type) && source);
  expect(imports.map(({ start, end }) => script.slice(start, end))).toEqual([]);
});

test("the script is at most 200 KB gzipped", () => {
  expect(gzipSync(script).length).toBeLessThanOrEqual(200_000);
});

test("the source map leads from a class to its line of source", () => {
  expect(script.trimEnd().split("\n").at(-1)).toBe(`//# sourceMappingURL=${SCRIPT}.map`);
  const before = script.slice(0, classes.get("LadderRoll").start).split("\n");
  const { originalSource, originalLine } = new SourceMap(map).findEntry(before.length - 1, before.at(-1).length);
  const lines = sourceAt(originalSource).split("\n");
  expect(lines[originalLine]).toContain("class LadderRoll");
});

test("the source map holds the text of every source", () => {
  const ours = map.sources.filter((path) => path.endsWith(".ts"));
  expect(ours.length).toBeGreaterThan(0);
  expect(ours.filter((path) => map.sourcesContent?.[map.sources.indexOf(path)] !== sourceAt(path))).toEqual([]);
});

test("the zip is at most 2 MB, and holds the system and nothing else", () => {
  const zip = readFileSync(writeRelease(DIST, scratch())[0]);
  const paths = Object.keys(unzipSync(zip));
  expect(zip.length).toBeLessThanOrEqual(2_000_000);
  expect(paths).toEqual(files);
  expect(paths.filter((path) => /^template\.json$|^table\/|\/(LOCK|LOG|LOG\.old)$/.test(path))).toEqual([]);
});
