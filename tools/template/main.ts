import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths.ts";
import { COMMAND_NAMES, commandNames } from "./commands.ts";
import { loadModels } from "./models.ts";
import { templateOf } from "./template.ts";

writeFileSync(COMMAND_NAMES, commandNames());
writeFileSync(join(ROOT, "template.json"), `${JSON.stringify(templateOf(await loadModels()), null, 2)}\n`);
