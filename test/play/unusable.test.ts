import { expect, it } from "vitest";
import { HEAVY, HERO, act, call, notice, openTable, state } from "./helpers.ts";

it("offers no spend at 0 Drama, and a macro's is still refused", async () => {
  const { gm, player, settle } = await openTable();
  player.select(HERO);
  await settle();
  const sheet = await player.sheet(HERO);
  await player.click(sheet, /^Strength/);
  const offers = [/Plot Twist/, /unisystem-bar-plotTwist/, /name="heroicFeat"/];
  for (const offer of offers) expect(player.page()).toMatch(offer);
  await gm.update(HERO, { "system.drama.value": 0 });
  for (const offer of offers) expect(player.page()).not.toMatch(offer);
  await call(player, "spendDrama", { actor: player.who(HERO), use: "righteousFury" });
  expect(notice(player)).toContain("Drama");
});

it("shows a survivor's Drama only when there is some, or in Edit", async () => {
  const { gm } = await openTable();
  await gm.set("ruleset", "classic");
  const sheet = await gm.sheet(HERO);
  const hasTile = () => sheet.querySelector('[name="system.drama.value"]') !== null;
  expect(hasTile()).toBe(true);
  await gm.update(HERO, { "system.drama.value": 0 });
  expect(hasTile()).toBe(false);
  await gm.click(sheet, "Edit");
  expect(hasTile()).toBe(true);
});

const THUG = "Thug 1";
const dropIntelligence = (gm) => gm.update(THUG, { "system.attributes.intelligence.value": 0 });

async function openThug() {
  const { gm } = await openTable();
  await gm.update(THUG, { "system.quick": false });
  return { gm, sheet: await gm.sheet(THUG) };
}

it("lists a mindless NPC's untrained skills only in Edit", async () => {
  const { gm, sheet } = await openThug();
  expect(sheet.querySelector(".untrained")).not.toBeNull();
  await dropIntelligence(gm);
  expect(sheet.querySelector(".untrained")).toBeNull();
  await gm.click(sheet, "Edit");
  expect(sheet.querySelector(".untrained")).not.toBeNull();
});

it("takes the Experience tab from a mindless NPC, even while it is open", async () => {
  const { gm, sheet } = await openThug();
  await gm.click(sheet, "Experience");
  await dropIntelligence(gm);
  expect(gm.buttons(sheet)).not.toContain("Experience");
  expect(gm.buttons(sheet)).toContain("Initiative");
});

it("offers a mindless NPC no Treat, on its sheet or its token bar", async () => {
  const { gm } = await openTable();
  gm.select(THUG);
  await gm.update(THUG, { "system.quick": false });
  await gm.click(await gm.sheet(THUG), "Action");
  expect(gm.page().match(/data-command="treat"/g)).toHaveLength(2);
  await dropIntelligence(gm);
  expect(gm.page()).not.toContain('data-command="treat"');
});

it("folds the untrained skills, which still roll, and lists them all in Edit", async () => {
  const { player } = await openTable();
  const sheet = await player.sheet(HERO);
  const rows = (where) =>
    [...sheet.querySelectorAll(`.skills > ${where} [data-item-id]`)].map((row) => row.dataset.row);
  const ids = (wanted) =>
    player
      .who(HERO)
      .items.filter(({ type, system }) => type === "skill" && wanted(system.level))
      .map(({ id }) => id);
  expect(new Set(rows("ul"))).toEqual(new Set(ids((level) => level > 0)));
  expect(new Set(rows("details:not([open])"))).toEqual(new Set(ids((level) => level === 0)));
  await player.click(sheet, /^Art/, { shift: true });
  expect(player.text(player.lastMessage)).toContain("Art");
  await player.click(sheet, "Edit");
  expect(new Set(rows("ul"))).toEqual(new Set(ids(() => true)));
});

it("shows Tap to a caster, folds it for other mortals, and hides it from the mindless", async () => {
  const { gm, sheet } = await openThug();
  const tap = () => sheet.querySelector("[data-command=tap]");
  expect(tap().closest("details").open).toBe(false);
  await gm.give(THUG, "powers:Lance of Embers");
  expect(tap().closest("details")).toBeNull();
  await dropIntelligence(gm);
  expect(tap()).toBeNull();
});

it("shows a mindless NPC's Endurance and Essence only once some is lost", async () => {
  const { gm, sheet } = await openThug();
  await gm.set("ruleset", "classic");
  const pools = () => ["essence", "endurance"].filter((key) => sheet.querySelector(`.tile.${key}`));
  expect(pools()).toEqual(["essence", "endurance"]);
  await dropIntelligence(gm);
  expect(pools()).toEqual([]);
  await gm.update(THUG, { "system.endurance.value": 3 });
  expect(pools()).toEqual(["endurance"]);
});

it("shows an NPC's Drama only when it has some", async () => {
  const { gm, sheet } = await openThug();
  expect(sheet.querySelector('[name="system.drama.value"]')).toBeNull();
  await gm.update(THUG, { "system.drama.value": 1 });
  expect(sheet.querySelector('[name="system.drama.value"]').value).toBe("1");
});

it.each([
  [HERO, 0],
  [HEAVY, 2],
])("with no gun of their own, only a ship's gunner is offered Aim: %s", async (name, offers) => {
  const { gm } = await openTable();
  gm.select(name);
  await gm.sheet(name);
  const aims = () => gm.page().split('data-command="aim"').length - 1;
  await act(gm, () => null);
  expect(aims()).toBe(2);
  const weapons = gm.who(name).items.filter(({ type }) => type === "weapon");
  for (const weapon of weapons) await act(gm, () => weapon.delete());
  expect(aims()).toBe(offers);
});

it("a god's token bar drops a shield, and offers that only for one that stands", async () => {
  const { gm } = await openTable();
  await gm.give(HERO, "ranks:Divine Rank 1");
  gm.select(HERO);
  await gm.update(HERO, { "system.shields.skintight": 5 });
  const bar = gm.run(() => document.querySelector("#unisystem-bar"));
  const drops = () => gm.buttons(bar).filter((label) => label.startsWith("Drop"));
  expect(drops()).toHaveLength(1);
  await gm.click(bar, /^Drop/);
  await gm.click(gm.dialog, "Drop");
  expect([state(gm, HERO).shields.skintight, drops()]).toEqual([0, []]);
});

it("takes a grenade off the token bar when the last is gone", async () => {
  const { gm, player } = await openTable();
  player.select(HERO);
  await gm.give(HERO, "explosives:Grenade");
  const bar = player.run(() => document.querySelector("#unisystem-bar"));
  expect(player.text(bar)).toContain("Grenade");
  await act(gm, () => gm.who(HERO).items.getName("Grenade").update({ "system.quantity": 0 }));
  expect(player.text(bar)).not.toContain("Grenade");
});
