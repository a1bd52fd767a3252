// Reads the synthetic exports in test/fixtures, with parts of them replaced.
import { readFileSync } from "node:fs";
import { readActor } from "../../src/features/importing/reading/actor";
import { Matcher } from "../../src/features/importing/reading/matching";
import { readPack } from "../../tools/packs/sources.ts";
import { loadModels } from "../../tools/template/models.ts";

export const models = await loadModels();
const stock = ["skills", "qualities"]
  .flatMap((pack) => readPack(pack))
  .map(({ name, type, system }) => ({ name, type, label: name, system: new models.Item[type](system).toObject() }));
export const catalogue = { matcher: new Matcher(stock), whenItApplies: "sometimes" };

export const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/synthetic-${name}.json`, "utf8"));
export const read = (data) => readActor(JSON.stringify(data), catalogue);
export const withSystem = (system, more = {}) =>
  read({ ...fixture("flat"), items: [], system: { ...fixture("flat").system, ...system }, ...more });
export const withItems = (...items) =>
  read({ ...fixture("flat"), items: items.map(([name, type, system]) => ({ name, type, system })) });
export const itemOf = (...item) => withItems(item).items[0];

export function mapLeaves(value, change) {
  if (Array.isArray(value)) return value.map((each) => mapLeaves(each, change));
  if (typeof value !== "object") return change(value);
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, mapLeaves(each, change)]));
}
