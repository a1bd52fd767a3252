import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { TEMPLATE_NAMES, readTemplates, templateNames } from "../../tools/template/names.ts";
import { templateFaults } from "./template-fields.ts";
import { openCompiler } from "./view-types.ts";

const TEMPLATES = readTemplates();
const compiler = openCompiler();
afterAll(compiler.close);

test("the template names are those of the files; if not, run `npm run template`", () => {
  expect(readFileSync(TEMPLATE_NAMES, "utf8")).toBe(templateNames());
});

test("every template is drawn, and reads only partials that exist and fields that its views have", () => {
  expect(templateFaults(TEMPLATES, compiler)).toEqual([]);
});

const PARTS = "systems/unisystem/templates/parts";

test("a template that nothing draws cannot be checked, and so fails", () => {
  expect(templateFaults(new Map([["spare", ""]]), { drawings: [] })).toEqual(["spare.hbs: nothing draws it"]);
});

// The view of parts/fields is `{ fields: Field[] }`.
test.each([
  ["{{fields}}", "fields", "feilds"],
  ["{{#if fields.length}}{{/if}}", "length", "lenght"],
  ["{{#if fields}}{{else if (not fields.length)}}{{/if}}", "length", "lenght"],
  ["{{#each fields}}{{#unless hint}}{{/unless}}{{/each}}", "hint", "hnit"],
  ["{{#each fields}}{{label}}{{/each}}", "label", "fields"],
  ["{{#each fields}}{{#each options}}{{../hint}}{{/each}}{{/each}}", "../hint", "hint"],
  ["{{#each fields as |one|}}{{one.label}}{{/each}}", "label", "lable"],
  ["{{#each fields}}{{@root.fields}}{{/each}}", "@root.fields", "@root.label"],
  ["{{#each fields}}{{@index}}{{/each}}", "index", "idnex"],
  ["{{#with (lookup fields 0)}}{{label}}{{/with}}", "label", "lable"],
  ['{{localize "key" count=fields.length}}', "length", "lenght"],
  [`{{> "${PARTS}/terms.hbs" terms=fields}}`, "=fields", "=feilds"],
  [`{{> "${PARTS}/terms.hbs" terms=fields}}`, "terms.hbs", "trems.hbs"],
])("%s passes, but not with %s changed to %s", (line, right, wrong) => {
  const drawings = compiler.drawings.filter(({ template }) => template === "parts/fields");
  const faultsWith = (text) =>
    templateFaults(new Map(Object.entries({ "parts/fields": text, "parts/terms": "" })), {
      ...compiler,
      drawings,
    }).filter((fault) => fault.startsWith("parts/fields"));
  expect(faultsWith(line)).toEqual([]);
  expect(faultsWith(line.replace(right, wrong))).toEqual([expect.stringContaining(wrong.replace("=", ""))]);
});
