// Names from the templates, as types. Any other name then fails the type check.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "../files.ts";
import { ROOT } from "../paths.ts";

export const COMMAND_NAMES = join(ROOT, "src/ui/command-names.ts");
export const TEMPLATE_NAMES = join(ROOT, "src/ui/template-names.ts");

/** Each template's text, by a name such as "cards/attack". */
export function readTemplates(): Map<string, string> {
  const folder = join(ROOT, "templates");
  const paths = listFiles(folder).filter((path) => path.endsWith(".hbs"));
  return new Map(paths.map((path) => [path.slice(0, -".hbs".length), readFileSync(join(folder, path), "utf8")]));
}

function union(type: string, names: Iterable<string>): string {
  const members = [...new Set(names)].map((name) => `\n  | "${name}"`).sort();
  return `// Written from the templates by \`npm run template\`.\nexport type ${type} =${members.join("")};\n`;
}

export function commandNames(): string {
  const markup = [...readTemplates().values()].join("");
  return union("CommandName", markup.match(/(?<=data-command=")[^"]*/g) ?? []);
}

export function templateNames(): string {
  return union("TemplateName", readTemplates().keys());
}
