import fs from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { install } from "../../tools/cli/install.ts";
import { contents, scratch } from "./scratch.ts";

const NEW = { "system.json": '{"id":"unisystem","version":"2"}', "packs/guns/CURRENT": "new" };
const OLD = { "system.json": '{"id":"unisystem","version":"1"}', "stale.js": "old" };
const TARGET = "Data/systems/unisystem";

/** A Foundry user data folder, with these files where the system goes. */
function foundry(installed = {}) {
  const files = Object.entries(installed).map(([path, text]) => [`${TARGET}/${path}`, text]);
  return scratch({ "Config/": "", "Data/systems/": "", ...Object.fromEntries(files) });
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

describe("finding Foundry's folder", () => {
  test.each(["", "Data", "Data/systems", "Data/systems/"])("accepts <user data>/%s", (below) => {
    const root = foundry();
    expect(install(scratch(NEW), join(root, below))).toBe(join(root, TARGET));
    expect(contents(join(root, TARGET))).toEqual(NEW);
  });

  test("expands ~", () => {
    const home = scratch({ "Foundry VTT/Data/systems/": "" });
    vi.stubEnv("HOME", home);
    vi.stubEnv("USERPROFILE", home);
    expect(install(scratch(NEW), "~/Foundry VTT")).toBe(join(home, "Foundry VTT", TARGET));
  });

  test("makes systems/ in a new Foundry", () => {
    const root = scratch({ "Config/": "", "Data/": "" });
    install(scratch(NEW), root);
    expect(contents(join(root, TARGET))).toEqual(NEW);
  });

  test.each(["", "missing", "notes.txt", "Data", "systems"])("refuses <other>/%s and says where to look", (below) => {
    const root = scratch({ "notes.txt": "mine", "Data/": "", "systems/": "" });
    expect(() => install(scratch(NEW), join(root, below))).toThrow(/User Data Path/);
    expect(fs.readdirSync(root, { recursive: true }).sort()).toEqual(["Data", "notes.txt", "systems"]);
  });
});

describe("replacing an earlier copy", () => {
  test("leaves no stale file and no staging folder", () => {
    const root = foundry(OLD);
    install(scratch(NEW), root);
    expect(contents(join(root, TARGET))).toEqual(NEW);
    expect(fs.readdirSync(join(root, "Data"))).toEqual(["systems"]);
  });

  test.each([
    ["another system", { "system.json": '{"id":"other"}' }, /not a copy of this system/],
    ["someone's files", { "notes.txt": "mine" }, /not a copy of this system/],
    ["a checkout", { ...OLD, ".git/HEAD": "work" }, /git checkout/],
  ])("never deletes %s", (_what, files, message) => {
    const root = foundry(files);
    expect(() => install(scratch(NEW), root)).toThrow(message);
    expect(contents(join(root, TARGET))).toEqual(files);
  });

  test("replaces a link, and leaves what it pointed at", () => {
    const [root, elsewhere] = [foundry(), scratch(OLD)];
    fs.symlinkSync(elsewhere, join(root, TARGET), "junction");
    install(scratch(NEW), root);
    expect(contents(join(root, TARGET))).toEqual(NEW);
    expect(contents(elsewhere)).toEqual(OLD);
  });

  test("keeps the old copy when nothing is built", () => {
    const root = foundry(OLD);
    expect(() => install(scratch(), root)).toThrow(/npm run build/);
    expect(contents(join(root, TARGET))).toEqual(OLD);
  });

  test("keeps the old copy when the disk fills, and never shows Foundry half of the new", () => {
    const root = foundry(OLD);
    const copy = fs.cpSync;
    let seenByFoundry;
    vi.spyOn(fs, "cpSync").mockImplementation((from, to) => {
      copy(join(from, "system.json"), join(to, "system.json"));
      seenByFoundry = fs.readdirSync(join(root, "Data/systems"));
      throw new Error("no space left");
    });
    expect(() => install(scratch(NEW), root)).toThrow(/no space left/);
    expect(seenByFoundry).toEqual(["unisystem"]);
    expect(contents(join(root, TARGET))).toEqual(OLD);
    expect(fs.readdirSync(join(root, "Data"))).toEqual(["systems"]);
  });

  test("puts the old copy back when the swap fails halfway", () => {
    const root = foundry(OLD);
    const rename = fs.renameSync;
    vi.spyOn(fs, "renameSync")
      .mockImplementationOnce(rename)
      .mockImplementationOnce(() => {
        throw new Error("locked");
      });
    expect(() => install(scratch(NEW), root)).toThrow(/locked/);
    expect(contents(join(root, TARGET))).toEqual(OLD);
  });
});
