import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { writeRelease } from "../../tools/release/write.ts";
import { scratch } from "./scratch.ts";

const MANIFEST = { id: "unisystem", version: "1.2.3" };
const URL = "https://example.com/someone/fork";

function release(origin) {
  const system = scratch({ "system.json": JSON.stringify(MANIFEST), "packs/guns/CURRENT": "guns" });
  const [zip, manifest] = writeRelease(system, scratch(), origin).map((path) => readFileSync(path));
  const files = unzipSync(zip);
  return { files, zipped: JSON.parse(strFromU8(files["system.json"])), loose: JSON.parse(manifest) };
}

test("a local package has system.json at its root and names no address", () => {
  const { files, zipped, loose } = release();
  expect(Object.keys(files)).toEqual(["packs/guns/CURRENT", "system.json"]);
  expect([zipped, loose]).toEqual([MANIFEST, MANIFEST]);
});

test("a release names its repository in both manifests", () => {
  const { zipped, loose } = release({ url: URL, tag: "v1.2.3" });
  expect(loose).toEqual({
    ...MANIFEST,
    url: URL,
    manifest: `${URL}/releases/latest/download/system.json`,
    download: `${URL}/releases/download/v1.2.3/unisystem.zip`,
  });
  expect(zipped).toEqual(loose);
});

test("refuses a tag that is not the version, or half an origin", () => {
  expect(() => release({ url: URL, tag: "v2.0.0" })).toThrow("Tag it v1.2.3");
  expect(() => release({ url: URL })).toThrow("RELEASE_TAG");
});
