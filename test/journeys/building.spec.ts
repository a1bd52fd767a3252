import { expect, test } from "./table.ts";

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

test("the compendia open on closed folders, and the default game's shows none of Classic", async ({ gm }) => {
  await gm.page.getByRole("tab", { name: "Compendia" }).click();
  const [folders, packs] = ["summary", "[data-pack]"].map((part) => gm.page.locator(`#compendia ${part}:visible`));
  await expect(folders).toHaveText(["Unisystem", "Unisystem: Other Games"]);
  await expect(packs).toHaveCount(0);
  await folders.first().click();
  await expect(packs).toHaveText(["Unisystem Manual", "Jobs", "Ready Crew", "Adversaries", "Vehicles and Ships"]);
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

test("Enter takes the exact match, and never a second copy of a Quality that would stack", async ({ gm }) => {
  await gm.sheet("Thug");
  const pick = async (list, search, times) => {
    await gm.click(list);
    for (let time = 0; time < times; time++) {
      await gm.type("Search", search);
      await expect(gm.dialog.locator(".picker .label").first()).toHaveText(new RegExp(`^${search}`, "i"));
      await gm.page.keyboard.press("Enter");
      await expect(gm.dialog.getByLabel("Search")).toHaveValue("");
    }
  };
  await pick("Add a weapon", "pistol", 1);
  await gm.rounds("Thug", "Pistol").toBe(12);
  await gm.click("Done");
  await gm.click("Qualities");
  await pick("Add a Quality", "hard", 2);
  await expect(gm.notice).toContainText("Hard to Kill is already on the sheet");
  await gm.life("Thug").toBe(29);
});
