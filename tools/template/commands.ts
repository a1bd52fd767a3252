import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths.ts";

export const COMMAND_NAMES = join(ROOT, "src/ui/command-names.ts");

/** Every `data-command` in the templates, as a type. A handler for any other name then fails the type check. */
export function commandNames(): string {
  const folder = join(ROOT, "templates");
  const templates = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".hbs"));
  const markup = templates.map((path) => readFileSync(join(folder, path), "utf8")).join("");
  const names = new Set([...markup.matchAll(/data-command=("[^"]*")/g)].map(([, name]) => `\n  | ${name}`));
  return `// Written from the templates by \`npm run template\`.\nexport type CommandName =${[...names].sort().join("")};\n`;
}
