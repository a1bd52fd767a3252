import { expect, test } from "vitest";
import { files, read } from "./built.ts";

/** The selectors that no other selector encloses: nested ones inherit their scope. */
function outerSelectors(css) {
  const selectors = [];
  const open = [];
  const plain = css.replaceAll(/\/\*.*?\*\/|"[^"]*"|'[^']*'/gs, "");
  for (const [, text, mark] of plain.matchAll(/([^{};]*)([{};])/g)) {
    if (mark === "}") open.pop();
    if (mark !== "{") continue;
    const prelude = text.trim();
    const outermost = open.every((parent) => /^@(media|supports|container|layer)\b/.test(parent));
    if (outermost && !prelude.startsWith("@")) selectors.push(...withoutArguments(prelude).split(","));
    open.push(prelude);
  }
  return selectors.map((selector) => selector.trim());
}

/** Our class inside `:not()` or `:has()` scopes nothing, and a comma there starts no new selector. */
function withoutArguments(selector) {
  const shorter = selector.replace(/\([^()]*\)/, "");
  return shorter === selector ? selector : withoutArguments(shorter);
}

const unscoped = (css) => outerSelectors(css).filter((selector) => !/\.unisystem(?![\w-])/.test(selector));

test("the check finds a rule that would restyle Foundry", () => {
  const css = `.unisystem { a { top: 0 } } .theme-dark .unisystem :is(b, i), button { top: 0 }
    @media print { p:not(.unisystem) { top: 0 } } @keyframes fade { from { top: 0 } }`;
  expect(unscoped(css)).toEqual(["button", "p:not"]);
});

test.each(files.filter((path) => path.endsWith(".css")))("every selector in %s is scoped to .unisystem", (path) => {
  expect(unscoped(read(path))).toEqual([]);
});
