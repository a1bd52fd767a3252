import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { extract } from "../../tools/packs/leveldb.ts";
import { readPack } from "../../tools/packs/sources.ts";
import { DIST, TABLE } from "../../tools/paths.ts";
import { loadModels } from "../../tools/template/models.ts";
import { files, manifest } from "./built.ts";

const models = await loadModels();
const onTheTable = JSON.parse(readFileSync(join(TABLE, "packs.json"), "utf8"));
const embedded = (document) => document.items ?? document.pages ?? [];

describe.each(manifest.packs)("$name", ({ name, type, path }) => {
  let documents;
  beforeAll(async () => {
    documents = await extract(join(DIST, path));
  });

  test("the official CLI reads back what a fresh reading of the source gives, ids included", () => {
    expect(documents).not.toEqual([]);
    expect(documents).toMatchObject(readPack(name));
    expect(onTheTable[name]).toEqual(documents);
  });

  test("ids are well formed and unique among their siblings", () => {
    for (const siblings of [documents, ...documents.map(embedded)]) {
      const ids = siblings.map(({ _id }) => _id);
      expect([...new Set(ids)].filter((id) => /^[A-Za-z0-9]{16}$/.test(id))).toEqual(ids);
    }
  });

  test("everything is stamped with the minimum core version", () => {
    const all = [...documents, ...documents.flatMap(embedded)];
    expect(new Set(all.map(({ _stats }) => _stats.coreVersion))).toEqual(new Set([manifest.compatibility.minimum]));
  });

  if (type === "JournalEntry") return;

  test("each entry has an icon and a description", () => {
    for (const document of documents) {
      expect(files).toContain(document.img.replace("systems/unisystem/", ""));
      expect(document.system.description).toMatch(/>[^<]*\w/);
    }
  });

  test("the models accept every value unchanged", () => {
    const check = (documentName, document, label) => {
      const load = () => new models[documentName][document.type](structuredClone(document.system)).toObject();
      expect(load, label).not.toThrow();
      expect(load(), label).toMatchObject(document.system);
    };
    for (const document of documents) {
      check(type, document, document.name);
      for (const item of embedded(document)) check("Item", item, `${document.name}: ${item.name}`);
    }
  });
});
