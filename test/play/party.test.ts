import { expect, it } from "vitest";
import { HEAVY, HERO, act, log, notice, openTable, party, state, tab, texts } from "./helpers.ts";

async function request(gm, ...boxes) {
  await gm.click(await party(gm), "Ask for a roll");
  await gm.fill(gm.dialog, "Attribute", "Intelligence");
  await gm.fill(gm.dialog, "Plus", "Computers");
  for (const box of [HEAVY, ...boxes]) await gm.fill(gm.dialog, new RegExp(box), true);
}

it("each answers a request in one click, and the card gathers who passed", async () => {
  const { gm, player } = await openTable();
  await request(gm);
  await gm.fill(gm.dialog, "Difficulty", "grade-2");
  await gm.click(gm.dialog, "Ask");
  const card = gm.lastMessage;
  expect(player.text(card)).toContain("Intelligence + Computers");
  for (const client of [player, gm]) {
    client.dice(9);
    await client.click(card, "Roll");
  }
  expect(texts(player.card(card), ".chip")).toEqual(["11 Decent", "10 Failure"]);
  expect(player.text(card)).toContain("Passed: 1 of 2.");
  await gm.click(card, new RegExp(`^${HEAVY}.*Heroic Feat`));
  expect(player.text(card)).toContain("Passed: 2 of 2.");
});

it("a blind opposed request shows its winner to the GM alone", async () => {
  const { gm, player } = await openTable();
  await request(gm, "Blind", "Opposed");
  await gm.click(gm.dialog, "Ask");
  const card = gm.lastMessage;
  player.dice(9);
  gm.dice(2);
  for (const client of [player, gm]) await client.click(card, "Roll");
  expect(gm.text(card)).toContain(`${HERO} wins.`);
  expect(texts(player.card(card), ".chip")).toEqual(["Rolled", "Rolled"]);
  expect(texts(log(player), ".test-card, .summary")).toEqual([]);
});

it("someone who observes a vehicle is not shown its pilot's scores", async () => {
  const { gm, player } = await openTable();
  const { uuid } = gm.who(HEAVY);
  await act(gm, () =>
    Actor.create({ name: "Mule", type: "vehicle", ownership: { default: 2 }, system: { crew: [uuid], pilot: uuid } }),
  );
  expect(state(player, "Mule").crew).toHaveLength(1);
  await tab(player, "Mule", "Pilot (+0)");
  expect(notice(player)).toContain(`You do not own ${HEAVY}`);
  expect(player.dialog).toBeNull();
});
