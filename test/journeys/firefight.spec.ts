import { HEAVY, HERO, expect, test } from "./table.ts";

const row = (card, name) => card.getByRole("group", { name });

test("a burst takes five clicks, is one write, and only its fire mode is remembered", async ({ gm }) => {
  const sheet = await gm.sheet(HEAVY);
  await gm.click(`Target ${HERO}`);
  await gm.click(gm.weapon(sheet, "Assault Rifle"));
  await gm.click(gm.dialog.getByLabel("Automatic"));
  await gm.dice(6);
  await gm.click("Roll");
  await gm.run((name) => {
    window.writes = 0;
    Hooks.on("updateActor", (actor) => (window.writes += Number(actor.name === name)));
  }, HERO);
  await gm.click("Apply");
  expect([gm.clicks, gm.typed]).toEqual([5, 0]);
  await gm.life(HERO).toBe(35 - 3 * (28 - 2));
  expect(await gm.run(() => window.writes)).toBe(1);
  await gm.rounds(HEAVY, "Assault Rifle").toBe(50);

  await gm.click(gm.weapon(sheet, "Assault Rifle"));
  await expect(gm.dialog.getByLabel("Automatic")).toBeChecked();
  await gm.choose("Range", "long");
  await expect(gm.dialog.locator("[data-odds=success]")).toHaveText("60%");
  await gm.dialog.getByLabel(/Heroic Feat/).check();
  await expect(gm.dialog.locator("[data-odds=success]")).toHaveText("100%");
  await gm.click("Roll");
  await gm.value(HEAVY, "drama.value").toBe(9);
  await expect(gm.dialog).toHaveCount(0);
  await gm.reload();
  await gm.click(gm.weapon(await gm.sheet(HEAVY), "Assault Rifle"));
  await expect(gm.dialog.getByLabel("Automatic")).toBeChecked();
  await expect(gm.dialog.getByLabel("Range")).not.toHaveValue("long");
  await expect(gm.dialog.getByLabel(/Heroic Feat/)).not.toBeChecked();
  await gm.click("Cancel");
  await gm.click(gm.weapon(await gm.sheet(HEAVY), "Shotgun"));
  await expect(gm.dialog.getByLabel("Shots", { exact: true })).toBeVisible();
  await expect(gm.dialog.getByLabel("Automatic")).toHaveCount(0);
});

test("a whole attack is made from the keyboard, and redraws keep focus, scroll and open details", async ({ gm }) => {
  test.slow();
  const { keyboard } = gm.page;
  await gm.dice(10);
  await gm.press(gm.button(`Open ${HERO}`));
  const sheet = gm.page.locator(".unisystem-sheet");
  await gm.press(gm.button("Target Thug 1"));
  await gm.press(gm.weapon(sheet, "Pistol"));
  await gm.tabTo(gm.dialog.getByLabel("Shots"));
  await keyboard.type("6\n");
  await gm.rounds(HERO, "Pistol").toBe(6);
  await expect(gm.weapon(sheet, "Pistol")).toBeFocused();

  await gm.press(gm.card.locator("summary", { hasText: "Shot by shot" }));
  await gm.press(gm.button("Apply"));
  await expect(row(gm.card, "Thug 1")).toBeFocused();
  await expect(gm.card.locator(".shots")).toBeVisible();

  await gm.click("Qualities", sheet);
  await sheet.locator("summary").click();
  const scrolled = await sheet.locator(".pane").evaluate((pane) => pane.scrollTop);
  expect(scrolled).toBeGreaterThan(0);
  await gm.update(HERO, { "system.drama.value": 3 });
  await expect(sheet.getByLabel("Drama", { exact: true })).toHaveValue("3");
  await expect(sheet.getByLabel("Extra maximum Life")).toBeVisible();
  await expect(sheet.locator("summary")).toBeFocused();
  expect(await sheet.locator(".pane").evaluate((pane) => pane.scrollTop)).toBe(scrolled);
});
