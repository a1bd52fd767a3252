import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { DIST, TABLE } from "../../tools/paths.ts";
import { writeSite } from "../../tools/release/site.ts";
import { HERO } from "../harness/cast.ts";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Files and nothing else, as a static host serves them. */
async function serveFolder(root) {
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    readFile(join(root, path)).then(
      (body) => response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "text/plain" }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

test("the static table plays a shot on the ready scene from a sub-path", async ({ page }, info) => {
  writeSite(TABLE, DIST, info.outputPath("host/some/project"));
  const server = await serveFolder(info.outputPath("host"));
  const failures = [];
  page.on("response", (response) => response.ok() || failures.push(response.url()));
  page.on("requestfailed", (request) => failures.push(request.url()));
  page.on("console", (message) => message.type() === "error" && failures.push(message.text()));
  page.on("pageerror", (error) => failures.push(error.stack));
  const click = (name) => page.getByRole("button", { name, exact: true }).click();
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/some/project/`);
    await click("Ready scene");
    await expect(page.locator("#board .tokens > li")).toHaveCount(8);
    await expect(page.locator('image[href$="cargo-bay.svg"]')).toBeVisible();
    await page.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.15));
    await click("Target Thug 1");
    await click(`Open ${HERO}`);
    await page.locator("[data-command=attack]", { hasText: "Pistol" }).first().click();
    await click("Roll");
    await click("Apply");
    const lost = () => page.evaluate(() => canvas.scene.tokens.getName("Thug 1").actor.system.life.lost);
    await expect.poll(lost).toBeGreaterThan(0);
    expect(failures).toEqual([]);
  } finally {
    server.close();
  }
});
