import { HEAVY, HERO, SHIFT, expect, inBothGenerations, test } from "./table.ts";

inBothGenerations(() => {
  test("a gun dragged from a compendium with the mouse can be fired @wiring", async ({ gm }) => {
    await gm.page.getByRole("tab", { name: "Compendia" }).click();
    for (const folder of ["Unisystem", "Equipment"])
      await gm.page.locator("#compendia").getByText(folder, { exact: true }).click();
    await gm.click(`Open ${HERO}`);
    const sheet = gm.page.locator(".unisystem-sheet");
    // The sheet opens first, so that the compendium lies on top of it.
    await expect(sheet).toBeVisible();
    await gm.page.locator('[data-pack="unisystem.guns"]').click();
    const gun = gm.page.locator('.compendium [data-entry-name="Heavy Pistol"]');
    await gun.dragTo(sheet.locator(".portrait"));
    await gm.rounds(HERO, "Heavy Pistol").toBe(6);
    await gm.closeWindows();
    await gm.click(gm.weapon(await gm.sheet(HERO), "Heavy Pistol"), undefined, SHIFT);
    await expect(gm.card).toContainText("Heavy Pistol");
    await gm.rounds(HERO, "Heavy Pistol").toBe(5);
  });

  test("a shot takes four clicks, hurts one thug alone, and survives a reload @wiring", async ({ gm }) => {
    await gm.update(HERO, { "system.attributes.dexterity.value": 6 });
    const sheet = await gm.sheet(HERO);
    await gm.dice(10);
    await gm.click("Target Thug 1");
    await gm.click(gm.weapon(sheet, "Pistol"));
    await gm.click("Roll");
    const apply = await gm.button("Apply").boundingBox();
    await gm.click("Apply");
    expect([gm.clicks, gm.typed]).toEqual([4, 0]);

    await expect(gm.card.locator(".total")).toHaveText("20");
    await expect(gm.card).toContainText("16 + 4 × 5 = 36");
    await gm.life("Thug 1").toBe(26 - 36);
    for (const other of ["Thug 2", "Thug 3", "Thug"]) await gm.life(other).toBe(26);
    await gm.rounds(HERO, "Pistol").toBe(11);
    // The status icon redraws the card once more.
    await expect(async () => {
      const undo = await gm.button("Undo").boundingBox();
      expect(undo.x + undo.width).toBeLessThan(apply.x);
    }).toPass();

    await gm.reload();
    await expect(gm.card.locator(".grade")).toHaveText("Excellent");
    expect(
      await gm.run(() =>
        game.messages.find(({ type }) => type === "attack").rolls.map((roll) => [roll.constructor.name, roll.grade]),
      ),
    ).toEqual([["LadderRoll", "excellent"]]);
    await gm.click("Undo");
    await gm.life("Thug 1").toBe(26);
    await gm.statuses("Thug 1").toEqual([]);
  });

  test("a player shoots with Shift, the GM applies, and Apply twice is Apply once", async ({ gm, player, sit }) => {
    const second = await sit();
    const sheet = await player.sheet(HERO);
    await player.dice(1);
    await player.click("Target Thug 2");
    await player.click(player.weapon(sheet, "Pistol"), undefined, SHIFT);
    await expect(player.card).toContainText("20 damage, before any protection");
    await expect(player.button("Apply")).toHaveCount(0);

    for (const seat of [gm, second]) await expect(seat.button("Apply")).toBeVisible();
    const clickTwice = () => {
      const apply = document.querySelector("[data-command=apply]");
      for (let click = 0; click < 2; click++) apply?.click();
    };
    await Promise.all([gm.run(clickTwice), second.run(clickTwice)]);
    await expect(player.card).toContainText("Applied");
    await gm.life("Thug 2").toBe(6);
    await second.value("Thug 2", "receipts.length").toBe(1);
    expect(player.clicks).toBe(2);
  });
});

test("Life goes negative from the token bar, and moves with its maximum", async ({ gm }) => {
  const bar = gm.page.getByLabel("Thug 1: life");
  await bar.fill("-30");
  await bar.press("Enter");
  await gm.life("Thug 1").toBe(-4);
  await gm.give("Thug", "qualities:Hard to Kill");
  await gm.life("Thug 2").toBe(29);
  await gm.life("Thug 1").toBe(-4 + 3);
});

test("a skill opens the dialog with its usual attribute, and a description is saved", async ({ player }) => {
  const sheet = await player.sheet(HERO);
  await player.click(sheet.locator("[data-command=skill]", { hasText: "Notice" }));
  await player.choose("Difficulty", "Very Difficult (−3)");
  await player.dice(6);
  await player.click("Roll");
  await expect(player.lastMessage.locator(".terms")).toHaveText("d10 6 Perception +3 Notice +3 Modifier −3");

  await player.click("Open Pistol");
  const editor = player.page.locator("prose-mirror");
  await editor.getByRole("button").click();
  await editor.getByRole("textbox").fill("Her father's.");
  await editor.getByRole("button").click();
  await expect
    .poll(() => player.run((name) => who(name).itemsOf("weapon")[0].system.description, HERO))
    .toContain("Her father's.");
});

test("a player creates, edits, sorts and deletes items, and a second copy of a skill opens the first", async ({
  player,
}) => {
  const sheet = await player.sheet(HERO);
  const weapons = sheet.locator(".arms [data-item-id] .label");
  await player.click("Add a weapon");
  await player.type("Search", "Vera");
  await player.click("Create “Vera”");
  const item = player.page.locator(".unisystem-sheet", { hasText: "Base damage" });
  await player.type("Magazine", 8, item);
  await player.page.keyboard.press("Tab");
  await player.rounds(HERO, "Vera").toBe(8);
  await player.click("Close window", item);

  await expect(weapons).toHaveText(["Pistol", "Knife", "Vera"]);
  await sheet
    .locator("[data-item-id]", { hasText: "Vera" })
    .dragTo(sheet.locator("[data-item-id]", { hasText: "Pistol" }));
  await expect(weapons).toHaveText(["Vera", "Pistol", "Knife"]);
  await player.weapon(sheet, "Knife").press("Alt+ArrowUp");
  await expect(weapons).toHaveText(["Vera", "Knife", "Pistol"]);
  await sheet.locator("[data-command=mode]").click();
  await player.click("Delete Vera");
  await player.click("Delete", player.dialog);
  await expect(weapons).toHaveText(["Knife", "Pistol"]);

  const dataTransfer = await player.page.evaluateHandle(async () => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", JSON.stringify({ type: "Item", uuid: (await entry("skills:Guns")).uuid }));
    return transfer;
  });
  await sheet.locator(".pane").dispatchEvent("drop", { dataTransfer });
  await expect(player.page.locator(".unisystem-sheet").last().getByLabel("Level", { exact: true })).toHaveValue("4");
  await player.value(HERO, "skills.length").toBe(19);
});

test("bad input is refused with its cause, and nothing is spent", async ({ gm }) => {
  const sheet = await gm.sheet(HERO);
  await gm.update(HERO, { "system.life.value": 20 });
  await expect(sheet.getByLabel("Life", { exact: true })).toHaveValue("20");
  await gm.type("Life", "", sheet);
  await gm.page.keyboard.press("Tab");
  await expect(gm.notice).toContainText("Life must be a whole number");
  await expect(sheet.getByLabel("Life", { exact: true })).toHaveValue("20");

  await gm.click(gm.weapon(sheet, "Pistol"));
  for (const [shots, cause] of [
    [0, "from 1 to 200"],
    [2.5, "whole number"],
    ["", "whole number"],
    [13, "holds 12"],
    [1e9, "at most 200"],
  ]) {
    await gm.type("Shots", shots);
    await gm.click("Roll");
    await expect(gm.problem).toContainText(cause);
  }
  await gm.type("Shots", 12);
  await gm.choose("Difficulty", "Other…");
  await gm.dialog.getByLabel("Modifier").pressSequentially("e");
  await gm.click("Roll");
  await expect(gm.problem).toContainText("The modifier must be a whole number");
  await gm.rounds(HERO, "Pistol").toBe(12);

  await gm.type("Modifier", "");
  await gm.click("Roll");
  await gm.rounds(HERO, "Pistol").toBe(0);
  await expect(gm.card).toContainText("12 shots");
  const messages = await gm.messageCount();
  await gm.click(gm.weapon(sheet, "Pistol"), undefined, SHIFT);
  await expect(gm.notice).toContainText("The gun is empty");
  expect(await gm.messageCount()).toBe(messages);
  await gm.click("Reload Pistol");
  await gm.rounds(HERO, "Pistol").toBe(12);
});

test("an attack needs no scene, and a card outlives its actors", async ({ gm }) => {
  await gm.dice(5);
  const card = await gm.shoot(HERO, "pistol", { targets: ["Thug 1"] });
  await gm.run(async (name) => {
    await who("Thug 1").token.delete();
    await who(name).delete();
  }, HERO);
  await expect(card).toContainText("No longer in the world");
  await expect(card.locator("[data-command=apply], [data-command=heroicFeat]")).toHaveCount(0);

  await gm.page.getByLabel("Scene", { exact: true }).selectOption("No scene");
  await gm.click(gm.weapon(await gm.sheet(HEAVY), "Shotgun"), undefined, SHIFT);
  await expect(gm.card).toContainText("18 + 4 × 2 = 26");
});

test("a name full of markup shows as typed and changes no roll", async ({ gm }) => {
  const name = '<b>Al & "Bo"</b> [1d6] @dexterity $&';
  await gm.run(
    async ([hero, odd]) => {
      for (const item of who(hero).items.filter(({ system }) => ["pistol", "guns"].includes(system.key)))
        await item.update({ name: odd });
      await who("Thug 1").token.update({ name: `${odd}!` });
      await who(hero).update({ name: odd });
      await who(hero).getActiveTokens(true, true)[0].update({ name: odd });
    },
    [HERO, name],
  );
  const sheet = await gm.sheet(name);
  await gm.click(`Target ${name}!`);
  await gm.click(gm.weapon(sheet, name));
  await expect(gm.dialog.locator(".window-title")).toHaveText(`${name}: ${name}`);
  await expect(gm.dialog.locator(".lead")).toHaveText(`Target: ${name}!`);
  await gm.dice(5);
  await gm.click("Roll");
  await expect(gm.card.locator(".label")).toHaveText([name, `${name}!`]);
  await expect(gm.card.locator(".total")).toHaveText("13");
  expect(await gm.run(() => game.messages.contents.at(-1).rolls[0].formula)).toBe("1d10 + 8");
  await gm.run((odd) => game.system.api.attack({ actor: who(odd), weapon: "none" }), name);
  await expect(gm.notice).toContainText(name);
  await expect(gm.page.locator("b", { hasText: /^Al & "Bo"$/ })).toHaveCount(0);
});

test("initiative is a d10 and Dexterity, with Fury, and higher Dexterity wins a tie", async ({ gm }) => {
  await gm.update("Thug 3", { "system.life.value": 1 });
  await gm.run(() => game.system.api.addEffect({ targets: [who("Thug 3")], effect: "fury" }));
  await gm.update("Thug 2", { "system.attributes.dexterity.value": 7 });
  await gm.update(HERO, { "system.aiming": true });
  await gm.page.getByRole("tab", { name: "Combat" }).click();
  await gm.click("Start combat");
  await gm.click("Select Thug 3");
  await gm.click("Split selected");
  await expect(gm.button("Take Thug 3 out of the combat")).toBeVisible();
  await gm.dice(4);
  await gm.click("Roll initiative");
  const order = expect.poll(() =>
    gm.run(() => game.combat.turns.map(({ name, initiative }) => `${name} ${initiative}`)),
  );
  await order.toEqual([`${HERO} 13`, `${HEAVY} 12`, "Thug 2 11", "Thug 3 11", "Thug 1 6"]);

  await gm.run(
    (name) =>
      game.combat.combatants
        .getName(name)
        .update({ initiative: null })
        .then(() => null),
    HERO,
  );
  await gm.click("Initiative", await gm.sheet(HERO));
  await gm.type(/Luck/, 2);
  await gm.click("Roll");
  await order.toContain(`${HERO} 15`);
  await gm.click("End combat");
  await gm.value(HERO, "aiming").toBe(false);
});
