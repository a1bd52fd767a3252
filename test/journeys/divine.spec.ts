import { GIANT, GODDESS, HERO, WELL, expect, test } from "./table.ts";

async function divineTab(seat, name) {
  const sheet = await seat.sheet(name);
  await seat.button("Divine", sheet).click();
  return sheet;
}

test("a first rank brings the divine tab, a new one replaces it, and no Drama is earned twice", async ({ gm }) => {
  const sheet = await gm.sheet(HERO);
  await expect(sheet.locator(".sheet-body")).not.toContainText(/divine|flux|essence|shield/i);
  await gm.give(HERO, "ranks:Divine Rank 2");
  await expect(sheet).toContainText("The flux maximum is still 0");
  await gm.value(HERO, "drama.value").toBe(30);
  await gm.value(HERO, "scores.strength").toBe(5);
  await gm.value(HERO, "luck.max").toBe(15);
  await gm.life(HERO).toBe(35 + 24);

  await gm.give(HERO, "ranks:Divine Rank 1");
  await gm.value(HERO, "luck.max").toBe(10);
  await gm.click("Divine", sheet);
  await expect(sheet).toContainText("Tier: Pre-Heroic, which The Primal Order calls amateur");
  await gm.type("Rank", 3, sheet);
  await gm.page.keyboard.press("Tab");
  await gm.value(HERO, "drama.value").toBe(40);
  await gm.value(HERO, "scores.strength").toBe(5);

  await gm.click("Gain or lose Strength in percent");
  await gm.type(/Percent gained/, 15);
  await gm.click("Save");
  await expect(sheet.locator("[data-row=strength]")).toContainText("Levels +1, banked +5%");
  await gm.value(HERO, "scores.strength").toBe(6);
});

test("a 75-point blow reads 10, 30, 4 and 31, and Undo does not revive a dropped shield", async ({ gm }) => {
  await gm.run((name) => game.system.api.applyDamage({ targets: who(name), amount: 75 }).then(() => null), GODDESS);
  await expect(gm.card.locator(".layers .layer")).toHaveText(["10", "30", "4", "31"]);
  await gm.life(GODDESS).toBe(77 - 31);
  await gm.click("Undo");
  await gm.value(GODDESS, "shields.skintight").toBe(3);
  await gm.click("Apply");

  const shield = (await divineTab(gm, GODDESS)).locator("[data-row=skintight]");
  await gm.click("Raise", shield);
  await gm.click("Raise", gm.dialog);
  await gm.value(GODDESS, "flux.value").toBe(19);
  await gm.click("Drop", shield);
  await gm.click("Drop", gm.dialog);
  await gm.value(GODDESS, "shields.skintight").toBe(0);
  await gm.click("Undo");
  await gm.life(GODDESS).toBe(77);
  await gm.value(GODDESS, "shields.skintight").toBe(0);
});

test("a blast takes four clicks and one number, and shields cancel it point for point", async ({ gm }) => {
  await gm.page.getByLabel("Scene", { exact: true }).selectOption("Clash of Gods");
  await divineTab(gm, GIANT);
  await gm.click(`Target ${GODDESS}`);
  await gm.click("Primal blast");
  await gm.type(/Flux to spend/, 5);
  await gm.click("Primal blast", gm.dialog);
  await gm.click("Apply");
  expect([gm.clicks, gm.typed]).toEqual([4, 1]);
  await gm.life(GODDESS).toBe(77 - 20);
  await gm.value(GODDESS, "essence.value").toBe(46 - 20);
  await gm.value(GODDESS, "shields.skintight").toBe(0);

  await gm.click("Convert flux");
  for (const [flux, cause] of [
    [0, "whole number"],
    [1.5, "whole number"],
    [8, "with 7 left"],
  ]) {
    await gm.type(/Flux to spend/, flux);
    await gm.click("Convert flux", gm.dialog);
    await expect(gm.problem).toContainText(cause);
  }
  await gm.type(/Flux to spend/, 7);
  await gm.click("Convert flux", gm.dialog);
  await gm.value(GIANT, "essence.value").toBe(42 + 70);
  await gm.run(() => game.system.api.openParty());
  await gm.click("Refill flux");
  await gm.value(GIANT, "flux.value").toBe(12);
});

test("powers spend Essence, a drain is undone, and a shield's owner lets a harmless effect through", async ({ gm }) => {
  const keyOf = (kind) =>
    gm.run(([name, k]) => who(name).items.find(({ system }) => system.kind === k).system.key, [GODDESS, kind]);
  await gm.dice(5);
  const drain = await gm.shoot(GODDESS, await keyOf("drain"), { targets: [GIANT] });
  await gm.value(GODDESS, "essence.value").toBeLessThan(46);
  await gm.click("Apply", drain);
  await gm.value(GIANT, "scores.strength").toBeLessThan(14);
  const sheet = await gm.sheet(GIANT);
  await gm.click("Qualities", sheet);
  await expect(sheet.getByLabel("Levels drained: Strength")).not.toHaveValue("0");
  await gm.click("Undo", drain);
  await gm.value(GIANT, "scores.strength").toBe(14);
  await gm.life(GIANT).toBe(113);
  await gm.value(GIANT, "essence.value").toBe(42);

  await gm.update(GIANT, { "system.shields.internal": 1 });
  const harmless = await gm.shoot(GODDESS, await keyOf("harmless"), { targets: [GIANT] });
  await expect(harmless.locator(".chip")).toHaveText("Shielded");
  await gm.click("Let it through");
  await expect(harmless.locator(".chip")).toHaveText("Hit");
});

test("Luck and the GM's Bad Luck change a roll afterwards, and one control refills them", async ({ gm, player }) => {
  await gm.give(HERO, "qualities:Bad Luck");
  await player.dice(2);
  await player.shoot(HERO, "pistol");
  await player.click("Luck (5)");
  await player.type(/Points to spend/, 4);
  await player.click("Spend");
  await expect(player.button("Bad Luck (1)")).toHaveCount(0);
  await gm.click("Bad Luck (1)");
  await gm.click("Spend");
  await expect(player.card.locator(".total")).toHaveText("13");
  await gm.run(() => game.system.api.openParty());
  await gm.click("Refill Luck");
  await player.value(HERO, "luck.value").toBe(5);
});

test("a player asks to bleed a place, the GM confirms once, and a new day reopens it", async ({ gm, player }) => {
  await gm.give(HERO, "ranks:Divine Rank 1");
  await divineTab(player, HERO);
  const bleed = async () => {
    await player.click("Tap a Place of Power");
    await player.choose("How", "Bleed flux");
    await player.click("Confirm");
  };
  await bleed();
  await gm.doubleClick("Confirm");
  await expect(player.lastMessage).toContainText("Yield: 20 flux.");
  await player.value(HERO, "flux.value").toBe(20);
  await bleed();
  await expect(player.problem).toContainText("bled today");

  await gm.run(() => game.system.api.openParty());
  await gm.click("New Day");
  await gm.value(WELL, "bled").toBe(false);
});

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

test("Essence is drawn from the place's own sheet, up to what is left today", async ({ gm }) => {
  const sheet = await gm.sheet(WELL);
  await gm.click("Tap a Place of Power");
  await gm.choose("Taken by", GIANT);
  await gm.type("Essence to draw", 201);
  await expect(gm.problem).toContainText("200 Essence left today");
  await gm.type("Essence to draw", 45);
  await gm.click("Confirm");
  await gm.value(GIANT, "essence.value").toBe(42 + 45);
  await expect(sheet).toContainText("155 of 200");
  await expect(gm.button("Collect")).toHaveCount(0);
});

test("ripping states its yield first, and a yield that was not credited can be collected once", async ({ gm }) => {
  await divineTab(gm, GIANT);
  await gm.run((name) => {
    who(name).update = () => Promise.resolve(undefined);
  }, GIANT);
  await gm.click("Tap a Place of Power");
  await gm.choose("How", "Rip out the base");
  await gm.click("Confirm");
  await expect(gm.dialog).toContainText("for good, and yields 2 primal base");
  await gm.click("Rip out the base");
  await gm.value(WELL, "destroyed").toBe(true);
  await expect(gm.lastMessage).toContainText("has yet to receive it");

  await gm.reload();
  const before = await gm.run((name) => who(name).system.primalBase, GIANT);
  await expect(gm.button("Collect")).toBeVisible();
  await gm.doubleClick("Collect", await gm.sheet(WELL));
  await expect(gm.button("Collect")).toHaveCount(0);
  await gm.value(GIANT, "primalBase").toBe(before + 2);
});
