// The installed `unisystem` command. It is bundled to build/cli.js, and the paths below are relative to that file.
import { join } from "node:path";
import { runCommand } from "./command.ts";

const here = import.meta.dirname;
await runCommand(process.argv.slice(2), { system: join(here, "../dist"), table: join(here, "table") });
