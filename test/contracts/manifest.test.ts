import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/paths.ts";
import { loadModels } from "../../tools/template/models.ts";
import { templateOf } from "../../tools/template/template.ts";
import { files, language, manifest, matches } from "./built.ts";

const models = await loadModels();
const source = (path) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));

test("every path in the manifest exists", () => {
  const paths = [
    manifest.license,
    manifest.readme,
    ...manifest.esmodules,
    ...manifest.styles.map(({ src }) => src),
    ...manifest.languages.map(({ path }) => path),
    ...manifest.packs.map(({ path }) => `${path}/CURRENT`),
  ];
  expect(paths.filter((path) => !files.includes(path))).toEqual([]);
});

test("every system path in a template or a script exists", () => {
  const pattern = /(?:systems\/unisystem|\$\{SYSTEM_PATH\})\/([\w./-]*(?:\$\{|\{\{)?)/g;
  const paths = [
    ...matches(".hbs", pattern),
    ...matches(".js", pattern),
    ...matches(".js", /\bicon\(["`]([^"`$]+)["`]\)/g).map((name) => `icons/${name}.svg`),
    ...matches(".js", /\b(?:templatePath|draw)\(["`]([^"`$]+)["`]/g).map((name) => `templates/${name}.hbs`),
  ];
  // Where the rest of a path is computed, only its start can be checked.
  const exists = (path) =>
    /\.\w+$/.test(path) ? files.includes(path) : files.some((file) => file.startsWith(path.replace(/[${]+$/, "")));
  expect(paths).not.toEqual([]);
  expect(paths.filter((path) => !exists(path))).toEqual([]);
});

const packsOf = ({ packs = [], folders = [] }) => [...packs, ...folders.flatMap(packsOf)];

test("every pack is in exactly one folder", () => {
  expect(manifest.packFolders.flatMap(packsOf).sort()).toEqual(manifest.packs.map(({ name }) => name).sort());
});

test("the manifest and the package have one version", () => {
  expect(manifest.version).toBe(source("package.json").version);
});

/** Old logs hold messages of the type "healing", which are read as `care`. */
function typesOf(documentName) {
  const { healing: _healing, ...types } = manifest.documentTypes[documentName];
  return types;
}

test.each(["Actor", "Item", "ChatMessage"])("%s types, models and labels agree", (documentName) => {
  const types = Object.keys(typesOf(documentName)).sort();
  const prefix = `TYPES.${documentName}.`;
  const labels = Object.keys(language("lang/en.json")).filter((key) => key.startsWith(prefix));
  expect(Object.keys(models[documentName]).sort()).toEqual(types);
  expect(labels.sort()).toEqual(types.map((type) => prefix + type));
});

test.each(["Actor", "Item", "ChatMessage"])("the server is told to sanitise each %s HTML field", (documentName) => {
  for (const [type, { htmlFields = [] }] of Object.entries(typesOf(documentName))) {
    const fields = Object.entries(models[documentName][type].schema.fields);
    const html = fields.filter(([, field]) => field instanceof foundry.data.fields.HTMLField).map(([name]) => name);
    expect({ [type]: html.sort() }).toEqual({ [type]: htmlFields.toSorted() });
  }
});

test("template.json is current (npm run template)", () => {
  expect(source("template.json")).toEqual(templateOf(models));
});

test("the default game's folder comes first, by place and by name, and holds no other game's packs", () => {
  const names = manifest.packFolders.map(({ name }) => name);
  expect(names).toEqual(names.toSorted((a, b) => a.localeCompare(b)));
  const first = packsOf(manifest.packFolders[0]);
  expect(first).toEqual(expect.arrayContaining(["manual", "crew", "guns", "skills", "vehicles"]));
  for (const pack of ["classic-skills", "survivors", "creatures", "powers", "deities"])
    expect(first).not.toContain(pack);
});
