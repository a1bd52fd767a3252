import { expect, test } from "./table.ts";

const KIT = "Kit Nakagawa";
const barOf = ({ page }) => page.getByRole("form", { name: "Token bar" });
const logOf = ({ page }) => page.getByRole("log", { name: "Chat log" });
const openTab = (seat, name) => seat.click(seat.page.getByRole("tab", { name }));
const viewStreet = ({ page }) => page.getByLabel("Scene", { exact: true }).selectOption({ label: "Outbreak" });

async function passDays(gm, days) {
  await gm.click("Time passes", gm.page.locator(".unisystem-party"));
  await gm.type("Days", days);
  await gm.click("Time passes", gm.dialog);
  await expect(gm.dialog).toBeHidden();
}

test("a night of zombies, on a slow line: fear, a horde, a shot to the head, and a bite that turns", async ({
  sit,
}) => {
  const gm = await sit({ latency: 150 });
  await viewStreet(gm);
  await gm.click("Switch to Classic");
  await gm.click("Hide Shambler 9");
  const player = await sit({ user: "player", latency: 150 });
  await viewStreet(player);

  await test.step("a fear test is failed, and its card still says how after a reload", async () => {
    await gm.click("Select Shambler 1");
    await gm.click("Fear test", barOf(gm));
    await player.click(`Select ${KIT}`);
    await player.dice(2);
    await player.click("Roll: Fear test", barOf(player));
    await expect(player.lastMessage).toContainText("Shaken");
    await player.reload();
    await expect(player.lastMessage).toContainText("Shaken");
    await player.click(`Select ${KIT}`);
  });

  const volley = player.page.locator(".volley-card");
  const shamblers = ({ page }) => page.locator("li[data-combatant-name^=Shambler]");

  await test.step("the shamblers take one turn, with one of them hidden", async () => {
    await openTab(gm, "Combat");
    await gm.click("Start combat");
    await gm.dice(9, 2);
    await gm.click("Initiative of Shambler 1");
    await expect(shamblers(gm)).toHaveText([/10\s*Standing: 14 of 14/]);
    await gm.click("Begin");
    await openTab(player, "Combat");
    await expect(shamblers(player)).toHaveAttribute("aria-current", "true");
    await expect(shamblers(player)).toContainText("Standing: 13 of 13");
    await gm.dice(7);
    await gm.click("Horde's turn", shamblers(gm));
    await expect(volley).toContainText("Advanced: 13");
  });

  await test.step("two bites are dodged, and the third infects in secret", async () => {
    await player.dice(8, 6, 2);
    await player.click(`${KIT}: Defend`);
    await expect(volley.getByRole("group", { name: KIT }).locator(".tally .chip")).toHaveText([
      "Hit ×1",
      "Defended ×2",
    ]);
    await expect(volley.getByRole("button", { name: /Dodge.*Luck/ })).toBeVisible();
    await gm.dice(2);
    await player.click(`${KIT}: Apply`);
    await player.life(KIT).toBe(41);
    await expect(gm.lastMessage).toContainText("Resist: Infected");
    await expect(player.page.locator("body")).not.toContainText("Infected");
  });

  await test.step("a shot to the head drops one", async () => {
    await player.click("Target Shambler 1");
    await player.click(barOf(player).getByRole("button", { name: /^Pistol/ }));
    await player.click(player.dialog.locator("label", { hasText: "Head" }));
    await player.dice(9);
    await player.click("Roll", player.dialog);
    await gm.click("Apply", gm.lastMessage.filter({ hasText: "Pistol" }));
    await expect(shamblers(player)).toContainText("Standing: 12 of 13");
  });

  await test.step("the fever comes, and only the GM is told how it ends", async () => {
    await gm.click("End combat");
    await openTab(gm, "Actors");
    await gm.click("Party", gm.page.getByRole("tabpanel"));
    await passDays(gm, 1);
    await expect(barOf(player).locator(".effect")).toHaveText([/Feverish/]);
    await passDays(gm, 2);
    await expect(gm.lastMessage).toContainText("They turn.");
    await expect(player.lastMessage).toContainText("Feverish ends");
    await expect(logOf(player)).not.toContainText(/They turn|Infected|Shambler 9/);
  });
});
