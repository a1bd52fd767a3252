import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths.ts";
import { loadModels } from "./models.ts";
import { templateOf } from "./template.ts";

writeFileSync(join(ROOT, "template.json"), `${JSON.stringify(templateOf(await loadModels()), null, 2)}\n`);
