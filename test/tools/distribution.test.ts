// The package as a stranger gets it: built from a copy of the source, and installed into an empty prefix.
import { exec, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { listFiles } from "../../tools/files.ts";
import { MANIFEST } from "../../tools/manifest.ts";
import { extract } from "../../tools/packs/leveldb.ts";
import { ROOT } from "../../tools/paths.ts";
import { copyOfCheckout, env } from "./checkout.ts";
import { scratch } from "./scratch.ts";

const TIMEOUT = 600_000;
const WINDOWS = process.platform === "win32";

const run = (command, cwd) => promisify(exec)(command, { cwd, env });

async function installGlobally(source) {
  const prefix = scratch();
  await run(`npm install --global --prefix "${prefix}" --prefer-offline --no-audit --no-fund ${source}`, prefix);
  return prefix;
}

async function expectWorkingCommand(prefix) {
  const foundry = scratch({ "Data/systems/": "" });
  await run(`"${join(prefix, WINDOWS ? "" : "bin", "unisystem")}" install .`, foundry);
  const system = join(foundry, "Data/systems/unisystem");
  expect(listFiles(system)).toEqual(expect.arrayContaining(["system.json", "unisystem.js", "lang/en.json"]));
  for (const { path } of MANIFEST.packs) expect(await extract(join(system, path))).not.toEqual([]);

  const installed = join(prefix, WINDOWS ? "" : "lib", "node_modules/unisystem");
  expect(readdirSync(join(installed, "node_modules"))).not.toContain("vite");
  const table = spawn(process.execPath, [join(installed, "build/cli.js"), "table"], { env: { ...env, PORT: "0" } });
  onTestFinished(() => void table.kill());
  const [url] = /http:\S+/.exec(await once(table.stdout, "data"));
  const get = async (path) => (await fetch(url + path)).text();
  expect(await get("")).toContain("<title>");
  expect(JSON.parse(await get("packs.json"))).toHaveProperty("guns");
  expect(await get("systems/unisystem/unisystem.js")).toBe(readFileSync(join(system, "unisystem.js"), "utf8"));
}

test("installs from npm pack", { timeout: TIMEOUT }, async () => {
  const [checkout, packed] = [copyOfCheckout(), scratch()];
  symlinkSync(join(ROOT, "node_modules"), join(checkout, "node_modules"), "junction");
  await run(`npm pack --pack-destination "${packed}"`, checkout);
  await expectWorkingCommand(await installGlobally(`"${join(packed, readdirSync(packed)[0])}"`));
});

test("installs from a git URL", { timeout: TIMEOUT }, async () => {
  const repository = copyOfCheckout();
  const git = "git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false";
  await run(`${git} init -q && ${git} add -A && ${git} commit -q -m Test`, repository);
  // npm scripts pass this project's allow-git=none down to the npm that we start.
  const source = `--install-links --allow-git=all "git+${pathToFileURL(repository).href}"`;
  await expectWorkingCommand(await installGlobally(source));
});
