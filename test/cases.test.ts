import { readFileSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { answer } from "./adapters/index.ts";

const folder = resolve(process.env.CASES_DIR || join(import.meta.dirname, "cases"));
const files = readdirSync(folder)
  .filter((name) => name.endsWith(".json"))
  .map((name) => ({ name, cases: JSON.parse(readFileSync(join(folder, name), "utf8")) }))
  .filter(({ cases }) => cases.length !== 0);

test(`there are cases in ${folder}`, () => {
  expect(files).not.toEqual([]);
});

describe.each(files)("$name", ({ cases }) => {
  for (const { id, fn, input, expected } of cases) {
    test(`${id}`, () => {
      const asked = Object.keys(expected);
      expect(asked, "A case must expect something.").not.toEqual([]);
      // An adapter gives every figure that it has, and a case names those that matter to it. A refusal always matters.
      const given = Object.entries(answer(fn, input)).filter(([key]) => key === "error" || asked.includes(key));
      expect(Object.fromEntries(given), JSON.stringify(input)).toEqual(expected);
    });
  }
});
