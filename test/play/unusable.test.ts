import { expect, it } from "vitest";
import { HERO, call, notice, openTable } from "./helpers.ts";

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
