import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { install } from "../../tools/cli/install.ts";
import { InstalledCopy } from "../../tools/dev/installed-copy.ts";
import { ROOT } from "../../tools/paths.ts";
import { copyOfCheckout, env } from "./checkout.ts";
import { contents, scratch } from "./scratch.ts";

const TARGET = "Data/systems/unisystem";
const MANIFEST = { "system.json": '{"id":"unisystem"}' };

function start(args, cwd) {
  const child = spawn(process.execPath, args, { cwd, env: { ...env, PORT: "0" } });
  const exited = once(child, "exit");
  const stop = () => (child.kill(), exited);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  onTestFinished(stop);
  /** Waits for the process to say this, and gives all that it has said since the last wait. */
  const says = async (pattern) => {
    await vi.waitFor(() => expect(output).toMatch(pattern), { timeout: 45_000 });
    const said = output;
    output = "";
    return said;
  };
  return { says, stop };
}

/** Another process holds the pack open, as Foundry would. */
async function hold(pack) {
  const script = `await new (await import("classic-level")).ClassicLevel(process.argv[1]).open();
    console.log("open"); process.stdin.resume();`;
  const holder = start(["--input-type=module", "-e", script, pack], ROOT);
  await holder.says(/^open/);
  return holder.stop;
}

test(
  "each save reaches the table and Foundry's copy, and a failed build is survived",
  { timeout: 180_000 },
  async () => {
    const [checkout, foundry] = [copyOfCheckout(), scratch({ "Data/systems/": "" })];
    symlinkSync(join(ROOT, "node_modules"), join(checkout, "node_modules"), "junction");
    const { says } = start(["tools/run.js", "tools/dev/main.ts", foundry], checkout);
    const [url] = /http:\S+/.exec(await says(/table is at http:\S+ /));
    const get = async (path) => (await fetch(url + path)).text();
    const status = async () => JSON.parse(await get("dev-status.json"));
    const installed = (path) => readFileSync(join(foundry, TARGET, path), "utf8");
    const first = await status();
    expect(await get("")).toContain(`status.build !== ${first.build}) return location.reload()`);

    const main = join(checkout, "src/main.ts");
    const source = readFileSync(main, "utf8");
    writeFileSync(main, `${source}\nconst = ;`);
    await says(/The build failed.*main\.ts/s);
    expect(await status()).toEqual({ build: first.build, problem: expect.stringContaining("main.ts") });
    expect(await get("systems/unisystem/unisystem.js")).toContain("LadderRoll");

    writeFileSync(main, `${source}\nconsole.log("mended");`);
    await says(/Built: script\.\s+Updated/);
    expect(await get("systems/unisystem/unisystem.js")).toContain("mended");
    expect(installed("unisystem.js")).toContain("mended");
    expect((await status()).build).toBeGreaterThan(first.build);
    expect((await status()).problem).toBe("");

    writeFileSync(join(checkout, "templates/new.hbs"), "fresh");
    await says(/Built: files\.\s+Updated/);
    expect([await get("systems/unisystem/templates/new.hbs"), installed("templates/new.hbs")]).toEqual([
      "fresh",
      "fresh",
    ]);

    appendFileSync(join(checkout, "table/index.html"), "<!-- edited -->");
    await says(/Built: table\.\s+Updated/);
    expect(await get("")).toContain("<!-- edited -->");

    appendFileSync(
      join(checkout, "packs/gear.yaml"),
      "\n- { name: Kazoo, type: gear, key: kazoo, icon: gear, description: Hums. }\n",
    );
    await says(/Built: packs\.\s+Updated/);
    expect(await get("packs.json")).toContain("Kazoo");
    expect(Object.values(contents(join(foundry, TARGET, "packs/gear"))).join()).toContain("azoo");
  },
);

test("packs that Foundry has open are left alone until it lets go", async () => {
  const foundry = scratch({ [`${TARGET}/system.json`]: MANIFEST["system.json"], [`${TARGET}/stale.js`]: "old" });
  const [target, pack] = [join(foundry, TARGET), join(foundry, TARGET, "packs/guns")];
  const fresh = { ...MANIFEST, "unisystem.js": "new", "packs/guns/CURRENT": "new" };
  const [source, release] = [scratch(fresh), await hold(pack)];
  const [before, copy] = [contents(pack), new InstalledCopy(foundry)];

  await expect(install(source, foundry)).rejects.toThrow(/Foundry has the packs in .* open, so nothing was changed/);
  expect(readdirSync(target)).toContain("stale.js");
  expect(await copy.update(source)).toContain("but not its packs: Foundry has them open");
  expect(contents(pack)).toEqual(before);
  expect(readdirSync(target).sort()).toEqual(["packs", "system.json", "unisystem.js"]);

  await release();
  expect(await copy.update(source)).toBe(`Updated ${target}.`);
  expect(contents(target)).toEqual(fresh);
  expect(readdirSync(join(foundry, "Data"))).toEqual(["systems"]);
});

test("a copy that was deleted meanwhile comes back whole", async () => {
  const [foundry, source] = [scratch({ "Data/systems/": "" }), scratch({ ...MANIFEST, "packs/guns/CURRENT": "new" })];
  const copy = new InstalledCopy(foundry);
  await copy.update(source);
  rmSync(join(foundry, TARGET), { recursive: true });
  await copy.update(source);
  expect(existsSync(join(foundry, TARGET, "packs/guns/CURRENT"))).toBe(true);
});

test("refuses a wrong folder, another package's folder and a link", () => {
  expect(() => new InstalledCopy(scratch())).toThrow("is not Foundry's user data folder");
  expect(() => new InstalledCopy(scratch({ [`${TARGET}/notes.txt`]: "mine" }))).toThrow("is not a copy of this system");
  const linked = scratch({ "Data/systems/": "" });
  symlinkSync(scratch(MANIFEST), join(linked, TARGET), "junction");
  expect(() => new InstalledCopy(linked)).toThrow("is a link");
});
