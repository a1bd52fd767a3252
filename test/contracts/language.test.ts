import { expect, test } from "vitest";
import { files, language, manifest, matches } from "./built.ts";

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

test("every language file is declared, and has English's keys and placeholders", () => {
  const paths = files.filter((path) => path.startsWith("lang/"));
  expect(manifest.languages.map(({ path }) => path).sort()).toEqual(paths);
  for (const path of paths) expect({ [path]: placeholders(language(path)) }).toEqual({ [path]: placeholders(english) });
});
