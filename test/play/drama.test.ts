import { expect, it, vi } from "vitest";
import {
  HEAVY,
  HERO,
  act,
  call,
  life,
  log,
  notice,
  openTable,
  party,
  problem,
  rollMode,
  rounds,
  shoot,
  state,
  statuses,
  texts,
} from "./helpers.ts";

it("what the GM spends follows the GM's roll mode", async () => {
  const { gm, player } = await openTable();
  await rollMode(gm, "gm");
  for (const name of [HEAVY, HERO]) await call(gm, "spendDrama", { actor: gm.who(name), use: "righteousFury" });
  expect(texts(log(player), ".note-card")).toEqual([]);
  expect(texts(log(gm), ".note-card")).toHaveLength(2);
});

it("a Heroic Feat from the card costs one point when pressed twice, and an applied row is updated", async () => {
  const { gm, player } = await openTable();
  player.dice(1);
  const card = await shoot(player, HERO, "pistol", { targets: ["Thug 1"] });
  await gm.click(card, "Apply");
  expect(life(gm, "Thug 1")).toBe(6);
  player.press(card, "Heroic Feat +10");
  await player.click(card, "Heroic Feat +10");
  for (const client of [gm, player]) expect(texts(client.card(card), ".total")).toEqual(["19"]);
  expect(texts(gm.card(card), ".warning")).toHaveLength(1);
  await gm.click(card, "Update");
  expect(life(gm, "Thug 1")).toBe(-10);
  expect(state(gm, HERO).drama.value).toBe(9);
});

it("Fury, a priced Plot Twist, a return from the dead and an award", async () => {
  const { gm, player } = await openTable();
  const sheet = await player.sheet(HERO);
  await player.click(sheet, "Righteous Fury");
  expect(statuses(gm, HERO)).toEqual(["unisystem-fury"]);
  await player.click(sheet, "Righteous Fury");
  expect(notice(player)).toContain("already in effect");

  await player.click(sheet, "Plot Twist");
  await player.fill(player.dialog, "What happens?", "<i>The door</i> was never locked");
  await player.click(player.dialog, "Propose");
  expect(gm.text(gm.lastMessage)).toContain("<i>The door</i> was never locked");
  await gm.click(gm.lastMessage, "Name a price");
  await gm.fill(gm.dialog, "Price in Drama Points", 9);
  await gm.click(gm.dialog, "Approve");
  expect(problem(gm)).toContain("costs 9, with 8 left");
  await gm.fill(gm.dialog, "Price in Drama Points", 3);
  await gm.click(gm.dialog, "Approve");
  expect(state(player, HERO).drama.value).toBe(5);

  const dragon = await call(player, "spendDrama", { use: "plotTwist", text: "A dragon" });
  await gm.click(dragon, "Decline");
  expect(player.text(dragon)).toContain("The GM declined.");

  await act(gm, () => gm.who(HERO).toggleStatusEffect("dead", { overlay: true }));
  expect(texts(sheet, ".states .chip")).toContain("Dead");
  expect(player.buttons(sheet)).not.toContain("Back From the Dead");
  await gm.set("allowReturn", true);
  await player.click(sheet, "Back From the Dead");
  await gm.click(gm.lastMessage, "Name a price");
  await gm.click(gm.dialog, "Approve");
  expect(life(player, HERO)).toBe(1);
  expect(statuses(player, HERO)).not.toContain("dead");

  await gm.click(await party(gm), "Award Drama");
  await gm.fill(gm.dialog, HEAVY, true);
  await gm.click(gm.dialog, "Award Drama");
  expect([HERO, HEAVY].map((name) => state(gm, name).drama.value)).toEqual([5, 11]);

  await gm.set("useDrama", false);
  expect(player.text(sheet)).not.toMatch(/Drama|Plot Twist/);
});

it("Drama awarded while the dice are still in the air is kept", async ({ onTestFinished }) => {
  const { gm } = await openTable();
  const { prototype } = gm.run(() => Roll);
  const { evaluate } = Object.getOwnPropertyDescriptors(prototype);
  onTestFinished(() => void Object.defineProperty(prototype, "evaluate", evaluate));
  prototype.evaluate = async function (options) {
    await gm.who(HERO).update({ "system.drama.value": state(gm, HERO).drama.value + 5 });
    return evaluate.value.call(this, options);
  };
  await shoot(gm, HERO, "pistol", { heroicFeat: true });
  await call(gm, "rollTest", { actor: gm.who(HERO), skill: "guns", heroicFeat: true });
  expect(state(gm, HERO).drama.value).toBe(10 + 2 * (5 - 1));
});

it("a card offers a Heroic Feat only while there is a point to pay for it", async () => {
  const { gm, player } = await openTable();
  await gm.update(HERO, { "system.drama.value": 0 });
  const card = await shoot(player, HERO, "pistol");
  expect(player.buttons(card)).not.toContain("Heroic Feat +10");
  await gm.update(HERO, { "system.drama.value": 1 });
  expect(player.buttons(card)).toContain("Heroic Feat +10");
});

it("a spend whose message is not posted costs nothing", async ({ onTestFinished }) => {
  const { gm } = await openTable();
  const { prototype } = gm.run(() => CONFIG.ChatMessage.documentClass);
  const refusing = vi.spyOn(prototype, "_preCreate").mockResolvedValue(false);
  onTestFinished(() => refusing.mockRestore());
  await shoot(gm, HERO, "pistol", { heroicFeat: true, luck: 2 });
  expect(notice(gm)).toContain("nothing was spent");
  expect(rounds(gm, HERO, "Pistol")).toBe(12);
  expect(state(gm, HERO)).toMatchObject({ drama: { value: 10 }, luck: { value: 5 } });
});

it("Luck and the GM's Bad Luck change a roll afterwards, and one control refills them", async () => {
  const { gm, player } = await openTable();
  await gm.give(HERO, "qualities:Bad Luck");
  player.dice(2);
  const card = await shoot(player, HERO, "pistol");
  await player.click(card, "Luck");
  await player.fill(player.dialog, /Points to spend/, 4);
  await player.click(player.dialog, "Spend");
  expect(player.buttons(card)).not.toContain("Bad Luck");
  await gm.click(card, "Bad Luck");
  await gm.click(gm.dialog, "Spend");
  expect(texts(player.card(card), ".total")).toEqual(["13"]);
  await gm.click(await party(gm), "Refill Luck");
  expect(state(player, HERO).luck.value).toBe(5);
});
