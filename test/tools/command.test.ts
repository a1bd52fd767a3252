import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BUILD } from "../../tools/paths.ts";

const unisystem = (...args) => spawnSync(process.execPath, [join(BUILD, "cli.js"), ...args], { encoding: "utf8" });

test("--help lists both commands", () => {
  const { status, stdout } = unisystem("--help");
  expect(status).toBe(0);
  expect(stdout).toMatch(/unisystem table.*unisystem install <folder>/s);
});

test.each([
  [["tabel"], 'There is no command "tabel"'],
  [["table", "8080"], "set PORT"],
  [["install"], "User Data Path"],
  [["install", "My", "Foundry"], "quotes"],
])("%j fails with advice and no stack", (args, advice) => {
  const { status, stderr } = unisystem(...args);
  expect(status).toBe(1);
  expect(stderr).toContain(advice);
  expect(stderr).not.toContain("cli.js");
});
