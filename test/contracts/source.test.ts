import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { COMMAND_NAMES, commandNames } from "../../tools/template/names.ts";
import { nodesIn, parse, sources } from "./syntax.ts";

const SOURCES = sources();

/** The table of handlers that a node holds: one given to `listen`, a `commands` field or a `Commands` constant. */
function tableIn(node) {
  if (node.type === "CallExpression" && node.callee.name === "listen") return node.arguments[2];
  if (node.type === "Property" && node.key.name === "commands") return node.value;
  return node.id?.typeAnnotation?.typeAnnotation.typeName?.name === "Commands" ? node.init : undefined;
}

const returnsObject = ({ returnType }) => nodesIn(returnType).some(({ type }) => type === "TSObjectKeyword");

test("the command names are those of the templates; if not, run `npm run template`", () => {
  expect(readFileSync(COMMAND_NAMES, "utf8")).toBe(commandNames());
});

test("every command in a template has a handler, and every handler a command", () => {
  const handlers = SOURCES.flatMap(({ nodes }) => nodes.flatMap((node) => tableIn(node)?.properties ?? []));
  // Foundry handles "tab" itself.
  const named = [...commandNames().matchAll(/"(.*)"/g)].map(([, name]) => name).filter((name) => name !== "tab");
  expect(new Set(handlers.flatMap(({ key }) => key?.name ?? []))).toEqual(new Set(named));
});

test("no function returns `object`", () => {
  const sample = "function a(): object {}\nconst b = (): Promise<object> => c;\nfunction d(e: object): View {}";
  expect(parse(sample).filter(returnsObject)).toHaveLength(2);
  expect(SOURCES.filter(({ nodes }) => nodes.some(returnsObject)).map(({ path }) => path)).toEqual([]);
});
