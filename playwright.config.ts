import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/browser.ts";
import { OUT } from "./tools/paths.ts";

export default defineConfig({
  testDir: "test/journeys",
  testMatch: "*.spec.ts",
  outputDir: join(OUT, "test-results"),
  fullyParallel: true,
  forbidOnly: Boolean(process.env["CI"]),
  timeout: 60_000,
  workers: 2,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    baseURL: process.env["TABLE_URL"],
    viewport: { width: 1440, height: 900 },
    screenshot: "only-on-failure",
    actionTimeout: 15_000,
    launchOptions: launchOptions(),
  },
  // Any free port, so that the tests can run beside `npm start`. Playwright puts the named group in the environment.
  webServer: {
    command: "node tools/run.js tools/unisystem.ts table",
    env: { PORT: "0" },
    wait: { stdout: /(?<TABLE_URL>http:\/\/localhost:\d+)\// },
  },
});
