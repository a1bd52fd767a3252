import { GIANT, GODDESS, HEAVY, HERO, SHIFT, expect, test } from "./table.ts";

test("a character is built against a budget that warns and never blocks", async ({ gm }) => {
  await gm.run(async () => {
    await Actor.create({ name: "Nell", type: "character" });
    await Item.create({ name: "Lucky Hat", type: "quality", system: { cost: 4 } });
  });
  const sheet = await gm.sheet("Nell");
  const line = (category) => sheet.locator(`[data-category=${category}] span`).last();
  await expect(line("attributes")).toHaveText("12 / 15");
  await gm.type("Strength", 7, sheet);
  await gm.type("Level of Guns", 6, sheet);
  await gm.page.keyboard.press("Tab");
  await expect(line("skills")).toHaveText("8 / 20");
  await expect(sheet.locator(".warning")).toHaveText([
    "Attributes: 6 over budget.",
    "Strength is outside the human range of 1 to 6.",
  ]);

  await gm.click("Qualities", sheet);
  for (const [list, search] of [
    ["Add a Quality", "hard to"],
    ["Add a Quality", "lucky"],
    ["Add a Drawback", "(total"],
  ]) {
    await gm.click(list);
    await gm.type("Search", search);
    await expect(gm.dialog.locator(".picker li")).toHaveCount(1);
    await gm.page.keyboard.press("Enter");
    await expect(gm.dialog).toContainText("On the sheet");
    await gm.click("Done");
  }
  await gm.give("Nell", "guns:Hand Laser");
  await expect(line("qualities")).toHaveText("8 / 21");
  await gm.run(() =>
    who("Nell")
      .items.find(({ type }) => type === "weapon")
      .update({ "system.loot": true })
      .then(() => null),
  );
  await expect(line("qualities")).toHaveText("5 / 21");

  await gm.choose("Budget", "The GM's own", sheet);
  await gm.type("Attributes", 30, sheet);
  await gm.page.keyboard.press("Tab");
  await expect(line("attributes")).toHaveText("21 / 30");

  await sheet.locator(".life .of").focus();
  await expect(sheet.locator(".life .parts")).toBeVisible();
  await expect(sheet.locator(".life .term")).toHaveText([
    "Base +10",
    "Strength +28",
    "Constitution +8",
    "Hard to Kill +3",
  ]);

  await gm.give("Nell", "qualities:Pacifism (No Killing)");
  await expect(gm.notice).toContainText("One vow at a time");
  await gm.value("Nell", "vow").toBe("total");
});

test("a GM's own conditional Quality is a checkbox in the dialog, alongside any other", async ({ gm }) => {
  await gm.give("Thug", "qualities:Acute Sense");
  await gm.run(async () => {
    const [item] = await who("Thug").createEmbeddedDocuments("Item", [{ name: "Night Owl", type: "quality" }]);
    await item.sheet.render(true);
  });
  const item = gm.page.locator(".unisystem-sheet");
  for (const rows of [1, 2]) {
    await gm.click("Add a modifier");
    await expect(item.locator(".boxed")).toHaveCount(rows);
  }
  await gm.click(gm.button("Remove this modifier").first());
  await expect(item.locator(".boxed")).toHaveCount(1);
  await gm.type("When", "after dark", item);
  await gm.page.keyboard.press("Tab");
  await gm.value("Thug", "bonuses").toContainEqual(expect.objectContaining({ when: "after dark" }));
  await gm.closeWindows();

  await gm.click((await gm.sheet("Thug 1")).locator("[data-command=attribute][data-key=perception]"));
  await gm.dialog.getByLabel(/after dark/).check();
  await gm.dialog.getByLabel(/Acute Sense/).check();
  await gm.dice(3);
  await gm.click("Roll");
  await expect(gm.lastMessage.locator(".total")).toHaveText("9");
});

test("levels typed one after another all arrive, however the redraws fall", async ({ gm }) => {
  await gm.run(() => Actor.create({ name: "Nell", type: "character" }).then(() => null));
  await (await gm.sheet("Nell")).getByLabel("Strength", { exact: true }).focus();
  for (const level of [13, 24, 35, 46, 57]) {
    await gm.page.keyboard.press("ControlOrMeta+a");
    for (const key of [...String(level).split(""), "Tab", "Tab"]) await gm.page.keyboard.press(key, { delay: 5 });
  }
  await gm
    .value("Nell", "scores")
    .toMatchObject({ strength: 13, dexterity: 24, constitution: 35, intelligence: 46, perception: 57 });
});

test("a flight meets what the blow has left of a shield", async ({ gm }) => {
  await gm.dice(10);
  const card = await gm.shoot(GIANT, "Quarry Maul", { targets: [GODDESS] });
  await gm.click("In the way…");
  await gm.click("Add a barrier");
  await gm.click(gm.button("Remove this barrier").nth(1));
  await expect(gm.dialog.locator(".barriers > li")).toHaveCount(1);
  await gm.type("Yards away", 0);
  await gm.choose("Damage die", "roll");
  // Half way up the d10 is a 3 on the d6.
  await gm.dice(5);
  await gm.click("Throw");
  const flight = card.locator("[data-part=flight]");
  await expect(flight.locator(".losses")).toHaveText("Life 40 → −9");
  await gm.click("Apply", flight);
  await gm.life(GODDESS).toBe(77 - (81 - 10 - 30 - 4) - (63 - 10 - 4));
});

test("Enter takes the exact match, and never a second copy of a Quality that would stack", async ({ gm }) => {
  await gm.sheet("Thug");
  const pick = async (list, search, times) => {
    await gm.click(list);
    await gm.type("Search", search);
    await expect(gm.dialog.locator(".picker .label").first()).toHaveText(new RegExp(`^${search}`, "i"));
    for (let time = 0; time < times; time++) await gm.page.keyboard.press("Enter");
  };
  await pick("Add a weapon", "pistol", 1);
  await gm.rounds("Thug", "Pistol").toBe(12);
  await gm.click("Done");
  await gm.click("Qualities");
  await pick("Add a Quality", "hard", 2);
  await expect(gm.notice).toContainText("Hard to Kill is already on the sheet");
  await gm.life("Thug").toBe(29);
});

test("gear has a carried total", async ({ gm }) => {
  await gm.run(async () => {
    const actor = await Actor.create({ name: "Mule", type: "character" });
    await actor.createEmbeddedDocuments("Item", [{ name: "Brick", type: "gear", system: { weight: 1.5 } }]);
  });
  const sheet = await gm.sheet("Mule");
  await gm.click("Gear", sheet);
  await gm.type("Quantity of Brick", 3, sheet);
  await gm.page.keyboard.press("Tab");
  await expect(sheet).toContainText("Carried: 4.5 kg");
});

test("levels owed to age are assigned apart from the points spent", async ({ player }) => {
  const sheet = await player.sheet(HERO);
  await player.click("Qualities", sheet);
  const setAge = async (age) => {
    await player.type("Age", age, sheet);
    await player.page.keyboard.press("Tab");
  };
  await setAge(-1);
  await expect(player.notice).toContainText("Age must be a whole number from 0");
  await setAge(41);
  await expect(sheet).toContainText("owed to age: 2");
  for (let level = 0; level < 3; level++) await player.click("Lose a level of Dexterity to age");
  await expect(player.notice).toContainText("No levels are owed");
  await player.value(HERO, "scores.dexterity").toBe(2);
  await player.value(HERO, "attributes.dexterity.value").toBe(4);
  await expect(sheet).toContainText("The next loss falls at 50");
  await player.click("Take back a level of Dexterity");
  await expect(sheet).toContainText("owed to age: 1");
});

test("a breakdown stands between a pacifist and an attack until the days run out", async ({ gm }) => {
  const sheet = await gm.sheet(HERO);
  await gm.click("Qualities", sheet);
  await gm.click("Trigger a breakdown");
  await expect(gm.dialog).toContainText("has no vow");
  await gm.click("Cancel");
  await gm.give(HERO, "qualities:Pacifism (No Killing)");
  await gm.dice(1);
  await gm.click("Trigger a breakdown");
  await gm.statuses(HERO).toEqual(["unisystem-breakdown"]);
  await expect(sheet.locator(".states")).toContainText("days left: 2");

  await gm.click("Action", sheet);
  await gm.click(gm.weapon(sheet, "Pistol"));
  await expect(gm.dialog).toContainText("Vow: never to kill");
  await gm.dialog.getByLabel(/Heroic Feat/).check();
  await gm.dice(4);
  await gm.click("Roll");
  await expect(gm.notice).toContainText("cannot face the violence");
  await expect(gm.dialog).toHaveCount(0);
  await gm.rounds(HERO, "Pistol").toBe(12);
  await gm.value(HERO, "drama.value").toBe(10);
  await gm.dice(5);
  await gm.click(gm.weapon(sheet, "Pistol"), undefined, SHIFT);
  await gm.rounds(HERO, "Pistol").toBe(11);

  await gm.run(() => game.system.api.openParty());
  for (const days of [1, 0]) {
    await gm.click("New Day");
    await gm.value(HERO, "breakdown").toBe(days);
  }
  await gm.statuses(HERO).toEqual([]);
});

test("Strength 90 throws a thug through two brick walls, and one Undo takes it all back", async ({ gm, player }) => {
  await gm.update(HEAVY, { "system.attributes.strength.value": 90 });
  await gm.update("Thug", { "system.attributes.constitution.value": 15 });
  await gm.dice(10);
  const card = await gm.shoot(HEAVY, "punch", { targets: ["Thug 1"] });
  await expect(card).toContainText("Knocked back 150 yd");
  await gm.click("In the way…");
  await gm.type("Yards away", 20);
  await gm.type("Inches thick", -2);
  await expect(gm.problem).toContainText("thickness must be a whole number");
  await gm.type("Inches thick", 2);
  await gm.click("Add a barrier");
  await expect(gm.dialog.locator(".flight li")).toHaveCount(2);
  await gm.click("Add a barrier");
  await gm.dialog.getByLabel("Yards further").nth(1).fill("500");
  await gm.click("Throw");
  await expect(card.locator(".flight li")).toHaveText([
    "Brick wall, 2 in at 20 yd takes 71 and breaks; 107 yd to fly.",
    "Brick wall, 2 in at 40 yd takes 71 and breaks; 64 yd to fly.",
    "Brick wall, 2 in is beyond the flight.",
  ]);
  await expect(card).toContainText("Lands 104 yd away.");
  await expect(player.card).not.toContainText(/Knocked|wall/);

  await gm.click("Apply", card.locator("[data-part=hit]"));
  await gm.click("Apply", card.locator("[data-part=flight]"));
  await gm.life("Thug 1").toBe(78 - 185 - 142);
  await gm.click("Undo", card.locator("[data-part=hit]"));
  await gm.life("Thug 1").toBe(78);

  await gm.set("knockback", false);
  await expect(await gm.shoot(HEAVY, "punch", { targets: ["Thug 2"] })).not.toContainText("Knocked back");
});
