import { HEAVY, HERO, SHIFT, expect, inBothGenerations, test } from "./table.ts";

const row = (card, name) => card.getByRole("group", { name });

test("aim counts for the first of several shots, which are split as the shooter chooses", async ({ gm }) => {
  const sheet = await gm.sheet(HERO);
  await gm.click("Aim");
  await gm.statuses(HERO).toEqual(["unisystem-aiming"]);
  await gm.click("Target Thug 1");
  await gm.click("Target Thug 2");
  await gm.click(gm.weapon(sheet, "Pistol"));
  await gm.type("Shots at Thug 2", 2);
  await gm.dice(7);
  await gm.click("Roll");
  await expect(gm.card.locator(".shots b")).toHaveText(["18", "14", "13"]);
  await gm.click("Apply to all");
  await gm.life("Thug 1").toBe(26 - 36);
  await gm.life("Thug 2").toBe(26 - 28 - 28);
  await gm.statuses(HERO).toEqual([]);
  await gm.rounds(HERO, "Pistol").toBe(9);
});

test("a burst takes five clicks, is one write, and is remembered without its Heroic Feat", async ({ gm }) => {
  const sheet = await gm.sheet(HEAVY);
  await gm.click(`Target ${HERO}`);
  await gm.click(gm.weapon(sheet, "Assault Rifle"));
  await gm.click(gm.dialog.getByLabel("Automatic"));
  await gm.dice(6);
  await gm.click("Roll");
  await gm.run(() => {
    window.writes = 0;
    Hooks.on("updateActor", () => (window.writes += 1));
  });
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
  await expect(gm.dialog.getByLabel("Range")).toHaveValue("long");
  await expect(gm.dialog.getByLabel(/Heroic Feat/)).not.toBeChecked();
  await gm.click("Cancel");
  await gm.click(gm.weapon(await gm.sheet(HEAVY), "Shotgun"));
  await expect(gm.dialog.getByLabel("Shots", { exact: true })).toBeVisible();
  await expect(gm.dialog.getByLabel("Automatic")).toHaveCount(0);
});

test("plasma hits everyone on one charge, stun cannot kill, and End Scene clears it", async ({ gm }) => {
  await gm.give(HERO, "guns:Plasma Gun", "guns:Stun Gun");
  await gm.dice(5);
  const plasma = await gm.shoot(HERO, "plasmaGun", { targets: ["Thug 1", HEAVY] });
  await expect(plasma.locator("[data-layer=through] b")).toHaveText(["40", "28"]);
  await gm.rounds(HERO, "Plasma Gun").toBe(17);

  const stun = await gm.shoot(HERO, "stunGun", { targets: ["Thug 2"] });
  await gm.click("Apply", stun);
  await expect(stun.locator("[data-command=woundTest]")).toHaveText("Consciousness test");
  await gm.life("Thug 2").toBe(26);
  await gm.statuses("Thug 2").toEqual(["unisystem-badlyWounded"]);
  await gm.run(() => game.system.api.openParty());
  await gm.click("End Scene");
  await gm.value("Thug 2", "stun").toBe(0);
  await gm.statuses("Thug 2").toEqual([]);

  await gm.update("Thug 2", { "system.stun": 15 });
  await gm.click("Undo", stun);
  await gm.value("Thug 2", "receipts").toEqual([]);
  await gm.value("Thug 2", "stun").toBe(15);
});

inBothGenerations(() => {
  test("a player dodges the GM's shot in one click, and wins the tie", async ({ gm, player }) => {
    await gm.dice(7);
    await gm.shoot("Thug 1", "smallPistol", { targets: [HERO] });
    await expect(player.card.locator(".terms").first()).toHaveText("d10 7 Bonus +4");
    await expect(player.button("Parry")).toHaveCount(0);
    await player.dice(7);
    await player.click("Dodge");
    expect([player.clicks, player.typed]).toEqual([1, 0]);
    for (const seat of [gm, player]) {
      await expect(seat.card.locator(".chip")).toHaveText(["Dodge 11", "Defended"]);
      await expect(seat.button("Apply")).toHaveCount(0);
    }
  });

  test("failed wound tests set their statuses, and Undo takes them back", async ({ gm, player }) => {
    await gm.dice(10);
    const card = await gm.shoot(HERO, "pistol", { targets: ["Thug 1"] });
    await gm.click("Apply");
    await gm.dice(5, 4);
    await gm.click("Survival test");
    await gm.click("Consciousness test");
    await expect(card.locator(".tested")).toHaveText(["Survival 9: lives", "Consciousness 8: blacks out"]);
    await gm.statuses("Thug 1").toEqual(["unconscious", "unisystem-badlyWounded"]);
    await expect(player.lastMessage).toContainText("???");
    await expect(player.page.locator(".test-card")).toHaveCount(0);
    await gm.click("Undo");
    await gm.statuses("Thug 1").toEqual([]);
    await player.statuses("Thug 1").toEqual([]);
  });
});

test("a secret defence tells the attacker nothing", async ({ gm, player }) => {
  await player.shoot(HERO, "knife", { targets: ["Thug 1"], modifier: 5 });
  await gm.rollMode("gm");
  await gm.click("Parry");
  await expect(player.card.locator(".target")).toHaveText("Thug 1 The defence was rolled in secret.");
});

test("a dodge on Self or Blind leaves the GM able to apply, and the owner able to undo", async ({ gm, player }) => {
  await gm.dice(7);
  await player.dice(1);
  for (const mode of ["self", "blind"]) {
    const card = await gm.shoot("Thug 1", "smallPistol", { targets: [HERO] });
    await player.rollMode(mode);
    await player.click("Dodge", player.message(await card.getAttribute("data-message-id")));
    await expect(card).toContainText("Dodge 5");
    await gm.click("Apply", card);
    await player.life(HERO).toBe(35 - 16);
    await player.click("Undo");
    await gm.life(HERO).toBe(35);
  }
});

test("a dialog whose card, target or actor is deleted says so, and spends nothing", async ({ gm }) => {
  await gm.shoot(HERO, "knife");
  await gm.click("Luck (5)");
  await gm.run(() =>
    game.messages.contents
      .at(-1)
      .delete()
      .then(() => null),
  );
  await gm.click("Spend");
  await expect(gm.problem).toContainText("card has been deleted");
  await gm.value(HERO, "luck.value").toBe(5);
  await gm.click("Cancel");

  await gm.click("Target Thug 1");
  for (const [shooter, gun, deleted] of [
    [HERO, "Pistol", "Thug 1"],
    ["Thug 2", "Small Pistol", "Thug 2"],
  ]) {
    await gm.click(gm.weapon(await gm.sheet(shooter), gun));
    await gm.run(
      (name) =>
        who(name)
          .token.delete()
          .then(() => null),
      deleted,
    );
    await gm.click("Roll");
    await expect(gm.problem).toContainText("no longer in the world");
    await gm.closeWindows();
  }
  await gm.rounds(HERO, "Pistol").toBe(12);
});

test("wounds enter a roll by themselves, and a Heroic Feat after a failed test lifts its status", async ({
  gm,
  player,
}) => {
  await gm.run(
    (name) => game.system.api.applyDamage({ targets: who(name), amount: 50, ignoreArmour: true }).then(() => null),
    HERO,
  );
  await player.dice(1);
  await player.click("Survival test");
  await gm.statuses(HERO).toContain("dead");
  await player.click("Heroic Feat +10", player.page.locator(".test-card"));
  await gm.statuses(HERO).toEqual(["unisystem-badlyWounded"]);

  const sheet = await player.sheet(HERO);
  await expect(sheet.locator(".states")).toHaveText("Badly wounded −4");
  await expect(player.button("Consciousness test")).toBeVisible();
  await player.click("I Think I'm Ok");
  await player.life(HERO).toBe(10);
  await expect(player.button("Consciousness test")).toHaveCount(0);
  await player.click(player.weapon(sheet, "Pistol"), undefined, SHIFT);
  await expect(player.card).toContainText("Wounds −2");
});

test("the card says when a test cannot fail, and deep wounds change that", async ({ gm }) => {
  await gm.update("Thug", { "system.attributes.willpower.value": 6 });
  const hurt = (name) =>
    gm.run((n) => game.system.api.applyDamage({ targets: who(n), amount: 100 }).then(() => null), name);
  await hurt("Thug 1");
  await expect(gm.card).toContainText("This test cannot fail.");
  await gm.set("deepWounds", true);
  await hurt("Thug 2");
  await expect(row(gm.card, "Thug 2").locator(".due")).toHaveText("Survival test");
});

test("targets are added and moved after the roll, and the GM overrides the damage", async ({ gm }) => {
  await gm.dice(5);
  await gm.shoot(HERO, "pistol");
  await gm.click("Target Thug 1");
  await gm.click("Targets");
  await gm.click("Override the damage to Thug 1");
  await gm.type("Damage", 7);
  await gm.click("Save");
  await gm.click("Apply");
  await gm.life("Thug 1").toBe(19);

  await gm.click("Target Thug 2");
  await gm.click("Targets");
  await gm.click("Save");
  await expect(gm.problem).toContainText("Undo the hit on Thug 1");
  await gm.click("Undo");
  await gm.life("Thug 1").toBe(26);
  await gm.click("Save");
  await expect(gm.card.locator(".target .label")).toHaveText(["Thug 2"]);
});

test("a whole attack is made from the keyboard, and redraws keep focus, scroll and open details", async ({ gm }) => {
  const { keyboard } = gm.page;
  const tabTo = async (locator) => {
    for (let presses = 0; presses < 250 && !(await locator.evaluate((element) => element.matches(":focus"))); presses++)
      await keyboard.press("Tab");
    await expect(locator).toBeFocused();
  };
  const press = async (locator) => {
    await tabTo(locator);
    await keyboard.press("Enter");
  };
  await gm.dice(10);
  await press(gm.button(`Open ${HERO}`));
  const sheet = gm.page.locator(".unisystem-sheet");
  await press(gm.button("Target Thug 1"));
  await press(gm.weapon(sheet, "Pistol"));
  await tabTo(gm.dialog.getByLabel("Shots"));
  await keyboard.type("6\n");
  await gm.rounds(HERO, "Pistol").toBe(6);
  await expect(gm.weapon(sheet, "Pistol")).toBeFocused();

  await press(gm.card.locator("summary", { hasText: "Shot by shot" }));
  await press(gm.button("Apply"));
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

test("a hit redraws only the cards that name its target", async ({ gm }) => {
  await gm.dice(1);
  const [first, second] = [
    await gm.shoot(HERO, "pistol", { targets: ["Thug 1"] }),
    await gm.shoot(HERO, "pistol", { targets: ["Thug 2"] }),
  ];
  await expect(gm.button("Apply")).toHaveCount(2);
  await second.evaluate((element) => (element.dataset.untouched = "yes"));
  await gm.click("Apply", first);
  await gm.statuses("Thug 1").toEqual(["unisystem-wounded"]);
  await expect(gm.button("Undo", first)).toBeVisible();
  await expect(second).toHaveAttribute("data-untouched", "yes");
});
