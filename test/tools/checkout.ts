import { cpSync } from "node:fs";
import { relative } from "node:path";
import { ROOT } from "../../tools/paths.ts";
import { scratch } from "./scratch.ts";

const NOT_SOURCE = [".git", "node_modules", "dist", "build", "release", "coverage", "test-results"];

/** Without these, the copy would build into this run's output, and git could write to this repository. */
export const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(OUT_DIR$|GIT_(DIR|INDEX|WORK))/.test(name)),
);

export function copyOfCheckout() {
  const copy = scratch();
  cpSync(ROOT, copy, { recursive: true, filter: (path) => !NOT_SOURCE.includes(relative(ROOT, path)) });
  return copy;
}
