import fc from "fast-check";
import { expect, it } from "vitest";
import { splitPay } from "../../src/rules/core/money.ts";
import { HEAVY, HERO, openTable, party } from "./helpers.ts";

const SHIP = "Second Helping";
const THUG = "Thug 1";
const named = (client, who, name) => client.who(who).items.filter((item) => item.name === name);
const count = (client, who, name) => named(client, who, name).reduce((sum, item) => sum + item.system.quantity, 0);
const credits = (client, who) => client.who(who).system.credits;

async function open(options) {
  const table = await openTable(options);
  const { gm, player2 } = table;
  await gm.permit(HEAVY, player2, "OWNER");
  for (const name of [HERO, HEAVY, THUG]) await gm.update(name, { "system.credits": 100 });
  const beans = { name: "Beans", type: "gear", system: { quantity: 5 } };
  await gm.run(() => gm.who(HERO).createEmbeddedDocuments("Item", [beans]));
  await table.settle();
  return table;
}

async function gear(client, name) {
  const sheet = await client.sheet(name);
  await client.click(sheet, "Gear");
  return sheet;
}

async function giveBeans(player, amount) {
  await player.click(await gear(player, HERO), "Give Beans");
  await player.fill(player.dialog, "To", HEAVY);
  await player.fill(player.dialog, "How many", amount);
  await player.click(player.dialog, "Give");
}

it("a gift is not offered first to the body that is still targeted", async () => {
  const { gm, player } = await open();
  await gm.run(() => gm.who(THUG).toggleStatusEffect("dead", { active: true }));
  await player.target(THUG);
  await player.click(await gear(player, HERO), "Give Beans");
  const takers = [...player.dialog.querySelector("select").options].map(({ textContent }) => textContent.trim());
  expect(takers).toEqual([HEAVY, SHIP, THUG]);
});

it("bought armour is worn, like any other from the picker", async () => {
  const { gm, player } = await open();
  await player.click(await gear(player, HERO), "Add armour");
  await player.click(player.dialog, /Buy.*Chain/);
  expect([credits(gm, HERO), named(gm, HERO, "Chain")[0].system.worn]).toEqual([60, true]);
  await player.click(gm.lastMessage, "Undo");
  expect([credits(gm, HERO), count(gm, HERO, "Chain")]).toEqual([100, 0]);
});

it("a split loses no credit, and no two shares differ by more than one", () => {
  expect(splitPay(1001, 25, 4)).toEqual({ ship: 250, shares: [188, 188, 188, 187] });
  expect(() => splitPay(10, 25, 0)).toThrow("payNobody");
  const upTo = (min, max) => fc.integer({ min, max });
  const whole = fc.property(upTo(1, 1e6), upTo(0, 100), upTo(1, 9), (sum, share, heads) => {
    const { ship, shares } = splitPay(sum, share, heads);
    expect(shares.reduce((a, b) => a + b, ship)).toBe(sum);
    expect(Math.max(...shares) - Math.min(...shares)).toBeLessThan(2);
  });
  fc.assert(whole, { seed: 1 });
});

it("a friend collects a gift, even after its card is deleted, and can give it back", async () => {
  const { gm, player, player2, settle } = await open();
  for (const [amount, reason] of [
    ["0", "whole number"],
    ["1.5", "whole number"],
    ["6", "Not enough of Beans"],
  ]) {
    await giveBeans(player, amount);
    expect(player.text(player.dialog)).toContain(reason);
    await player.click(player.dialog, "Cancel");
  }
  await giveBeans(player, "2");
  expect([count(gm, HERO, "Beans"), count(gm, HEAVY, "Beans")]).toEqual([3, 0]);
  expect(player.buttons(gm.lastMessage)).toEqual([]);
  await gm.run(() => gm.lastMessage.delete());
  await settle();
  await player.click(await gear(player, HERO), "Post its card");
  const card = gm.lastMessage;
  await player2.click(card, "Collect");
  expect(count(gm, HEAVY, "Beans")).toBe(2);
  expect(gm.who(HERO).system.outbox).toEqual([]);
  await player2.click(card, "Undo");
  await player.click(card, "Collect");
  expect(named(gm, HERO, "Beans").map(({ system }) => system.quantity)).toEqual([5]);
  expect(named(gm, HEAVY, "Beans")).toEqual([]);
});

it("a gift outlives its giver, and comes back from a taker who is deleted", async () => {
  for (const [gone, left, beans] of [
    [HERO, HEAVY, 2],
    [HEAVY, HERO, 5],
  ]) {
    const { gm, player, settle } = await open();
    await giveBeans(player, "2");
    await gm.run(() => gm.who(gone).delete());
    await settle();
    await gm.click(gm.lastMessage, "Collect");
    expect(count(gm, left, "Beans")).toBe(beans);
    expect(gm.buttons(gm.lastMessage)).toEqual(["Delete message"]);
  }
});

it("a player loots the fallen once the GM confirms, and Rare gear is marked", async () => {
  const { gm, player } = await open();
  await gm.give(THUG, "guns:Hand Laser");
  await player.target(THUG);
  const sheet = await gear(player, HERO);
  await player.click(sheet, "Loot");
  expect(JSON.stringify(player.notices)).toContain("dead or unconscious");
  await gm.run(() => gm.who(THUG).toggleStatusEffect("dead"));
  await gm.update(THUG, { "system.stun": 1 });
  await player.click(sheet, "Loot");
  await player.click(player.dialog, "Take Hand Laser");
  const card = gm.lastMessage;
  await player.click(player.dialog, "Take Hand Laser");
  expect(count(gm, HERO, "Hand Laser")).toBe(0);
  await gm.click(card, "Confirm");
  await gm.click(gm.lastMessage, "Confirm");
  expect(named(gm, HERO, "Hand Laser").map(({ system }) => system.loot)).toEqual([true]);
  expect(count(gm, THUG, "Hand Laser")).toBe(0);
  await gm.click(card, "Undo");
  expect(named(gm, THUG, "Hand Laser").map(({ system }) => system.loot)).toEqual([false]);
  expect(count(gm, HERO, "Hand Laser")).toBe(0);
});

it("a drop moves, and with Ctrl it copies", async () => {
  const { gm, settle } = await open();
  await gm.sheet(HEAVY);
  const drop = async (name, ctrlKey) => {
    void gm.run(() => gm.who(HEAVY).sheet._onDropItem({ ctrlKey }, named(gm, HERO, name)[0]));
    await settle();
  };
  await drop("Beans", true);
  await drop("Beans", false);
  await gm.fill(gm.dialog, "How many", "3");
  await gm.click(gm.dialog, "Move");
  expect([count(gm, HERO, "Beans"), named(gm, HEAVY, "Beans")[0].system.quantity]).toEqual([2, 8]);
  await drop("Leather/Jacket", false);
  expect([count(gm, HERO, "Leather/Jacket"), named(gm, HEAVY, "Leather/Jacket")[0].system.worn]).toEqual([0, false]);
  await gm.click(gm.lastMessage, "Undo");
  expect(named(gm, HERO, "Leather/Jacket")[0].system.worn).toBe(true);
});

it("pay is spent in the picker, and cannot be undone until the purchase is", async () => {
  const { gm, player } = await open();
  await gm.click(await party(gm), "Pay the crew");
  await gm.fill(gm.dialog, "Sum (credits)", "101");
  await gm.fill(gm.dialog, /Share for/, "0");
  await gm.click(gm.dialog, "Pay the crew");
  const paid = gm.lastMessage;
  expect(player.text(paid)).toContain("101 ÷ 2 = 50 each");
  expect([credits(gm, HERO), credits(gm, HEAVY)]).toEqual([151, 150]);
  await player.click(await gear(player, HERO), /Add.*weapon/i);
  await player.click(player.dialog, /Buy.*Sniper Rifle/);
  const bought = gm.lastMessage;
  await player.click(player.dialog, /Buy.*Sniper Rifle/);
  expect(JSON.stringify(player.notices)).toContain("Not enough credits");
  expect([credits(gm, HERO), count(gm, HERO, "Sniper Rifle")]).toEqual([1, 1]);
  await gm.click(paid, "Undo");
  expect(JSON.stringify(gm.notices)).toContain("has only 1 left");
  expect(credits(gm, HEAVY)).toBe(150);
  await player.click(bought, "Undo");
  await gm.click(paid, "Undo");
  expect([credits(gm, HERO), credits(gm, HEAVY), count(gm, HERO, "Sniper Rifle")]).toEqual([100, 100, 0]);
});

it("the ship takes its share of pay, and gives from its purse and its mounts", async () => {
  const { gm } = await open();
  await gm.update(SHIP, { "system.credits": 0 });
  await gm.give(SHIP, "guns:Rifle");
  await gm.click(await party(gm), "Pay the crew");
  await gm.fill(gm.dialog, "Sum (credits)", "1002");
  await gm.click(gm.dialog, "Pay the crew");
  expect(gm.text(gm.lastMessage)).toContain("1002 − 250 for the ship (25%) = 752");
  const sheet = await gm.sheet(SHIP);
  await gm.click(sheet, "Give credits");
  await gm.fill(gm.dialog, "To", HERO);
  await gm.fill(gm.dialog, "Credits", "50");
  await gm.click(gm.dialog, "Give");
  expect([SHIP, HERO, HEAVY].map((name) => credits(gm, name))).toEqual([200, 526, 476]);
  await gm.click(sheet, "Give Rifle");
  await gm.fill(gm.dialog, "To", HERO);
  await gm.click(gm.dialog, "Give");
  expect([count(gm, SHIP, "Rifle"), count(gm, HERO, "Rifle")]).toEqual([0, 1]);
});

it("Reload uses a spare magazine, but not on a full gun", async () => {
  const { player, settle } = await open();
  const sheet = await player.sheet(HERO);
  await player.click(sheet, "Action");
  const pistol = () => named(player, HERO, "Pistol")[0];
  const reload = async (changes) => {
    await player.run(() => pistol().update(changes));
    await settle();
    await player.click(sheet, "Reload Pistol");
    return [pistol().system.spares, pistol().system.rounds.value === pistol().system.rounds.max];
  };
  expect(await reload({ "system.spares": 1 })).toEqual([1, true]);
  expect(await reload({ "system.rounds.value": 0 })).toEqual([0, true]);
  expect(await reload({ "system.rounds.value": 0 })).toEqual([0, false]);
  expect(await reload({ "system.spares": null })).toEqual([null, true]);
});

it("items and credits are conserved through gifts, pay, undos and failed writes", async () => {
  const people = [HERO, HEAVY, THUG];
  const move = fc.record({
    act: fc.constantFrom("beans", "beans", "credits", "pay", "collect", "undo", "undo", "decline"),
    from: fc.nat(2),
    step: fc.integer({ min: 1, max: 2 }),
    amount: fc.integer({ min: 1, max: 5 }),
    byGM: fc.boolean(),
    failsAt: fc.nat(7),
    failures: fc.integer({ min: 1, max: 3 }),
  });
  const seen = new Set();
  const conserved = fc.asyncProperty(fc.array(move, { minLength: 12, maxLength: 16 }), async (moves) => {
    const { gm, player, player2, settle, failWrites } = await open({ chat: false });
    const cards = (client, type) => client.game.messages.filter((message) => message.type === type);
    const { stateOf } = await gm.load("features/goods/parcels");
    let fails = () => false;
    failWrites(() => fails(), Infinity);
    for (const { act, from, step, amount, byGM, failsAt, failures } of moves) {
      const client = byGM ? gm : [player, player2, gm][from];
      const [goods, awards, text] = await Promise.all(
        ["features/goods/handover", "features/awards/awards", "platform/text"].map((path) => client.load(path)),
      );
      const { payCrew } = await client.load("features/goods/pay-dialog");
      const [giver, taker] = [from, (from + step) % 3].map((at) => client.who(people[at]));
      const [card, award] = ["handover", "award"].map((type) => cards(client, type).at(-step));
      const itemId = named(client, people[from], "Beans")[0]?.id;
      let writes = 0;
      fails = () => writes++ >= failsAt && writes <= failsAt + failures;
      await text.attempt(async () => {
        if (act === "beans" || act === "credits")
          return goods.handOver(giver, taker, { itemId: act === "beans" ? itemId : undefined, amount });
        if (act === "pay") return payCrew([giver, taker], null, amount * 7, 0);
        if (act === "undo" && award && amount > 3) return awards.undoAward(award);
        return card && goods.takeStep(card, act);
      });
      await settle();
      if (writes > failsAt) seen.add(`failed ${act}`);
      for (const { system } of cards(gm, "handover")) seen.add(stateOf(system.parcel));
    }
    fails = () => false;
    const [goods, parcels, awards] = await Promise.all(
      ["features/goods/handover", "features/goods/parcels", "features/awards/awards"].map((path) => gm.load(path)),
    );
    for (const name of people)
      for (const { id } of parcels.onTheWay(gm.who(name))) await goods.showParcel(gm.who(name), id);
    for (const card of cards(gm, "handover")) if (goods.stepsOn(card).collect) await goods.takeStep(card, "collect");
    for (const card of cards(gm, "award")) await awards.undoAward(card);
    await settle();
    const total = (read) => people.reduce((sum, name) => sum + read(name), 0);
    expect([total((name) => count(gm, name, "Beans")), total((name) => credits(gm, name))]).toEqual([5, 300]);
  });
  await fc.assert(conserved, { seed: 14, numRuns: 12, endOnFailure: true });
  expect([...seen]).toEqual(
    expect.arrayContaining([
      "failed beans",
      "failed credits",
      "failed pay",
      "failed undo",
      "waiting",
      "done",
      "undone",
    ]),
  );
}, 60_000);
