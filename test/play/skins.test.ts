import { expect, test } from "vitest";
import { GODDESS, HERO, openTable, state, tab, texts } from "./helpers.ts";

const skin = (element) => element.dataset.unisystemSkin;

test("the rule set and divinity choose a skin, an actor can choose another, and its dialogs follow", async () => {
  const { gm } = await openTable({ chat: false });
  const [hero, goddess] = [await gm.sheet(HERO), await gm.sheet(GODDESS)];
  const skins = () => [hero.ownerDocument.body, hero, goddess].map(skin);
  expect(skins()).toEqual(["frontier", "frontier", "divine"]);
  await gm.set("ruleset", "classic");
  expect(skins()).toEqual(["horror", "horror", "divine"]);
  await gm.click(hero, "Edit");
  await gm.fill(hero, "Skin", "Divine");
  expect(skins()).toEqual(["horror", "divine", "divine"]);
  hero.querySelector("[data-command=remove]").focus();
  await gm.click(hero, "Delete Pistol");
  expect(skin(gm.dialog)).toBe("divine");
  await gm.click(gm.dialog, "Cancel");
  await gm.fill(hero, "Skin", "Automatic");
  expect(skin(hero)).toBe("horror");
});

test.each([
  ["firefly", 35, 0, "calm", ["Tests at 0", "−4 at 5", "−2 at 10"]],
  ["firefly", 13, 3, "hurt", ["Tests at 3", "−4 at 8", "−2 at 13"]],
  ["cinematic", 11, 0, "calm", ["Tests at 0", "−4 at 4", "−2 at 10"]],
  ["classic", 0, 0, "dire", ["Tests at 0", "−4 at 2", "−1 at 5"]],
])("under %s, %i Life with %i stun is %s", async (ruleset, value, stun, mood, marks) => {
  const { gm } = await openTable({ chat: false });
  await gm.set("ruleset", ruleset);
  await gm.update(HERO, { system: { life: { value }, stun } });
  expect(texts(await gm.sheet(HERO), `.life.${mood} .legend > span`)).toEqual(marks);
});

test("Drama is a chip a point, and a large pile has its tens in one chip", async () => {
  const { gm } = await openTable({ chat: false });
  const sheet = await gm.sheet(HERO);
  for (const [drama, chips] of [
    [0, []],
    [20, Array(20).fill(1)],
    [63, [60, 1, 1, 1]],
    [5000, [5000]],
  ]) {
    await gm.fill(sheet, "Drama", drama);
    expect([...sheet.querySelectorAll("[data-worth]")].map(({ dataset }) => Number(dataset.worth))).toEqual(chips);
  }
});

test("role and home are saved as typed; bins and divine bookkeeping wait for edit mode", async () => {
  const { gm } = await openTable({ chat: false });
  const sheet = await tab(gm, GODDESS, "Divine");
  await gm.fill(sheet, "Home", "The last road");
  expect(state(gm, GODDESS).home).toBe("The last road");
  const editOnly = () =>
    ["[data-command=remove]", "[name='system.flux.max']", ".percents"].filter((each) => sheet.querySelector(each));
  expect(editOnly()).toEqual([]);
  await gm.click(sheet, "Edit");
  expect(editOnly()).toHaveLength(3);
});
