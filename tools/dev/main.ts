// `npm run dev [-- <Foundry data folder>]`: serves the table, and rebuilds whatever a save outdates.
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { buildPacks, buildScript, buildTable, COPIED, copyFiles } from "../build/steps.ts";
import { parsePort, serve } from "../cli/server.ts";
import { DIST, ROOT, TABLE } from "../paths.ts";
import { messageOf, Refusal, reportRefusal } from "../refusal.ts";
import { InstalledCopy } from "./installed-copy.ts";
import { reloadingFiles, type Status } from "./reload.ts";
import { fingerprint } from "./sources.ts";

interface Step {
  name: string;
  sources: string[];
  run: (first: boolean) => unknown;
}

/** In order: the first run of the script and of the table each empties its folder. */
const STEPS: Step[] = [
  { name: "script", sources: ["src"], run: buildScript },
  { name: "table", sources: ["table", "scenes"], run: buildTable },
  { name: "files", sources: COPIED, run: copyFiles },
  { name: "packs", sources: ["packs", "icons", "docs"], run: buildPacks },
];

const PAUSE_MS = 250;

/** The fingerprint that each step last built from. A step that fails stays due, and so do those after it. */
const built = new Map<Step, string>();

async function rebuild(prints: Map<Step, string>, copy: InstalledCopy | null): Promise<string[]> {
  const due = [...prints].filter(([step, print]) => built.get(step) !== print);
  for (const [step, print] of due) {
    const first = !built.has(step);
    // Half a run leaves output that matches no sources, even if the edit is then taken back.
    if (!first) built.set(step, "");
    await step.run(first);
    built.set(step, print);
    if (step.name === "packs") copy?.outdatePacks();
  }
  return due.map(([{ name }]) => name);
}

async function refresh(prints: Map<Step, string>, status: Status, copy: InstalledCopy | null): Promise<void> {
  try {
    const names = await rebuild(prints, copy);
    Object.assign(status, { build: Date.now(), problem: "" });
    console.log(`Built: ${names.join(", ")}.`);
  } catch (error) {
    status.problem = `The build failed. Mend it and save again.\n${stripVTControlCharacters(messageOf(error))}`;
    return console.error(status.problem);
  }
  if (copy) console.log(await copy.update(DIST).catch((error) => `Foundry's copy is out of date: ${messageOf(error)}`));
}

async function develop([folder, ...extra]: string[]): Promise<never> {
  if (extra.length > 0) throw new Refusal(`"dev" takes one folder. Put quotes round a path that has spaces.`);
  const copy = folder === undefined ? null : new InstalledCopy(folder);
  const status: Status = { build: 0, problem: "" };
  const generated = reloadingFiles(TABLE, status);
  const { url } = await serve({ system: DIST, table: TABLE, generated }, parsePort(process.env["PORT"]));
  let seen = "";
  for (;;) {
    const prints = new Map(STEPS.map((step) => [step, fingerprint(ROOT, step.sources)]));
    const now = [...prints.values()].join();
    if (now !== seen) await refresh(prints, status, copy);
    if (!seen) console.log(`The practice table is at ${url} and reloads on save (Ctrl+C stops it).`);
    seen = now;
    await sleep(PAUSE_MS);
  }
}

// The launcher has already started Vite in development mode.
process.env["NODE_ENV"] = "production";
// npm moves to the package's root to run a script, but a relative folder means where the user typed it.
process.chdir(process.env["INIT_CWD"] ?? ".");
await reportRefusal(() => develop(process.argv.slice(2)));
