import { HEAVY, HERO, expect, inBothGenerations, test } from "./table.ts";

const piece = (seat, name) => seat.button(`${name} on the map`);
const spot = (seat, name) =>
  expect.poll(() => seat.run((n) => [canvas.scene.tokens.getName(n)].map(({ x, y }) => `${x},${y}`)[0], name));
const lastWall = (seat) => expect.poll(() => seat.run(() => canvas.scene.walls.contents.at(-1).c.join()));

async function keys(seat, ...pressed) {
  for (const key of pressed) await seat.page.keyboard.press(key);
}

async function drag({ page }, token, across, down) {
  await page.bringToFront();
  const { x, y, width } = await token.locator(".base").boundingBox();
  const square = width / 0.9;
  await page.mouse.move(x + width / 2, y + width / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + across * square, y + width / 2 + down * square, { steps: 2 });
  await page.mouse.up();
}

inBothGenerations(() => {
  test("a fight is laid out on the map and run from the tracker @wiring", async ({ gm, player }) => {
    await drag(gm, piece(gm, HERO), 1, 0);
    await spot(player, HERO).toBe("500,400");

    await gm.click("Ruler");
    await keys(gm, "Enter", "ArrowRight", "ArrowRight", "ArrowDown", "Enter");
    await expect(gm.page.getByLabel("Length of the ruler")).toHaveText("2 yd");
    await gm.click("Draw doors");
    await keys(gm, "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowUp", "Enter", "ArrowUp", "ArrowUp", "Enter", "Escape");
    await lastWall(player).toBe("600,500,600,400");

    await player.click(`${HERO} on the map`);
    await expect(player.button(`Select ${HERO}`)).toHaveAttribute("aria-pressed", "true");
    await keys(player, "ArrowRight");
    await expect(player.notice).toHaveText(`A wall is in the way of ${HERO}.`);
    await player.click("Door 2");
    await expect(player.button("Door 2")).toHaveAttribute("aria-pressed", "true");
    await piece(player, HERO).press("ArrowRight");
    await spot(gm, HERO).toBe("600,400");
    await player.click("Thug 1 on the map");
    await expect(player.button("Target Thug 1")).toHaveAttribute("aria-pressed", "true");

    await gm.click("Erase walls");
    await keys(gm, "Enter", "Escape");
    await expect(player.button("Door 2")).toHaveCount(0);
    await gm.click("Hide Thug 3");
    await expect(piece(player, "Thug 3")).toHaveCount(0);

    await gm.click("Thug 2 on the map", undefined, { button: "right" });
    const menu = gm.page.getByRole("dialog", { name: "Menu of Thug 2" });
    await menu.getByLabel("Thug 2: life").fill("-5");
    await keys(gm, "Enter");
    await gm.life("Thug 2").toBe(21);
    await gm.click("Dead", menu);
    await expect(piece(player, "Thug 2")).toHaveAttribute("data-dead");

    await gm.page.getByRole("tab", { name: "Combat" }).click();
    await gm.click("Start combat");
    await gm.click("Thug 3 on the map");
    await gm.click("Split selected");
    await gm.click("Take Thug 3 out of the combat");
    await expect(gm.button("Add Thug 3 to the combat")).toBeVisible();
    await gm.run(
      (name) =>
        game.combat.combatants
          .getName(name)
          .update({ initiative: 30 })
          .then(() => null),
      HEAVY,
    );
    await gm.dice(4);
    await gm.click("Roll initiative");
    const row = (name) => gm.page.locator(`[data-combatant-name="${name}"]`);
    await expect(row(HERO).locator(".initiative")).toHaveText("13");
    await expect(row(HEAVY).locator(".initiative")).toHaveText("30");
    await expect(row("Thug 1")).toContainText("Standing: 1 of 2");
    await gm.click("Begin");
    for (const name of [HEAVY, HERO, "Thug 1"]) {
      await expect(row(name)).toHaveAttribute("aria-current", "true");
      await gm.click("Next turn");
    }
    await expect(gm.page.getByRole("heading", { name: "Round 2" })).toBeVisible();
    await gm.click("Add Thug 3 to the combat");
    await expect(row("Thug 3")).toBeVisible();
    await expect(row(HEAVY)).toHaveAttribute("aria-current", "true");
  });
});
