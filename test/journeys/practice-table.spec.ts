import { HEAVY, HERO, expect, test } from "./table.ts";

test("the GM shares an actor, is asked before deleting, and alone resets everything", async ({ gm, player2 }) => {
  const listed = (seat) => seat.page.locator(`#actors [data-entry-name="${HEAVY}"]`);
  for (const [level, count] of [
    ["Owner", 1],
    ["Default", 0],
  ]) {
    await gm.click(`Ownership of ${HEAVY}`);
    await gm.page.getByLabel("Second Player", { exact: true }).selectOption(level);
    await gm.click("Save");
    await expect(listed(player2)).toHaveCount(count);
  }

  await gm.click("Hide Thug 1");
  await expect(player2.page.locator("[data-token-name^=Thug]")).toHaveText([/Thug 2/, /Thug 3/]);

  gm.page.once("dialog", (question) => void question.dismiss());
  await gm.click(`Delete ${HERO}`);
  gm.page.on("dialog", (question) => void question.accept());
  await gm.click(`Delete ${HEAVY}`);
  await expect(listed(gm)).toHaveCount(0);
  expect(await gm.run((name) => game.actors.getName(name)?.name, HERO)).toBe(HERO);

  await expect(player2.page.getByRole("button", { name: "Reset" })).toHaveCount(0);
  await gm.rollMode("blind");
  for (const seat of [gm, player2]) await seat.page.getByLabel("Scene", { exact: true }).selectOption("No scene");
  await gm.click("Reset");
  await expect(listed(gm)).toHaveCount(1, { timeout: 20_000 });
  await expect(gm.page.getByLabel("Roll mode")).toHaveValue("public");
  await expect(player2.page.locator("[data-token-name^=Thug]")).toHaveCount(3, { timeout: 20_000 });
});

test("the hotbar takes a drop on a small screen, unless it is locked", async ({ gm }) => {
  await gm.page.setViewportSize({ width: 1366, height: 650 });
  const slot = (number) => gm.page.locator(`#hotbar [data-slot="${number}"]`);
  for (const number of [1, 10]) {
    await gm.click("Lock the hotbar");
    await gm.weapon(await gm.sheet(HERO), "Pistol").hover();
    const { x, y } = await slot(number).boundingBox();
    await gm.page.mouse.down();
    await gm.page.mouse.move(x + 10, y + 10, { steps: 4 });
    await gm.page.mouse.up();
    await gm.closeWindows();
  }
  await expect(slot(10).getByRole("button")).toBeVisible();
  await expect(slot(1).getByRole("button")).toHaveCount(0);
});
