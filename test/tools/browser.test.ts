import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { findBrowser } from "../../tools/browser.ts";

test.each([
  ["PATH", { PATH: ["a", "b"].join(delimiter) }, join("b", "google-chrome")],
  ["macOS", {}, join("/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")],
  ["Windows", { LOCALAPPDATA: "local" }, join("local/Google/Chrome/Application/chrome.exe")],
])("finds a browser by %s", (_where, env, browser) => {
  expect(findBrowser(env, (path) => path === browser)).toBe(browser);
});

test("CHROME_PATH wins, and must exist", () => {
  expect(findBrowser({ CHROME_PATH: "mine", PATH: "a" }, () => true)).toBe("mine");
  expect(() => findBrowser({ CHROME_PATH: "mine", PATH: "a" }, (path) => path !== "mine")).toThrow('"mine"');
});

test("says how to get a browser", () => {
  expect(() => findBrowser({ PATH: "a" }, () => false)).toThrow(/apt install chromium.*CHROME_PATH/s);
});
