import { expect, test } from "vitest";
import { HERO, act, life, notice, openTable, rounds, state, texts } from "./helpers.ts";

const itemSheet = (client, name) =>
  act(client, async () => (await client.who(HERO).items.getName(name).sheet.render(true)).element);

test.each([
  ["-5", 15],
  ["+2", 22],
  ["12", 12],
  ["=-5", -5],
  ["−5", 15],
  ["1,5", 20],
  ["lots", 20],
  ["", 20],
])("at 20 Life, %j leaves %i", async (typed, left) => {
  const { gm, player } = await openTable({ latency: 150, chat: false });
  await gm.update(HERO, { "system.life.value": 20 });
  const sheet = await player.sheet(HERO);
  await player.fill(sheet, "Life", typed);
  expect([life(gm, HERO), sheet.querySelector("[name='system.life.value']").value]).toEqual([left, String(left)]);
  expect((notice(player) ?? "").startsWith("Life must be a whole number")).toBe(left === 20);
});

test("stun and rounds take changes, and a weight takes a comma", async () => {
  const { player } = await openTable({ latency: 150, chat: false });
  const sheet = await player.sheet(HERO);
  for (const [typed, stun] of [
    ["+4", 4],
    ["+3", 7],
    ["-9", 0],
  ]) {
    await player.fill(sheet, /^Stun/, typed);
    expect(state(player, HERO).stun).toBe(stun);
  }
  const [pistol, full] = [await itemSheet(player, "Pistol"), rounds(player, HERO, "Pistol")];
  for (const [typed, left] of [
    ["-2", full - 2],
    ["+99", full],
    ["-99", 0],
  ]) {
    await player.fill(pistol, "Rounds", typed);
    expect(rounds(player, HERO, "Pistol")).toBe(left);
  }
  await player.fill(pistol, /^Weight/, "1,5");
  expect(player.who(HERO).items.getName("Pistol").system.weight).toBe(1.5);
});

test.each(["character", "npc", "vehicle", "place"])(
  "a %s's effects can be opened, switched off and deleted",
  async (type) => {
    const { gm } = await openTable({ chat: false });
    const actor = await act(gm, () => Actor.create({ name: "Subject", type, effects: [{ name: "Blessed" }] }));
    const sheet = await gm.sheet("Subject");
    await gm.click(sheet, "Open Blessed");
    expect(actor.effects.contents[0].sheet.rendered).toBe(true);
    await gm.click(sheet, "Switch Blessed on or off");
    expect([actor.effects.contents[0].disabled, texts(sheet, ".switch")]).toEqual([true, ["Off"]]);
    // A blank character opens in edit mode, and a place has none.
    if (type === "vehicle") await gm.click(sheet, "Edit", { nth: 0 });
    await gm.click(sheet, "Delete Blessed");
    await gm.click(gm.dialog, "Delete");
    expect([actor.effects.size, texts(sheet, ".switch")]).toEqual([0, []]);
  },
);

test("a token's sheet has its name, and lists none of the system's own icons", async () => {
  const { gm } = await openTable({ chat: false });
  await gm.update("Thug 2", { "system.aiming": true });
  const sheet = await gm.sheet("Thug 2");
  expect(gm.who("Thug 2").effects.size).toBe(1);
  expect(texts(sheet, ".window-title, .switch")).toEqual(["Thug 2"]);
});

test("an open vehicle sheet follows its crew", async () => {
  const { gm } = await openTable({ chat: false });
  const crewman = await act(gm, () => Actor.create({ name: "Ode", type: "character" }));
  await act(gm, () => Actor.create({ name: "Skiff", type: "vehicle", system: { crew: [crewman.uuid] } }));
  const sheet = await gm.sheet("Skiff");
  const crew = () => texts(sheet, "[data-row^=Actor] .label");
  await gm.update("Ode", { name: "Odile" });
  expect(crew()).toEqual(["Odile"]);
  await act(gm, () => crewman.delete());
  expect(crew()).toEqual([]);
});
