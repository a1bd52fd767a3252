import { expect, test } from "vitest";
import { HERO, act, notice, openTable, state } from "./helpers.ts";

const held = (client, name) => client.who(HERO).items.getName(name);
const sheetOf = (client, find) => act(client, async () => (await find().sheet.render(true)).element);
const giveItem = (gm, data) => act(gm, () => gm.who(HERO).createEmbeddedDocuments("Item", [data]));
const keys = (client) => state(client, HERO).effectsInForce.map(({ key }) => key);

test("a stage that leads back to itself is refused as it is chosen", async () => {
  const { gm } = await openTable();
  const system = { key: "crashed", lasts: { unit: "hours", count: 2 }, tick: { life: 1 } };
  const item = await act(gm, () => Item.create({ name: "Comedown", type: "effect", system }));
  const sheet = await sheetOf(gm, () => item);
  await gm.fill(sheet, "When its time runs out", "stimmed");
  expect([notice(gm), item.system.next]).toEqual([expect.stringContaining("lead back"), ""]);
  await gm.fill(sheet, "When its time runs out", "drunk");
  expect(sheet.querySelector(".effect-summary").textContent).toMatch(/1 Life a turn · For 2 hours · Then Drunk$/);
});

test("gear gives what was chosen for it, while it is worn or when it is used", async () => {
  const { gm, player, writes } = await openTable();
  await giveItem(gm, { name: "Charm", type: "gear", system: { quantity: 2 } });
  const charm = await sheetOf(player, () => held(player, "Charm"));
  const before = writes.length;
  await player.fill(charm, "Gives", "blessed");
  expect([writes.length - before, held(gm, "Charm").system.effect.key]).toEqual([1, "blessed"]);
  await player.fill(charm, "Gives", "warded");
  await player.fill(charm, "When", "worn");
  await player.fill(charm, "Worn", true);
  expect(keys(gm)).toEqual(["warded"]);
  await player.fill(charm, "When", "used");
  expect(keys(gm)).toEqual([]);
  const sheet = await player.sheet(HERO);
  await player.click(sheet, "Gear");
  await player.click(sheet, "Use Charm");
  expect([keys(gm), held(gm, "Charm").system.quantity]).toEqual([["warded"], 1]);
  await player.fill(charm, "Gives", "");
  expect(held(gm, "Charm").system).toMatchObject({ gives: "", effect: null });
});

test("a player is not shown a secret effect in their own item, and cannot replace it", async () => {
  const { gm, player } = await openTable();
  await giveItem(gm, { name: "Fang", type: "weapon" });
  await gm.fill(await sheetOf(gm, () => held(gm, "Fang")), "Gives", "infected");
  const fang = await sheetOf(player, () => held(player, "Fang"));
  await player.click(await player.sheet(HERO), "Gear");
  await player.fill(fang, "Gives", "blessed");
  expect(held(gm, "Fang").system.gives).toBe("infected");
  expect(player.page()).not.toMatch(/infected/i);
});
