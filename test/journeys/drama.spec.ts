import { HEAVY, HERO, expect, test } from "./table.ts";

test("what the GM's own actors spend follows the GM's roll mode", async ({ gm, player }) => {
  await gm.rollMode("gm");
  for (const name of [HEAVY, HERO])
    await gm.run((n) => game.system.api.spendDrama({ actor: who(n), use: "righteousFury" }).then(() => null), name);
  await expect(player.page.locator(".note-card")).toHaveText([new RegExp(HERO)]);
});

test("a Heroic Feat from the card costs one point on a double click, and an applied row says so", async ({
  gm,
  player,
}) => {
  await player.dice(1);
  await player.shoot(HERO, "pistol", { targets: ["Thug 1"] });
  await gm.click("Apply");
  await gm.life("Thug 1").toBe(6);
  await player.doubleClick("Heroic Feat +10");
  for (const seat of [gm, player]) await expect(seat.card.locator(".total")).toHaveText("19");
  await expect(gm.card).toContainText("The roll has changed");
  await gm.click("Undo");
  await gm.click("Apply");
  await gm.life("Thug 1").toBe(-10);
  await gm.value(HERO, "drama.value").toBe(9);
});

test("Fury, a priced Plot Twist, a return from the dead and an award", async ({ gm, player }) => {
  const sheet = await player.sheet(HERO);
  await player.click("Righteous Fury");
  await gm.statuses(HERO).toEqual(["unisystem-fury"]);
  await player.click("Righteous Fury");
  await expect(player.notice).toContainText("already in effect");

  await player.click("Plot Twist");
  await player.type("What happens?", "<i>The door</i> was never locked");
  await player.click("Propose");
  await expect(gm.lastMessage).toContainText("<i>The door</i> was never locked");
  await gm.click("Name a price");
  await gm.type("Price in Drama Points", 9);
  await gm.click("Approve");
  await expect(gm.problem).toContainText("costs 9, with 8 left");
  await gm.type("Price in Drama Points", 3);
  await gm.click("Approve");
  await player.value(HERO, "drama.value").toBe(5);

  await player.run(() => game.system.api.spendDrama({ use: "plotTwist", text: "A dragon" }).then(() => null));
  await gm.click("Decline");
  await expect(player.page.locator(".proposal-card").last()).toContainText("The GM declined.");

  await gm.click(`Mark ${HERO} dead`);
  await expect(sheet.locator(".states")).toContainText("Dead");
  await expect(player.button("Back From the Dead")).toHaveCount(0);
  await gm.set("allowReturn", true);
  await player.click("Back From the Dead");
  await gm.click("Name a price");
  await gm.click("Approve");
  await player.life(HERO).toBe(1);
  await player.statuses(HERO).not.toContain("dead");

  await gm.run(() => game.system.api.openParty());
  await gm.click("Award Drama");
  await gm.dialog.getByLabel(HEAVY).check();
  await gm.click("Award Drama", gm.dialog);
  await gm.value(HERO, "drama.value").toBe(5);
  await gm.value(HEAVY, "drama.value").toBe(11);

  await gm.set("useDrama", false);
  await expect(sheet.locator(".sheet-body")).not.toContainText(/Drama|Plot Twist/);
});

test("Drama awarded while the dice are still in the air is kept", async ({ gm }) => {
  await gm.run(async (name) => {
    const { evaluate } = Object.getOwnPropertyDescriptors(Roll.prototype);
    Roll.prototype.evaluate = async function (options) {
      await who(name).update({ "system.drama.value": who(name).system.drama.value + 5 });
      return evaluate.value.call(this, options);
    };
    await game.system.api.attack({ actor: who(name), weapon: "pistol", heroicFeat: true });
    await game.system.api.rollTest({ actor: who(name), skill: "guns", heroicFeat: true });
  }, HERO);
  await gm.value(HERO, "drama.value").toBe(10 + 2 * (5 - 1));
});

test("a spend whose message is not posted is refunded", async ({ gm }) => {
  await gm.run((name) => {
    CONFIG.ChatMessage.documentClass.prototype._preCreate = () => Promise.resolve(false);
    return game.system.api.attack({ actor: who(name), weapon: "pistol", heroicFeat: true, luck: 2 });
  }, HERO);
  await expect(gm.notice).toContainText("nothing was spent");
  await gm.rounds(HERO, "Pistol").toBe(12);
  await gm.value(HERO, "drama.value").toBe(10);
  await gm.value(HERO, "luck.value").toBe(5);
});
