import Library from "handlebars";
import type { Data } from "../data/objects.ts";
import { format, localize } from "./i18n.ts";
import { fetchFile } from "./manifest.ts";

/** An instance of its own, since several clients may share one process. */
const Handlebars = Library.create();

/** Foundry's other helpers. Each would be called in place of a context key of the same name. */
const UNUSED_HELPERS = `colorPicker editor filePicker formField formGroup formInput gt gte ifThen lt lte ne numberFormat
  numberInput object radioBoxes rangePicker select selectOptions timeSince`.split(/\s+/);

for (const name of UNUSED_HELPERS) {
  Handlebars.registerHelper(name, () => {
    throw new Error(`The practice table has no helper "${name}". For a context key, write this.${name}.`);
  });
}

function attribute(name: string): (...values: unknown[]) => string {
  return (...values) => {
    if (values.length !== 2)
      throw new Error(`The helper "${name}" takes one value. For a context key, write this.${name}.`);
    return values[0] ? name : "";
  };
}

Handlebars.registerHelper({
  localize: (key: unknown, { hash }: { hash: Data }) =>
    Object.keys(hash).length > 0 ? format(String(key), hash) : localize(String(key)),
  checked: attribute("checked"),
  disabled: attribute("disabled"),
  // Foundry's `concat` returns markup, so user text passed through it is not escaped.
  concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  eq: (a: unknown, b: unknown) => a === b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
});

const templates = new Map<string, Promise<Library.TemplateDelegate>>();

async function compile(path: string): Promise<Library.TemplateDelegate> {
  const template = Handlebars.compile(await (await fetchFile(path)).text(), { preventIndent: true });
  Handlebars.registerPartial(path, template);
  return template;
}

function getTemplate(path: string): Promise<Library.TemplateDelegate> {
  const template = templates.get(path) ?? compile(path);
  templates.set(path, template);
  return template;
}

export function loadTemplates(paths: string[]): Promise<Library.TemplateDelegate[]> {
  return Promise.all(paths.map(getTemplate));
}

export async function renderTemplate(path: string, context: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
