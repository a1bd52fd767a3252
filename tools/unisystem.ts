// The `unisystem` command, run from a checkout on its latest build.
import { runCommand } from "./cli/command.ts";
import { DIST, TABLE } from "./paths.ts";

// npm moves to the package's root to run a script, but a relative folder means where the user typed it.
process.chdir(process.env["INIT_CWD"] ?? ".");
await runCommand(process.argv.slice(2), { system: DIST, table: TABLE });
