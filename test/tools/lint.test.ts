// A lint rule with a wrong pattern passes everything, so prove that each boundary fires.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/paths.ts";
import { scratch } from "./scratch.ts";

/** The rules that the project's lint settings find broken in these files. */
function broken(files) {
  const cwd = scratch({ ".oxlintrc.json": readFileSync(join(ROOT, ".oxlintrc.json")), ...files });
  const oxlint = join(ROOT, "node_modules/oxlint/bin/oxlint");
  const { stdout } = spawnSync(process.execPath, [oxlint, "--format=json"], { cwd, encoding: "utf8" });
  return JSON.parse(stdout).diagnostics.map(({ code }) => code);
}

const importing = (source) => `import { x } from "${source}";\nexport const y = () => x;\n`;

const BOUNDARIES = [
  // File, what it may import, what it may not.
  ["src/main.ts", ["./ui/a.ts"], ["../table/a.ts"]],
  [
    "src/sheets/a.ts",
    ["../features/attack", "../chat/a.ts"],
    ["../main.ts", "../features/attack/rows.ts", "../../table/a.ts"],
  ],
  ["src/features/attack/a.ts", ["../tests", "./b.ts", "../../chat/a.ts"], ["../tests/rolls.ts", "../../sheets/a.ts"]],
  ["src/chat/a.ts", ["../ui/a.ts"], ["../features/attack"]],
  ["src/ui/a.ts", ["../documents/a.ts"], ["../chat/a.ts"]],
  ["src/documents/a.ts", ["../models/a.ts", "../dice/a.ts"], ["../ui/a.ts", "../chat/a.ts"]],
  ["src/models/a.ts", ["../rules/a.ts", "../platform/a.ts"], ["../documents/a.ts", "../ui/a.ts"]],
  ["src/dice/a.ts", ["../rules/core/dice.ts"], ["../documents/a.ts"]],
  ["src/platform/a.ts", ["../rules/core/dice.ts", "./b.ts"], ["../dice/a.ts", "../ui/a.ts"]],
  ["src/rules/combat/a.ts", ["../house/a.ts", "./b.ts"], ["../../platform/a.ts", "yaml"]],
  ["src/rules/house/a.ts", ["../core/a.ts", "./b.ts"], ["../divine/a.ts", "../a.ts", "../../platform/a.ts"]],
  ["src/rules/divine/a.ts", ["../core/a.ts"], ["../house/a.ts", "../a.ts", "yaml"]],
  ["src/rules/core/a.ts", ["./b.ts"], ["../house/a.ts", "../a.ts"]],
  ["table/data/a.ts", ["../b.ts", "handlebars"], ["../../src/rules/a.ts"]],
];

test.each(BOUNDARIES)("%s may import %j, but not %j", (file, allowed, forbidden) => {
  const found = (source) => [source, broken({ [file]: importing(source) })];
  expect(allowed.map(found)).toEqual(allowed.map((source) => [source, []]));
  expect(forbidden.map(found)).toEqual(forbidden.map((source) => [source, ["eslint(no-restricted-imports)"]]));
});

test("a cycle is refused, unless it is only of types", () => {
  const a = importing("./b.ts");
  expect(broken({ "a.ts": a, "b.ts": 'import { y } from "./a.ts";\nexport const x = y;' })).toContain(
    "import(no-cycle)",
  );
  expect(broken({ "a.ts": a, "b.ts": 'import type { y } from "./a.ts";\nexport declare const x: typeof y;' })).toEqual(
    [],
  );
});

test("the type checker cannot be silenced", () => {
  const rules = broken({ "a.ts": "// @ts-expect-error: with a reason\nexport const x: any = 1;" });
  expect(rules.sort()).toEqual(["typescript(ban-ts-comment)", "typescript(no-explicit-any)"]);
});
