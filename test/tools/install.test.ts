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

const failWith = (message) => () => {
  throw new Error(message);
};

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

describe("finding Foundry's folder", () => {
  test.each(["", "Data", "Data/systems", "Data/systems/"])("accepts <user data>/%s", async (below) => {
    const root = foundry();
    expect((await install(scratch(NEW), join(root, below))).target).toBe(join(root, TARGET));
    expect(contents(join(root, TARGET))).toEqual(NEW);
  });

  test("expands ~", async () => {
    const home = scratch({ "Foundry VTT/Data/systems/": "" });
    vi.stubEnv("HOME", home);
    vi.stubEnv("USERPROFILE", home);
    expect((await install(scratch(NEW), "~/Foundry VTT")).target).toBe(join(home, "Foundry VTT", TARGET));
  });

  test("makes systems/ in a new Foundry", async () => {
    const root = scratch({ "Config/": "", "Data/": "" });
    await install(scratch(NEW), root);
    expect(contents(join(root, TARGET))).toEqual(NEW);
  });

  test.each(["", "missing", "notes.txt", "Data", "systems"])(
    "refuses <other>/%s and says where to look",
    async (below) => {
      const root = scratch({ "notes.txt": "mine", "Data/": "", "systems/": "" });
      await expect(install(scratch(NEW), join(root, below))).rejects.toThrow(/User Data Path/);
      expect(fs.readdirSync(root, { recursive: true }).sort()).toEqual(["Data", "notes.txt", "systems"]);
    },
  );
});

describe("replacing an earlier copy", () => {
  test("leaves no stale file and no staging folder", async () => {
    const root = foundry(OLD);
    await install(scratch(NEW), root);
    expect(contents(join(root, TARGET))).toEqual(NEW);
    expect(fs.readdirSync(join(root, "Data"))).toEqual(["systems"]);
  });

  test.each([
    ["another system", { "system.json": '{"id":"other"}' }, /not a copy of this system/],
    ["someone's files", { "notes.txt": "mine" }, /not a copy of this system/],
    ["a checkout", { ...OLD, ".git/HEAD": "work" }, /git checkout/],
  ])("never deletes %s", async (_what, files, message) => {
    const root = foundry(files);
    await expect(install(scratch(NEW), root)).rejects.toThrow(message);
    expect(contents(join(root, TARGET))).toEqual(files);
  });

  test("replaces a link, and leaves what it pointed at", async () => {
    const [root, elsewhere] = [foundry(), scratch(OLD)];
    fs.symlinkSync(elsewhere, join(root, TARGET), "junction");
    await install(scratch(NEW), root);
    expect(contents(join(root, TARGET))).toEqual(NEW);
    expect(contents(elsewhere)).toEqual(OLD);
  });

  test("keeps the old copy when nothing is built", async () => {
    const root = foundry(OLD);
    await expect(install(scratch(), root)).rejects.toThrow(/npm run build/);
    expect(contents(join(root, TARGET))).toEqual(OLD);
  });

  test("keeps the old copy when the disk fills, and never shows Foundry half of the new", async () => {
    const root = foundry(OLD);
    const copy = fs.cpSync;
    let seenByFoundry;
    vi.spyOn(fs, "cpSync").mockImplementation((from, to) => {
      copy(join(from, "system.json"), join(to, "system.json"));
      seenByFoundry = fs.readdirSync(join(root, "Data/systems"));
      throw new Error("no space left");
    });
    await expect(install(scratch(NEW), root)).rejects.toThrow(/no space left/);
    expect(seenByFoundry).toEqual(["unisystem"]);
    expect(contents(join(root, TARGET))).toEqual(OLD);
    expect(fs.readdirSync(join(root, "Data"))).toEqual(["systems"]);
  });

  test("puts the old copy back when the swap fails halfway", async () => {
    const root = foundry(OLD);
    const rename = fs.renameSync;
    vi.spyOn(fs, "renameSync")
      .mockImplementationOnce(rename)
      .mockImplementationOnce(() => {
        throw new Error("locked");
      });
    await expect(install(scratch(NEW), root)).rejects.toThrow(/locked/);
    expect(contents(join(root, TARGET))).toEqual(OLD);
  });

  test("says that the new copy is in place when the old one cannot be removed", async () => {
    const root = foundry(OLD);
    vi.spyOn(fs, "rmSync").mockImplementationOnce(failWith("in use"));
    const { warning } = await install(scratch(NEW), root);
    expect(contents(join(root, TARGET))).toEqual(NEW);
    const [, leftovers] = /leftovers in "(.+)": in use/.exec(warning);
    expect(contents(join(leftovers, "earlier"))).toEqual(OLD);
  });

  test("names the cause when the old copy cannot be read", async () => {
    await expect(install(scratch(NEW), foundry({ "system.json": "{" }))).rejects.toThrow(/Could not read.*JSON/);
    const [source, root, read] = [scratch(NEW), foundry(OLD), fs.readFileSync];
    vi.spyOn(fs, "readFileSync").mockImplementation((path, ...rest) =>
      String(path).startsWith(root) ? failWith("permission denied")() : read(path, ...rest),
    );
    await expect(install(source, root)).rejects.toThrow(/Could not read.*permission denied/);
  });

  test("does not blame Foundry when a lock cannot be tried", async () => {
    const files = { ...OLD, "packs/guns/LOCK": "" };
    const root = foundry(files);
    vi.spyOn(fs, "linkSync").mockImplementation(failWith("no links here"));
    await expect(install(scratch(NEW), root)).rejects.toThrow(/Could not tell.*no links here/);
    expect(contents(join(root, TARGET))).toEqual(files);
  });
});
