import { expect, inBothGenerations, test } from "./table.ts";

const census = () =>
  JSON.stringify(
    [game.actors, game.scenes, game.messages, game.items, game.combats].map((all) =>
      all.map((each) => each.toObject()),
    ),
  );

async function start(gm) {
  await gm.page.getByRole("tab", { name: "Settings" }).click();
  await gm.click("Run the self-test");
  await gm.click("Start");
}

/** Runs it from the settings, and checks that it leaves the world as it was. */
async function selfTest(gm) {
  const before = await gm.run(census);
  await start(gm);
  const report = await gm.dialog.getByLabel("Report, for the bug form").inputValue({ timeout: 50_000 });
  expect(await gm.run(census)).toBe(before);
  return report.split("\n").filter((line) => /^(PASS|FAIL|SKIP)/.test(line));
}

inBothGenerations(() => {
  test("the self-test passes, and its report can be copied", async ({ gm, sit, context, generation }) => {
    const withPlayer = generation === 14;
    if (withPlayer) await sit({ user: "player" });
    const lines = await selfTest(gm);
    expect(lines).toHaveLength(24);
    expect(lines.filter((line) => !line.startsWith("PASS"))).toEqual([
      "SKIP tokenBar",
      ...(withPlayer ? [] : ["SKIP lock"]),
    ]);

    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await gm.click("Copy the report");
    await expect(gm.notice).toContainText("on the clipboard");
    expect(await gm.run(() => navigator.clipboard.readText())).toContain("PASS packs");
  });
});

test("the self-test names what is broken, and still cleans up", async ({ gm }) => {
  await gm.run(() => {
    Object.assign(ui.chat, { updateMessage: () => Promise.resolve() });
    delete CONFIG.ChatMessage.documentClass.prototype.visible;
    delete CONFIG.Actor.documentClass.prototype.modifyTokenAttribute;
    Object.defineProperty(CONFIG.ChatMessage.documentClass.prototype, "isContentVisible", { get: () => true });
  });
  const failures = (await selfTest(gm)).filter((line) => line.startsWith("FAIL"));
  expect(failures.map((line) => line.split(":")[0])).toEqual(["FAIL blind", "FAIL unseen", "FAIL redraw", "FAIL bar"]);
  expect(failures[3]).toContain("expected -4, found 0");
});

test("Cancel stops the self-test, which clears up", async ({ sit }) => {
  const gm = await sit({ latency: 150 });
  await gm.page.locator(".welcome-card").waitFor();
  const before = await gm.run(census);
  await gm.run(() => Hooks.on("createChatMessage", () => (window.reachedCards = true)));
  await start(gm);
  await expect.poll(() => gm.run(census)).not.toBe(before);
  await gm.click("Cancel", gm.dialog);
  await expect.poll(() => gm.run(census), { timeout: 30_000 }).toBe(before);
  expect(await gm.run(() => window.reachedCards)).toBeUndefined();
  await expect(gm.page.locator(".application")).toHaveCount(0);
});

test("the settings post the welcome card again", async ({ gm }) => {
  await gm.page.getByRole("tab").last().click();
  await gm.click("Post it again");
  await expect(gm.page.locator(".welcome-card")).toHaveCount(2);
});
