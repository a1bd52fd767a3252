import { reportRefusal } from "../refusal.ts";
import { buildCommand, buildPacks, buildSystem, buildTable } from "./steps.ts";

// The launcher has already started Vite in development mode.
process.env["NODE_ENV"] = "production";

await reportRefusal(async () => {
  await Promise.all([buildSystem(), buildTable(), buildCommand()]);
  await buildPacks();
});
