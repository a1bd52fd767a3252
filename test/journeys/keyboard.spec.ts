import { HERO, expect, test } from "./table.ts";

const command = (within, name) => within.locator(`[data-command=${name}]`).first();

test("a task is answered, spent on and managed from the keyboard, and the focus stays on its card", async ({ gm }) => {
  await gm.run(() =>
    game.system.api.startTask({ title: "The vault", skill: "int computers", goal: 10, rounds: 4 }).then(() => null),
  );
  const card = gm.page.locator(".task-card");
  const holdsFocus = () => expect(card.locator("xpath=..").locator(":focus")).toHaveCount(1);
  await gm.dice(5);
  await gm.press(command(card, "taskRoll"));
  await expect(card.locator(".added")).toHaveText("+0");
  await holdsFocus();
  await gm.press(card.getByRole("button", { name: /Heroic Feat/ }));
  await gm.value(HERO, "drama.value").toBe(9);
  await expect(card).toContainText("5 of 10");
  await holdsFocus();
  await gm.press(card.locator("summary", { hasText: "Manage" }));
  await gm.press(gm.button("Add 1", card));
  await expect(card).toContainText("6 of 10");
  await expect(gm.button("Add 1", card)).toBeFocused();
});

test("a horde's hits are defended, applied and undone from the keyboard", async ({ gm }) => {
  await gm.dice(9);
  await gm.run(() => game.system.api.hordeTurn({ actors: ["Thug 1", "Thug 2", "Thug 3"].map(who) }).then(() => null));
  const card = gm.page.locator(".volley-card");
  const holdsFocus = () => expect(card.locator("xpath=..").locator(":focus")).toHaveCount(1);
  await gm.dice(1);
  await gm.press(command(card, "defendVictim"));
  await expect(card.locator(".reply")).not.toHaveCount(0);
  await holdsFocus();
  await gm.press(command(card, "applyVictim"));
  await gm.life(HERO).toBeLessThan(35);
  await holdsFocus();
  await gm.press(command(card, "undoVictim"));
  await gm.life(HERO).toBe(35);
});

test("a house rule is changed from the keyboard", async ({ gm }) => {
  await gm.click(gm.page.getByRole("tab", { name: "Settings" }));
  await gm.press(gm.button("House rules"));
  await gm.press(gm.dialog.locator("summary", { hasText: /cover/i }));
  await gm.tabTo(gm.dialog.getByLabel("Cover", { exact: true }));
  await gm.page.keyboard.type("-3\n");
  await expect.poll(() => gm.run(() => game.settings.get("unisystem", "penalties").cover)).toBe(-3);
});
