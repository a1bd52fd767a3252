import fc from "fast-check";
import { expect, it } from "vitest";
import { splitPay } from "../../src/rules/core/money.ts";
import { HEAVY, HERO, act, notice, openTable, party, randomDelays } from "./helpers.ts";

const SHIP = "Second Helping";
const THUG = "Thug 1";
const named = (client, who, name) => client.who(who).items.filter((item) => item.name === name);
const count = (client, who, name) => named(client, who, name).reduce((sum, item) => sum + item.system.quantity, 0);
const handovers = (client) => client.game.messages.filter(({ type }) => type === "handover").length;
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

it("a gift comes back if its card is deleted, and a friend collects one and can give it back", async () => {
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
  expect(player.buttons(gm.lastMessage)).toEqual(["Undo"]);
  await gm.run(() => gm.lastMessage.delete());
  await settle();
  expect([count(gm, HERO, "Beans"), handovers(gm)]).toEqual([5, 0]);
  await giveBeans(player, "2");
  const card = gm.lastMessage;
  await player2.click(card, "Collect");
  expect(count(gm, HEAVY, "Beans")).toBe(2);
  await player2.click(card, "Undo");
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
    if (gone === HERO) await gm.click(gm.lastMessage, "Collect");
    expect(count(gm, left, "Beans")).toBe(beans);
    expect(gm.buttons(gm.lastMessage).filter((label) => label !== "Details")).toEqual(["Delete message"]);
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
  const again = () =>
    player.load("features/goods/give-dialog").moveGoods(player.who(THUG), player.who(HERO), card.system.itemId);
  await expect(act(player, again)).rejects.toThrow("You have asked for that already");
  expect([count(gm, HERO, "Hand Laser"), gm.lastMessage.id]).toEqual([0, card.id]);
  await gm.click(card, "Confirm");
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
  expect(gm.buttons(paid)).not.toContain("Undo");
  expect(gm.text(paid)).toMatch(/cannot be undone.*has only 1 left/);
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

/** A card's own command, as a macro or a button that has not been redrawn yet would give it. */
const onCard = (client, command, card) =>
  client
    .load("platform/text")
    .attempt(() => client.load("chat/steps-view").STEP_COMMANDS[command](client.message(card)));

async function hand(client, from, to, amount, name) {
  const lot = { amount, itemId: name && named(client, from, name)[0].id };
  const { handOver } = client.load("features/goods/handover");
  await act(client, () => client.load("platform/text").attempt(() => handOver(client.who(from), client.who(to), lot)));
  return client.lastMessage;
}

it("two Collects of 50 credits give 50, and a declined gift has one card", async () => {
  const { gm, player, player2, settle } = await open({ latency: 150 });
  const card = await hand(player, HERO, HEAVY, 50);
  for (const client of [gm, player2, player2]) client.press(card, "Collect");
  await settle();
  await act(player2, () => onCard(player2, "continue", card));
  expect([credits(gm, HERO), credits(gm, HEAVY)]).toEqual([50, 150]);
  await player2.click(await hand(player, HERO, HEAVY, 20), "Decline");
  expect([credits(gm, HERO), credits(gm, HEAVY), handovers(gm)]).toEqual([50, 150, 2]);
});

it("a gift that could not leave has no card, and one that could not arrive is finished", async () => {
  const { gm, failWrites } = await open();
  const failOn = (name) =>
    failWrites(
      (write) => !JSON.stringify(write).includes("ChatMessage") && JSON.stringify(write).includes(gm.who(name).id),
    );
  failOn(HERO);
  await hand(gm, HERO, HEAVY, 30);
  expect([notice(gm), handovers(gm)]).toEqual([expect.stringContaining("could not be saved"), 0]);
  failOn(HEAVY);
  await gm.click(await hand(gm, HERO, HEAVY, 30), "Finish");
  expect([credits(gm, HERO), credits(gm, HEAVY)]).toEqual([70, 130]);
});

it("a declined loot stays declined once the body is deleted, and one that waits is called off with its taker", async () => {
  const { gm, player } = await open();
  await act(gm, () => gm.who(THUG).toggleStatusEffect("dead"));
  await act(gm, () => gm.who("Thug 2").toggleStatusEffect("dead"));
  await gm.update("Thug 2", { "system.credits": 9 });
  const [declined, waiting] = [await hand(player, THUG, HERO, 10), await hand(player, "Thug 2", HERO, 9)];
  await gm.click(declined, "Decline");
  await act(gm, () => gm.token(THUG).delete());
  expect(player.text(declined)).toMatch(/wants to take it.*Declined\./);
  await act(gm, () => gm.who(HERO).delete());
  expect(gm.text(waiting)).toContain("Called off");
  expect(gm.buttons(waiting)).not.toContain("Confirm");
});

it("a card is not deleted while its goods are on their way back to someone who is away", async () => {
  const { gm, player, player2 } = await open();
  await gm.permit(HEAVY, player, "OBSERVER");
  const card = await hand(player, HEAVY, HERO, 30);
  await player2.click(card, "Confirm");
  for (const client of [gm, player2]) client.close();
  await player.click(card, "Undo");
  await act(player, () => player.message(card).delete());
  expect(notice(player)).toContain("half done");
  await player2.reload();
  expect([credits(player, HERO), credits(player, HEAVY)]).toEqual([100, 100]);
});

it("Undo of a purchase refunds no used kit, and takes no Pistol but the one that was bought", async () => {
  const { gm, player } = await open();
  await gm.update(HERO, { "system.credits": 1000 });
  const buy = async (path) => {
    const entry = await player.entry(path);
    await act(player, () => player.load("features/goods").buy(player.who(HERO), entry));
    return player.lastMessage;
  };
  const [own] = named(player, HERO, "Pistol");
  const [kit, pistol] = [await buy("gear:First Aid Kit"), await buy("guns:Pistol")];
  for (const card of [kit, pistol]) expect(player.buttons(card)).toContain("Undo");
  await act(player, () => named(player, HERO, "First Aid Kit")[0].update({ "system.kit.used": 1 }));
  const lot = { amount: 1, itemId: named(player, HERO, "Pistol").find(({ id }) => id !== own.id).id };
  await act(player, () => player.load("features/goods/handover").handOver(player.who(HERO), player.who(HEAVY), lot));
  const left = credits(gm, HERO);
  for (const [card, reason] of [
    [kit, "used or changed"],
    [pistol, "no longer has"],
  ]) {
    expect([player.text(card), player.buttons(card)]).toEqual([
      expect.stringContaining(reason),
      expect.not.arrayContaining(["Undo"]),
    ]);
    await act(player, () => onCard(player, "undo", card));
  }
  expect([credits(gm, HERO), count(gm, HERO, "First Aid Kit"), count(gm, HERO, "Pistol")]).toEqual([left, 1, 1]);
});

it("pay is undone for everyone after 60 more hits, and is not paid again to someone restored from a file", async () => {
  const { gm } = await open({ chat: false });
  const pay = () =>
    act(gm, () => gm.load("features/goods/pay-dialog").payCrew([gm.who(HERO), gm.who(HEAVY)], null, 80, 0));
  const card = await pay();
  await gm.update(HERO, { "system.life.bonus": 100 });
  for (let hit = 0; hit < 60; hit++)
    await act(gm, () => gm.api.applyDamage({ targets: [gm.who(HERO)], amount: 1, ignoreArmour: true }));
  await act(gm, () => onCard(gm, "undo", card));
  expect([gm.who(HERO).system.life.lost, credits(gm, HERO), credits(gm, HEAVY)]).toEqual([60, 100, 100]);
  const { system } = gm.who(HERO).toObject();
  await pay();
  await act(gm, () => gm.who(HERO).update({ system }, { recursive: false, diff: false }));
  await gm.reload();
  expect([credits(gm, HERO), credits(gm, HEAVY)]).toEqual([100, 140]);
});

it("a player's forged handover, award or bill changes nobody else's actor", async () => {
  const { gm, player, player2, writes } = await open();
  await gm.give(HEAVY, "guns:Hand Laser");
  const [hero, heavy] = [HERO, HEAVY].map((name) => gm.who(name).uuid);
  const [laser] = named(gm, HEAVY, "Hand Laser");
  const taking = { kind: "gift", from: heavy, to: hero, credits: 60 };
  const share = (uuid, gained) => ({ uuid, credits: gained, experience: 0, drama: 0, luck: 0, badLuck: 0 });
  const forge = (type, system) => act(player, () => ChatMessage.implementation.create({ type, system }));
  writes.length = 0;
  const forged = [
    await forge("handover", { ...taking, actor: heavy }),
    await forge("handover", { ...taking, kind: "purchase", to: heavy, actor: hero }),
    await forge("award", { actor: hero, shares: [share(hero, 60), share(heavy, -60)] }),
    await forge("note", {
      kind: "aim",
      actor: hero,
      bills: [{ actor: heavy, change: '{"fields":{"credits":0},"pending":[]}' }],
    }),
    // These are requests, but not for what their titles show.
    await forge("handover", { ...taking, actor: hero, name: "Beans" }),
    await forge("handover", {
      ...taking,
      actor: hero,
      name: "Beans",
      quantity: 1,
      itemId: laser.id,
      item: JSON.stringify(laser.toObject()),
    }),
  ];
  for (const card of forged) await act(player2, () => onCard(player2, "continue", card));
  // This one says that the credits have left already.
  await forge("handover", { ...taking, actor: hero, marks: { 0: { state: "done" } } });
  await gm.reload();
  expect([credits(gm, HERO), credits(gm, HEAVY), count(gm, HEAVY, "Hand Laser")]).toEqual([100, 100, 1]);
  expect(writes.filter(({ seat }) => seat !== "player")).toEqual([]);
});

it("items and credits are conserved through moves made at once, slow lines, failed writes and closed tabs", async () => {
  const people = [HERO, HEAVY, THUG];
  const move = fc.record({
    kind: fc.constantFrom(
      "beans",
      "beans",
      "credits",
      "loot",
      "pay",
      "continue",
      "continue",
      "undo",
      "undo",
      "declineStep",
    ),
    step: fc.integer({ min: 1, max: 2 }),
    amount: fc.integer({ min: 1, max: 5 }),
  });
  const round = fc.record({
    moves: fc.tuple(move, move, move),
    failsAt: fc.nat(11),
    cut: fc.nat(8),
    after: fc.integer({ min: 1, max: 3 }),
  });
  const runs = Number(process.env.RUNS ?? 6);
  const seen = new Set();
  for (const [seed, rounds] of fc
    .sample(fc.array(round, { minLength: 6, maxLength: 6 }), { seed: 14, numRuns: runs })
    .entries()) {
    const table = await open({ chat: false, delay: randomDelays(seed, [0, 300, 1500][seed % 3]) });
    const { gm, player, player2, settle, failWrites } = table;
    await act(gm, () => gm.who(THUG).toggleStatusEffect("dead"));
    const seats = seed % 2 ? [player, player2] : [player, player2, gm];
    if (!seats.includes(gm)) gm.close();
    await settle();
    const play = (client, from, { kind, step, amount }) => {
      const [own, other] = [from, (from + step) % 3].map((at) => client.who(people[at]));
      const { handOver } = client.load("features/goods/handover");
      if (kind === "beans")
        return handOver(own, other, { itemId: named(client, people[from], "Beans")[0]?.id, amount });
      if (kind === "credits") return handOver(own, other, { amount });
      if (kind === "loot") return handOver(client.who(THUG), own, { amount });
      if (kind === "pay") return client.load("features/goods/pay-dialog").payCrew([own, other], null, amount * 7, 0);
      const { workOn, mayUndo, mayContinue } = client.load("documents/plans");
      const offered = client.game.messages.filter((each) => (kind === "undo" ? mayUndo : mayContinue)(workOn(each)));
      const card = offered.at(-step) ?? offered[0] ?? client.lastMessage;
      return card && onCard(client, kind, card);
    };
    const work = (client) => client.game.messages.map((card) => [card, client.load("documents/plans").workOn(card)]);
    let fails = () => false;
    failWrites(() => fails(), Infinity);
    for (const { moves, failsAt, cut, after } of rounds) {
      let writes = 0;
      fails = () => writes++ === failsAt;
      seats[cut]?.closeAfter(after);
      for (const [at, client] of seats.entries())
        void client.load("platform/text").attempt(() => play(client, at, moves[at]));
      await settle();
      fails = () => false;
      if (writes > failsAt) seen.add("failed");
      seats[cut]?.closeAfter(Infinity);
      if (seats[cut]?.closed) await seats[cut].reload().then(() => seen.add("cut"));
      for (const [, { state }] of work(player)) seen.add(state);
    }
    await gm.reload();
    for (const [card] of work(gm)) await act(gm, () => onCard(gm, "continue", card));
    const paid = work(gm).reduce(
      (sum, [{ system }, { state }]) => sum + (state === "done" ? (system.pay?.sum ?? 0) : 0),
      0,
    );
    const total = (read) => people.reduce((sum, name) => sum + read(name), 0);
    const totals = [total((name) => count(gm, name, "Beans")), total((name) => credits(gm, name))];
    expect(totals, `seed ${seed}`).toEqual([5, 300 + paid]);
  }
  expect([...seen]).toEqual(expect.arrayContaining(["failed", "cut", "waiting", "done", "undone", "declined"]));
});

it("what a looter has asked for leaves the list, and its card waits for the GM", async () => {
  const { gm, player } = await open();
  await act(gm, () => gm.who(THUG).toggleStatusEffect("dead"));
  player.target(THUG);
  await player.click(await gear(player, HERO), "Loot");
  await player.click(player.dialog, "Take Knife");
  expect(player.buttons(player.dialog).filter((label) => /Knife|Pistol/.test(label))).toEqual(["Take Small Pistol"]);
  expect(player.text(player.lastMessage)).toContain("Waiting for the GM.");
});
