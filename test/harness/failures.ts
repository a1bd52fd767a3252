/** What went wrong with nobody to catch it: console errors, unhandled rejections, errors in timers and listeners. */
import { inspect } from "node:util";

export const failures = [];

process.on("unhandledRejection", (error) => failures.push(error));

export const clientConsole = { ...console, error: (...parts) => void failures.push(parts) };

/** Takes the failures so far, as text. A test that expects one calls this. */
export function takeFailures() {
  const describe = (part) => (typeof part === "string" ? part : inspect(part));
  return failures.splice(0).map((failure) => [failure].flat().map(describe).join(" "));
}

export function throwFailures() {
  const found = takeFailures();
  if (found.length > 0) throw new Error(`A client reported:\n${found.join("\n")}`);
}
