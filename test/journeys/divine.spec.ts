import { GIANT, WELL, expect, test } from "./table.ts";

async function divineTab(seat, name) {
  const sheet = await seat.sheet(name);
  await seat.button("Divine", sheet).click();
  return sheet;
}

test("the first card of its kind shows a change that lands while templates are slow to arrive", async ({
  context,
  sit,
}) => {
  await context.route("**/cards/proposal.hbs", async (route) => {
    await new Promise((resolve) => setTimeout(resolve, 1500));
    await route.continue();
  });
  const gm = await sit();
  await gm.sheet(WELL);
  await gm.click("Tap a Place of Power");
  await gm.click("Confirm");
  await expect(gm.page.locator(".proposal-card")).toContainText("Yield: 10 Essence.");
});

test("ripping states its yield first, and a yield that was not credited is finished on the next load", async ({
  gm,
}) => {
  await divineTab(gm, GIANT);
  const before = await gm.run((name) => who(name).system.primalBase, GIANT);
  await gm.run((name) => {
    who(name).update = () => Promise.resolve(undefined);
  }, GIANT);
  await gm.click("Tap a Place of Power");
  await gm.choose("How", "Rip out the base");
  await gm.click("Confirm");
  await expect(gm.dialog).toContainText("for good, and yields 2 primal base");
  await gm.click("Rip out the base");
  await gm.value(WELL, "destroyed").toBe(true);
  await expect(gm.lastMessage).toContainText("Not finished yet");

  await gm.reload();
  await gm.value(GIANT, "primalBase").toBe(before + 2);
});
