import { HERO, expect, test } from "./table.ts";

test("a double click on a Heroic Feat costs one point, and a test is rolled from the token", async ({ gm, player }) => {
  await player.dice(1);
  await player.shoot(HERO, "pistol", { targets: ["Thug 1"] });
  await player.doubleClick("Heroic Feat +10");
  await expect(gm.card.locator(".total")).toHaveText("19");
  await gm.value(HERO, "drama.value").toBe(9);

  await gm.update(HERO, { "system.life.value": -15 });
  await player.click("Survival test", player.page.locator(`[data-token-name="${HERO}"]`));
  await gm.statuses(HERO).toContain("dead");
});
