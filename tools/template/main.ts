import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths.ts";
import { loadModels } from "./models.ts";
import { COMMAND_NAMES, TEMPLATE_NAMES, commandNames, templateNames } from "./names.ts";
import { templateOf } from "./template.ts";

writeFileSync(COMMAND_NAMES, commandNames());
writeFileSync(TEMPLATE_NAMES, templateNames());
writeFileSync(join(ROOT, "template.json"), `${JSON.stringify(templateOf(await loadModels()), null, 2)}\n`);
