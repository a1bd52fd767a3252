// A type that has decayed to `any` passes everything, so prove that each kind of slip is caught.
import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/paths.ts";
import { scratch } from "../tools/scratch.ts";

const from = (path) => JSON.stringify(join(ROOT, "src", path));

const PREAMBLE = [
  `import type { Renderer } from ${from("chat/renderer")};`,
  `import { post } from ${from("chat/post")};`,
  `import type { Person } from ${from("documents/actor")};`,
  `import { bill } from ${from("documents/bills")};`,
  `import { write } from ${from("documents/write")};`,
  `import { listen } from ${from("ui/commands")};`,
  `import { ask } from ${from("ui/dialog")};`,
  `import { numberField } from ${from("ui/fields")};`,
  `import { type Drawing, draw, templatePath } from ${from("ui/templates")};`,
  'declare const actor: Person, gun: Item.OfType<"weapon">, renderer: Renderer<"item">;',
  'const shown = { title: "", img: "", facts: "" };',
  'const question = { title: "", verb: "", fields: [numberField("amount", "", 1)] };',
];

/** A correct line, the part of it to spoil, and what to put there. */
const SLIPS = [
  ['write(actor, { "life.lost": 1 });', "lost", "lots"],
  ['write(actor, { stun: 1, "life.lost": 1 });', "life", "lief"],
  ["write(actor, { shields: { internal: 1, external: 1 } });", "external", "externl"],
  ['write(actor, { "life.lost": 1 });', "1", '"1"'],
  ["write(actor, { aiming: true });", "true", "null"],
  ['write(actor, { budget: "custom" });', "custom", "costum"],
  ['write(gun, { "rounds.value": 1 });', "rounds", "drama"],
  ['write(gun, { "rounds.value": 1 });', "1", "true"],
  ['bill(actor, { "drama.value": 1 });', "value", "valeu"],
  ['post("item", { ...shown, paragraphs: [] }, {});', "paragraphs", "paragarphs"],
  ['post("item", { ...shown, paragraphs: [] }, {});', ", paragraphs: []", ""],
  ['post("item", { ...shown, paragraphs: [] }, {});', "[]", "[], drama: 1"],
  ['post("item", { ...shown, paragraphs: [] }, {});', "[]", "[1]"],
  ['post("item", { ...shown, paragraphs: [] }, {});', "item", "itme"],
  ["listen(document.body, () => null, { apply() {}, undo() {} });", "undo", "udno"],
  ['({ ...renderer, commands: { undo() {} } }) satisfies Renderer<"item">;', "undo", "udno"],
  ["ask({ ...question, answer: () => 1, commands: { add() {} } });", "add", "dda"],
  ['ask({ ...question, answer: (answers) => answers.required("amount") });', "amount", "amuont"],
  ['ask({ title: "", verb: "", answer: (answers) => answers });', "=> answers", '=> answers.text("amount")'],
  ['draw("cards/note", {});', "note", "ntoe"],
  ['templatePath("party");', "party", "patry"],
  ['({ template: "cards/note", view: {} }) satisfies Drawing;', "cards", "card"],
];

test("each slip fails the type check, and its correct twin passes", { timeout: 180_000 }, () => {
  const spoilt = SLIPS.map(([line, right, wrong]) => line.replace(right, wrong));
  const lines = [...PREAMBLE, ...SLIPS.map(([line]) => line), ...spoilt];
  const config = { extends: join(ROOT, "tsconfig.json"), include: ["slips.ts", join(ROOT, "src/*.d.ts")] };
  const cwd = scratch({ "tsconfig.json": JSON.stringify(config), "slips.ts": lines.join("\n") });
  symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"), "junction");
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const { stdout, stderr } = spawnSync(process.execPath, [tsc, "--pretty", "false"], { cwd, encoding: "utf8" });
  const failed = [...stdout.matchAll(/^(?:slips\.ts\((\d+),)?.*error TS.*/gm)].map(
    ([error, line]) => lines[line - 1] ?? error,
  );
  expect([...new Set(failed)], stdout + stderr).toEqual(spoilt);
});
