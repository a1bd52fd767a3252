import { reportRefusal } from "../refusal.ts";
import { buildCommand, buildPacks, buildScript, buildTable, copyFiles } from "./steps.ts";

// The launcher has already started Vite in development mode.
process.env["NODE_ENV"] = "production";

await reportRefusal(async () => {
  await Promise.all([buildScript(true), buildTable(true), buildCommand()]);
  copyFiles();
  await buildPacks();
});
