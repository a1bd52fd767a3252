import { HEAVY, HERO, expect, test } from "./table.ts";

const SHIP = "Second Helping";

test("a heist on a slow line: a vault, a chase, a grenade and the ship's bills", async ({ sit }) => {
  const gm = await sit({ latency: 150 });
  await gm.page.locator(".welcome-card").waitFor();
  // The second player flies a ship that only the first owns. One thug hides, and another is in disguise.
  await gm.run(
    async ([heavy, ship]) => {
      const { id } = game.users.getName("Second Player");
      const costs = [{ name: "Fuel", amount: 100, per: "day" }];
      const mask = canvas.scene.tokens.getName("Thug 1");
      await Promise.all([
        who(heavy).update({ [`ownership.${id}`]: 3 }),
        who(ship).update({ system: { pilot: who(heavy).uuid, costs } }),
        mask.update({ name: "Old Pilgrim" }),
        canvas.scene.tokens.getName("Thug 2").update({ hidden: true, x: mask.x + 100, y: mask.y }),
      ]);
    },
    [HEAVY, SHIP],
  );
  await gm.give(HERO, "explosives:Grenade");
  const [player, pilot] = [await sit({ user: "player", latency: 150 }), await sit({ user: "player2", latency: 150 })];
  const task = (seat) => seat.page.locator(".chat-message:has(.task-card)").last();
  const panel = gm.page.locator(".unisystem-party");

  await test.step("the vault", async () => {
    await gm.click("Party", gm.page.locator(".welcome-card"));
    await gm.click("Start a task", panel);
    await gm.choose("Plus", "Crime");
    await gm.type("Other rolls allowed", "str str");
    await gm.type(/^Goal/, 9);
    await gm.type("Minutes a round", 10);
    await gm.click(gm.dialog.getByLabel("Hide the goal"));
    await gm.click("Start", gm.dialog);
    await player.dice(3);
    await player.click("Roll", task(player));
    await player.click(task(player).getByRole("button", { name: "Heroic Feat" }));
    await expect(task(pilot)).toContainText("Success levels: 5");
    await pilot.reload();
    await pilot.dice(7);
    await pilot.click("Strength × 2", task(pilot));
    await expect(task(gm)).toContainText("9 of 9");
    await expect.poll(() => gm.run(() => game.time.worldTime)).toBe(600);
  });

  await test.step("the chase", async () => {
    await gm.click("Start a chase", panel);
    await gm.choose("Quarry", { label: SHIP });
    await gm.choose("Pursuers", { label: "Thug 3" });
    await gm.type("Gap", 6);
    await gm.click("Start", gm.dialog);
    await pilot.dice(9);
    await pilot.click(`Select ${HEAVY}`);
    await pilot.click("Roll: Chase");
    await gm.dice(2);
    await gm.click("Roll", task(gm).getByRole("group", { name: "Thug 3" }));
    await expect(task(player)).toContainText("Got away");
  });

  await test.step("the grenade", async () => {
    await player.click(`Select ${HERO}`);
    await player.click(player.weapon(player.page.locator("#unisystem-bar"), "Grenade"));
    await expect(player.problem).toContainText("Choose a point");
    const mark = await player.button("Old Pilgrim on the map").boundingBox();
    const middle = { x: mark.x + mark.width / 2, y: mark.y + mark.height / 2 };
    await player.page.mouse.click(middle.x, middle.y);
    const rings = player.page.locator(".rings circle");
    await expect(rings).toHaveCount(3);
    const boxes = await rings.evaluateAll((all) => all.map((ring) => ring.getBoundingClientRect().toJSON()));
    expect(boxes.map(({ width }) => Math.round(width / boxes[0].width))).toEqual([1, 3, 5]);
    for (const { x, y, width } of boxes)
      expect(Math.hypot(x + width / 2 - middle.x, y + width / 2 - middle.y)).toBeLessThan(5);
    await player.dice(8);
    await player.click("Throw", player.dialog);
    await expect(gm.card).toContainText("Thug 2");
    await expect(rings).toHaveCount(0);
    await gm.reload();
    await gm.click("Apply to all", gm.card);
    await gm.life("Old Pilgrim").toBe(-4);
    await gm.life("Thug 2").toBeLessThan(26);
    await expect(pilot.card).toContainText("Old Pilgrim");
    for (const { page } of [player, pilot]) await expect(page.locator("body")).not.toContainText(/Thug [12]/);
  });

  await test.step("the bills", async () => {
    await gm.click("Party", gm.page.getByRole("tabpanel"));
    await gm.click("Time passes", panel);
    await gm.type("Days", 3);
    await gm.click("Time passes", gm.dialog);
    await expect(panel).toContainText("Owes 300 cr");
    await gm.click("End of episode", panel);
    await gm.type("Pay, in all", 800);
    await gm.click("End the episode", gm.dialog);
    await player.click("Party");
    await player.click("Pay off");
    await player.click("Pay", player.dialog);
    await gm.value(SHIP, "debt").toBe(100);
    await pilot.value(HEAVY, "credits").toBe(300);
  });
});
