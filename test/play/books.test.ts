import fc from "fast-check";
import { expect, it } from "vitest";
import { MOST_LINES, broughtForward, entered } from "../../src/rules/core/books.ts";
import { HERO, act, openTable, party, state, texts } from "./helpers.ts";

const SHIP = "Second Helping";
const DAY = 86_400;
const lines = (gm, name) => state(gm, name).books.map(({ kind, detail, amount }) => [kind, detail, amount]);
const purse = (gm) => [state(gm, SHIP).credits, state(gm, SHIP).debt];
const COSTS = [
  { name: "Fuel", amount: 30, per: "day" },
  { name: "Loan", amount: 200, per: "episode" },
];
const pistol = (client) => client.who(HERO).items.getName("Pistol");

async function withCosts(credits) {
  const table = await openTable();
  await act(table.gm, () => table.gm.load("features/party/party").joinParty(table.gm.who(SHIP)));
  await table.gm.update(SHIP, { "system.credits": credits, "system.costs": COSTS });
  return table;
}

it("keeps the last 200 lines, and brings the rest forward", () => {
  let held = { credits: 7, books: [] };
  for (let amount = 1; amount <= MOST_LINES + 3; amount++)
    held = entered("", held, { kind: "pay", detail: "", amount });
  expect([held.books.length, held.books[0].amount, broughtForward(held)]).toEqual([200, 4, 7 + 1 + 2 + 3]);
});

it("charges each day, owes what it cannot pay, and Undo returns what was paid off", async () => {
  const { gm } = await withCosts(50);
  void gm.load("features/effects/time-dialog").askTime();
  await act(gm, () => null);
  await gm.fill(gm.dialog, "Days", "3");
  expect(gm.text(gm.dialog)).toContain("90 cr (Fuel), of which 40 cr becomes debt");
  await gm.click(gm.dialog, "Time passes");
  const card = gm.lastMessage;
  expect([purse(gm), lines(gm, SHIP).at(-1)]).toEqual([
    [0, 40],
    ["costs", "Fuel", -50],
  ]);
  expect(gm.text(card)).toContain("40 cr becomes debt");
  await gm.update(SHIP, { "system.credits": 100 });
  const { payDebt } = gm.load("features/goods/payments");
  await expect(act(gm, () => payDebt(gm.who(SHIP), 41))).rejects.toThrow("owes only 40");
  await act(gm, () => payDebt(gm.who(SHIP), 25));
  expect(purse(gm)).toEqual([75, 15]);
  await gm.click(card, "Undo");
  expect(purse(gm)).toEqual([150, 0]);
});

it("a rest and a calendar charge their days once", async () => {
  const { gm } = await withCosts(500);
  await act(gm, () => gm.api.rest({ days: 2 }));
  expect(purse(gm)).toEqual([440, 0]);
  for (const seconds of [DAY, -DAY, DAY]) await act(gm, () => gm.game.time.advance(seconds));
  expect(purse(gm)).toEqual([410, 0]);
});

it("an episode pays the ship before it charges it, and Undo takes back both", async () => {
  const { gm } = await withCosts(50);
  const before = lines(gm, SHIP);
  void gm.load("features/episode/episode").askEpisode();
  await act(gm, () => null);
  await gm.fill(gm.dialog, "Pay, in all", "400");
  expect(gm.text(gm.dialog)).toContain("200 cr (Loan), of which 50 cr becomes debt");
  await gm.click(gm.dialog, "End the episode");
  expect(purse(gm)).toEqual([0, 50]);
  expect(lines(gm, SHIP).slice(-2)).toEqual([
    ["episode", "", 100],
    ["costs", "Loan", -150],
  ]);
  await gm.click(gm.lastMessage, "Undo");
  expect([purse(gm), lines(gm, SHIP)]).toEqual([[50, 0], before]);
});

it("a player's sale waits for the GM's price, is made once, and can be undone", async () => {
  const { gm, player } = await openTable();
  await act(gm, () => pistol(gm).update({ "system.price": 25, "system.quantity": 3 }));
  const held = state(gm, HERO).credits;
  await act(player, () => player.load("features/goods/selling").sell(player.who(HERO), pistol(player).id, 1, 999));
  const offer = gm.lastMessage;
  expect([offer.system.credits, state(gm, HERO).credits]).toEqual([12, held]);
  expect(player.buttons(offer)).toEqual(["Withdraw"]);
  await gm.click(offer, "Change price");
  await gm.fill(gm.dialog, "Price (credits)", "20");
  await gm.click(gm.dialog, "Confirm");
  await expect(act(gm, () => gm.load("features/goods/selling").confirmSale(offer))).rejects.toThrow(/./);
  expect([state(gm, HERO).credits, pistol(gm).system.quantity]).toEqual([held + 20, 2]);
  const sheet = await player.sheet(HERO);
  await player.click(sheet, "Gear");
  expect(texts(sheet, ".books td")).toContain("Sold: Pistol");
  await gm.click(gm.lastMessage, "Undo");
  const pistols = gm.who(HERO).items.filter(({ name }) => name === "Pistol");
  expect([state(gm, HERO).credits, pistols.reduce((all, each) => all + each.system.quantity, 0)]).toEqual([held, 3]);
});

it("refuses a negative cost or bill, and selling what is gone", async () => {
  const { gm, player } = await openTable();
  const { addCost } = gm.load("features/books/cost-dialog");
  const stored = () => [state(gm, SHIP).costs.length, state(gm, HERO).credits, lines(gm, HERO)];
  const before = stored();
  await expect(act(gm, () => addCost(gm.who(SHIP), { ...COSTS[0], amount: -5 }))).rejects.toThrow("amount");
  await expect(act(gm, () => gm.load("features/goods/payments").payBill(gm.who(HERO), -5, "Ale"))).rejects.toThrow(
    "amount",
  );
  await act(player, () => player.load("features/goods/selling").sell(player.who(HERO), pistol(player).id, 1));
  const offer = gm.lastMessage;
  await act(gm, () => pistol(gm).delete());
  expect(gm.buttons(offer)).not.toContain("Confirm");
  await expect(act(gm, () => gm.load("features/goods/selling").confirmSale(offer))).rejects.toThrow(
    gm.game.i18n.localize("UNISYSTEM.Problem.itemGone"),
  );
  expect(stored()).toEqual(before);
});

it("each purse equals its opening balance and its lines, whatever is done and undone", async () => {
  const moves = {
    typed: (gm, n) => gm.who(HERO).update({ "system.credits": n * 7 - 20 }),
    bill: (gm, n) => gm.load("features/goods/payments").payBill(gm.who(HERO), n, "Ale"),
    gift: (gm, n) => gm.load("features/goods/handover").handOver(gm.who(HERO), gm.who(SHIP), { amount: n }),
    pay: (gm, n) => gm.load("features/goods/pay-dialog").payCrew([gm.who(HERO)], gm.who(SHIP), n * 4, 25),
    day: (gm) => gm.load("features/effects/clock").passTime(DAY),
    debt: (gm, n) => gm.load("features/goods/payments").payDebt(gm.who(SHIP), n),
    sale: (gm, n) => gm.load("features/goods/selling").sell(gm.who(HERO), pistol(gm)?.id, 1, n),
    undo: (gm, n) =>
      gm.load("chat/steps-view").undoCardSteps(gm.game.messages.contents.at(-1 - (n % 2)) ?? gm.lastMessage),
  };
  const move = fc.tuple(fc.constantFrom(...Object.keys(moves)), fc.integer({ min: 1, max: 30 }));
  const property = fc.asyncProperty(fc.array(move, { minLength: 10, maxLength: 14 }), async (list) => {
    const { gm } = await withCosts(20);
    const opening = () => [HERO, SHIP].map((name) => broughtForward(state(gm, name)));
    const before = opening();
    for (const [name, n] of [["pay", 10], ...list]) {
      await act(gm, () => moves[name](gm, n)).catch((error) => gm.load("platform/text").explain(error));
      expect(opening()).toEqual(before);
    }
    for (const name of [HERO, SHIP]) {
      const { books, credits } = state(gm, name);
      expect(books.at(-1)?.balance ?? credits).toBe(credits);
    }
  });
  await fc.assert(property, { seed: 24, numRuns: 5 });
});

it("the books are shown to an observer, and kept from a limited viewer and from copied text", async () => {
  const { gm, player2 } = await openTable();
  await gm.update(SHIP, { "system.credits": 9 });
  await gm.update(HERO, { "system.credits": 9 });
  const { payBill } = gm.load("features/goods/payments");
  for (const name of [SHIP, HERO]) await act(gm, () => payBill(gm.who(name), 5, "Hush money"));
  expect(await gm.load("features/importing/copy").textOf(gm.who(HERO))).not.toContain("Hush money");
  await gm.permit(SHIP, player2, "OBSERVER");
  expect(player2.text(await player2.sheet(SHIP))).toContain("The books");
  await gm.permit(SHIP, player2, "LIMITED");
  expect((await player2.sheet(SHIP)).innerHTML).not.toMatch(/Hush money|The books/);
});

it("only the GM forgives a debt, by no more than is owed, and the purse keeps what it had", async () => {
  const { gm, player } = await openTable();
  await gm.permit(SHIP, player, "OWNER");
  await gm.update(SHIP, { "system.credits": 7, "system.debt": 40 });
  const forgive = (client, credits) =>
    act(client, () => client.load("features/books/forgiving").forgiveDebt(client.who(SHIP), credits));
  expect(player.buttons(await player.sheet(SHIP))).not.toContain("Forgive");
  await expect(forgive(player, 5)).rejects.toThrow("GM");
  await expect(forgive(gm, 41)).rejects.toThrow("owes only 40");
  await expect(forgive(gm, -1)).rejects.toThrow("amount");
  await forgive(gm, 15);
  expect(purse(gm)).toEqual([7, 25]);
  await gm.click(await gm.sheet(SHIP), "Forgive");
  await gm.click(gm.dialog, "Forgive");
  expect(purse(gm)).toEqual([7, 0]);
});

it("undoing a charge gives back what was paid of it, and nothing that was forgiven", async () => {
  const { gm } = await openTable();
  await gm.update(SHIP, { system: { credits: 10, costs: [{ name: "Fuel", amount: 50, per: "day" }] } });
  await act(gm, () => gm.load("features/party").joinParty(gm.who(SHIP)));
  const day = await act(gm, () => gm.api.passTime({ days: 1 }));
  await act(gm, () => gm.load("features/books/forgiving").forgiveDebt(gm.who(SHIP), 15));
  expect(purse(gm)).toEqual([0, 25]);
  await gm.click(day, "Undo");
  expect(purse(gm)).toEqual([10, 0]);
});

it("says a debt at the head of the ship's sheet, and the party panel offers to pay it only with credits in hand", async () => {
  const { gm } = await withCosts(0);
  await gm.update(SHIP, { "system.debt": 40 });
  expect(texts(await gm.sheet(SHIP), ".chip")).toContain("Owes 40 cr");
  const panel = await party(gm);
  expect(gm.buttons(panel)).not.toContain("Pay off");
  await gm.update(SHIP, { "system.credits": 1 });
  expect(gm.buttons(panel)).toContain("Pay off");
});
