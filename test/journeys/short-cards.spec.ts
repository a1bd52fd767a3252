import { HERO, expect, test } from "./table.ts";

const height = (card) => expect.poll(async () => (await card.boundingBox())?.height ?? NaN);

test("cards are short, and one that is settled folds once the pointer has left the log", async ({ gm, player }) => {
  await player.dice(6);
  const roll = await player.run(
    async (name) => (await game.system.api.rollTest({ actor: who(name), skill: "notice" })).id,
    HERO,
  );
  const id = await (await player.shoot(HERO, "pistol", { targets: ["Thug 3"] })).getAttribute("data-message-id");
  for (const seat of [gm, player]) {
    await expect(seat.message(id).locator(".sighting")).toContainText("Cover");
    await height(seat.message(roll)).toBeLessThanOrEqual(120);
    await height(seat.message(id)).toBeLessThanOrEqual(220);
  }

  const card = gm.message(id);
  const apply = await gm.button("Apply").boundingBox();
  await gm.click("Apply");
  await expect(gm.button("Undo")).toBeVisible();
  await expect(card.locator(".ladder")).toBeVisible();
  await gm.page.mouse.click(apply.x + apply.width / 2, apply.y + apply.height / 2);
  await gm.page.mouse.move(0, 0);
  for (const seat of [gm, player]) await height(seat.message(id)).toBeLessThanOrEqual(90);
  await expect(card).toContainText(/Pistol\s+11\s+Thug 3\s+Life\s+−\d+/, { useInnerText: true });

  await card.getByLabel("Details").press("Enter");
  await expect(card.locator(".terms").first()).toBeVisible();
  await card.getByLabel("Details").press("Enter");
  await expect(card.locator(".ladder")).toBeHidden();
  await gm.click("Undo");
  await gm.life("Thug 3").toBe(26);

  await player.dice(2);
  const miss = await player.shoot(HERO, "pistol", { targets: ["Thug 3"], modifier: -4 });
  await height(miss).toBeLessThanOrEqual(90);
  await player.click(miss.locator("[data-key=heroicFeat]"));
  await expect(miss.locator(".chip.hit")).toBeVisible();
});
