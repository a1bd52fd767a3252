import { expect, test } from "vitest";
import { SKILL_NAMES, sameName, skillKey } from "../../src/rules/core/skills.ts";
import { readPack } from "../../tools/packs/sources.ts";
import { files, language, manifest, matches } from "./built.ts";
import { packedTexts } from "./packed.ts";

const english = language("lang/en.json");

const placeholders = (texts) =>
  Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, new Set(text.match(/\{\w+\}/g))]));

test("every key that a template names has English text", () => {
  const named = matches(".hbs", /["'](UNISYSTEM\.[\w.-]+)["']/g);
  const keys = Object.keys(english);
  // A prefix, for `concat` to finish, must at least start some key.
  const exists = (key) => (key.endsWith(".") ? keys.some((known) => known.startsWith(key)) : key in english);
  expect(named).not.toEqual([]);
  expect(named.filter((key) => !exists(key))).toEqual([]);
});

test("no key is both a text and the start of another, which Foundry cannot load", () => {
  const keys = Object.keys(english);
  expect(keys.filter((key) => keys.some((other) => other.startsWith(`${key}.`)))).toEqual([]);
});

test("every language file is declared, and the interface's have English's keys and placeholders", () => {
  const paths = files.filter((path) => path.startsWith("lang/"));
  expect(manifest.languages.map(({ path }) => path).sort()).toEqual(paths);
  for (const path of paths.filter((each) => !each.startsWith("lang/packs/")))
    expect({ [path]: placeholders(language(path)) }).toEqual({ [path]: placeholders(english) });
});

const others = [...new Set(manifest.languages.map(({ lang }) => lang))].filter((lang) => lang !== "en");

test("no two texts in the compendia have one fingerprint", () => {
  const prints = new Set(packedTexts.map(([key]) => key.split(".").at(-1)));
  expect(prints.size).toBe(new Set(packedTexts.map(([, text]) => text)).size);
});

test("the interface names every skill in the compendia", () => {
  const skills = manifest.packs
    .filter(({ type }) => type === "Item")
    .flatMap(({ name }) => readPack(name))
    .filter(({ type }) => type === "skill");
  const isNamed = ({ name, system }) =>
    SKILL_NAMES.some((each) => skillKey(each) === system.key && sameName(name, each));
  expect(skills).not.toEqual([]);
  expect(skills.filter((skill) => !isNamed(skill))).toEqual([]);
});

const figures = (text) => (text.replaceAll("&#39;", "").match(/[+-]?\d+|<\/?\w+>/g) ?? []).sort();

test.each(others)("every name and description in the compendia is in %s, and none is stale or orphaned", (lang) => {
  const { "UNISYSTEM.PackedNote": note, ...texts } = language(`lang/packs/${lang}.json`);
  const wanted = Object.fromEntries(packedTexts);
  expect(note).toBeTruthy();
  expect({
    toTranslate: Object.entries(wanted).filter(([key]) => !texts[key]),
    toRemove: Object.entries(texts).filter(([key]) => !wanted[key]),
  }).toEqual({ toTranslate: [], toRemove: [] });
  for (const [key, text] of packedTexts) expect([key, figures(texts[key])]).toEqual([key, figures(text)]);
});
