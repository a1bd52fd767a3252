import Handlebars from "handlebars";
import { asData, type Data, escapeHTML, isData } from "../data/objects.ts";
import { checkOptions } from "../data/strict.ts";
import { format, localize } from "./i18n.ts";
import { fetchFile } from "./manifest.ts";

interface Call<Hash = Data> {
  hash: Hash;
}

interface SelectHash {
  selected?: unknown;
  blank?: string;
  localize?: boolean;
  valueAttr?: string;
  labelAttr?: string;
}

/** Choices are `{value: label}` or a list of objects. As in Foundry, a list of plain strings is valued by index. */
function selectOptions(choices: object, { hash }: Call<SelectHash>): Handlebars.SafeString {
  checkOptions("selectOptions", hash, ["selected", "blank", "localize", "valueAttr", "labelAttr"]);
  const options = Object.entries(choices).map(([key, choice]: [string, unknown]) => {
    const label = String(isData(choice) ? choice[hash.labelAttr ?? "label"] : choice);
    const value: unknown = asData(choice)[hash.valueAttr ?? "value"] ?? key;
    return { value: String(value), label: hash.localize ? localize(label) : label };
  });
  if (hash.blank !== undefined) {
    options.unshift({ value: "", label: hash.localize && hash.blank ? localize(hash.blank) : hash.blank });
  }
  const selected = [hash.selected].flat().map(String);
  const html = options.map(
    ({ value, label }) =>
      `<option value="${escapeHTML(value)}"${selected.includes(value) ? " selected" : ""}>${escapeHTML(label)}</option>`,
  );
  return new Handlebars.SafeString(html.join(""));
}

Handlebars.registerHelper({
  localize: (key: unknown, { hash }: Call) =>
    Object.keys(hash).length > 0 ? format(String(key), hash) : localize(String(key)),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  // Foundry's `concat` returns markup, so user text passed through it is not escaped.
  concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  selectOptions,
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  lte: (a: number, b: number) => a <= b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
});

const templates = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function compile(path: string): Promise<Handlebars.TemplateDelegate> {
  const template = Handlebars.compile(await (await fetchFile(path)).text(), { preventIndent: true });
  Handlebars.registerPartial(path, template);
  return template;
}

function getTemplate(path: string): Promise<Handlebars.TemplateDelegate> {
  const template = templates.get(path) ?? compile(path);
  templates.set(path, template);
  return template;
}

export function loadTemplates(paths: string[]): Promise<Handlebars.TemplateDelegate[]> {
  return Promise.all(paths.map(getTemplate));
}

export async function renderTemplate(path: string, context: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
