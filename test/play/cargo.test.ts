import { expect, it } from "vitest";
import { HERO, act, openTable, state, texts } from "./helpers.ts";

const SHIP = "Second Helping";
const aboard = (gm, name) => gm.who(SHIP).items.getName(name);
const mounted = (gm) =>
  gm
    .load("features/attack/weapons")
    .weaponsOf(gm.who(SHIP))
    .map(({ name }) => name);

it("a pistol and armour ride in the hold, and neither arms nor armours the ship", async () => {
  const { gm } = await openTable();
  const [before, hull] = [mounted(gm), state(gm, SHIP).asTarget.armour];
  await gm.give(HERO, "armour:Chain");
  for (const name of ["Pistol", "Chain"]) {
    const lot = { itemId: gm.who(HERO).items.getName(name).id, amount: 1 };
    await act(gm, () => gm.load("features/goods/handover").handOver(gm.who(HERO), gm.who(SHIP), lot));
  }
  const sheet = await gm.sheet(SHIP);
  expect(texts(sheet, ".hold + .rows .label")).toEqual(expect.arrayContaining(["Pistol", "Chain"]));
  expect(texts(sheet, `[data-row="${aboard(gm, "Pistol").id}"] .cell`)[0]).toContain(
    `${aboard(gm, "Pistol").system.weight} kg`,
  );
  expect([mounted(gm), state(gm, SHIP).asTarget.armour]).toEqual([before, hull]);
  expect(() => gm.load("features/attack/weapons").findWeapon(gm.who(SHIP), "pistol", "Pistol", "")).toThrow(/hold/i);
  await gm.click(sheet, "Mount Pistol");
  expect(mounted(gm)).toContain("Pistol");
  await gm.click(sheet, "Put Pistol in the hold");
  expect(mounted(gm)).toEqual(before);
});

it("of what is dropped on a ship, only a ship's weapon is mounted, and nothing is worn", async () => {
  const { gm } = await openTable();
  const before = mounted(gm);
  for (const name of ["guns:Rifle", "ship-weapons:Cutting Beam", "armour:Chain"]) {
    const entry = await gm.entry(name);
    await act(gm, () => gm.load("features/goods/give-dialog").dropGoods(gm.who(SHIP), entry, false));
  }
  expect([mounted(gm), aboard(gm, "Chain").system.worn]).toEqual([[...before, "Cutting Beam"], false]);
});

it("an item that was stored before a field was added is like the same item today", async () => {
  const { gm } = await openTable();
  const { isLike } = gm.load("features/goods/stacks");
  const now = gm.who(HERO).items.getName("Pistol").toObject();
  const { needsMount: _needsMount, harmless: _harmless, ...system } = now.system;
  expect([isLike(now, { ...now, system }), isLike({ ...now, system }, now)]).toEqual([true, true]);
  expect(isLike({ ...now, system }, { ...now, system: { ...system, harmless: true } })).toBe(false);
});
