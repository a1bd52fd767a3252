import { asData, type Data, expandObject, getProperty, merge } from "../data/objects.ts";
import { strict } from "../data/strict.ts";
import own from "../lang/en.json";
import { fetchFile, manifest, systemPath } from "./manifest.ts";
import { language } from "./options.ts";

let chosen: Data = {};
let english: Data = {};

/** A language may have several files, which are merged in the manifest's order. */
async function read(lang: string): Promise<Data> {
  const files = manifest.languages.filter((entry) => entry.lang === lang);
  const parts = await Promise.all(
    files.map(async ({ path }) => asData(await (await fetchFile(systemPath(path))).json())),
  );
  return parts.reduce((all, part) => merge(all, expandObject(part)), {});
}

export async function loadLanguages(): Promise<void> {
  [chosen, english] = await Promise.all([read(language), read("en")]);
}

function lookUp(key: string, fallback: boolean): string | undefined {
  const dictionaries = fallback ? [chosen, english, own] : [chosen];
  return dictionaries.map((dictionary) => getProperty(dictionary, key)).find((text) => typeof text === "string");
}

export function localize(key: string): string {
  const text = lookUp(key, true);
  if (text === undefined) throw new Error(`There is no language key "${key}".`);
  return text;
}

export function format(key: string, data: Data = {}): string {
  return localize(key).replaceAll(/\{([^}]+)\}/g, (_placeholder, name: string) => {
    if (data[name] === undefined) throw new Error(`The language key "${key}" needs a value for {${name}}.`);
    return String(getProperty(data, name));
  });
}

export const i18n = strict("game.i18n", {
  lang: language,
  get translations(): Data {
    return chosen;
  },
  localize,
  format,
  has: (key: string, fallback = true): boolean => lookUp(key, fallback) !== undefined,
});
