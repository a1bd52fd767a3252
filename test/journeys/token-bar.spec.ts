import { HERO, expect, inBothGenerations, test } from "./table.ts";

inBothGenerations(() => {
  test("the token bar stands on the hotbar, and fires from the keyboard", async ({ player }) => {
    const { page } = player;
    const bar = page.getByRole("form", { name: "Token bar" });
    await player.click(`Select ${HERO}`);
    await expect(bar).toContainText("Pistol");
    const [own, hotbar] = [await bar.boundingBox(), await page.locator("#hotbar").boundingBox()];
    expect(own.y + own.height).toBeLessThanOrEqual(hotbar.y);

    await page.keyboard.press("b");
    const pistol = bar.getByRole("button", { name: /^Pistol/ });
    await expect(pistol).toBeFocused();
    const before = await pistol.textContent();
    await page.keyboard.press("Shift+Enter");
    await expect(player.card).toContainText("Pistol");
    await expect(pistol).not.toHaveText(before);
    await expect(pistol).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(pistol).not.toBeFocused();
  });
});
