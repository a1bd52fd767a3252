import { describe, expect, it } from "vitest";
import { HERO, act, hurt, life, openTable, rollMode, statuses } from "./helpers.ts";

const BEAST = "Thug 1";
const termsOf = (card) => card.rolls[0].labelledTerms.map(({ key, name, value }) => `${name || key} ${value}`);
const combat = (client, method) => act(client, () => game.combat[method]());
const rewind = (gm, round) => act(gm, () => game.combat.update({ round, turn: 0 }));
const setLife = (gm, value) => gm.update(BEAST, { "system.life.value": value });
const essenceLost = (client) => client.who(HERO).system.essence.lost;
const isShaken = (client) => client.who(HERO).statuses.has("unisystem-shaken");

async function open(ruleset, ...traits) {
  const table = await openTable();
  await table.gm.set("ruleset", ruleset);
  for (const trait of traits) await table.gm.give(BEAST, `creature-traits:${trait}`);
  return table;
}

async function damage(gm, amount) {
  await hurt(gm, BEAST, amount);
  return gm.lastMessage;
}

async function frighten(gm) {
  await gm.click(await gm.sheet(BEAST), "Fear test");
  return gm.lastMessage;
}

describe("something that feels no pain", () => {
  it("is never wounded, owes no test, is destroyed at 0, and Undo restores it", async () => {
    const { gm } = await open("classic", "Feels No Pain");
    await setLife(gm, 1);
    expect(statuses(gm, BEAST)).toEqual([]);
    expect(gm.text(await gm.sheet(BEAST))).not.toMatch(/wounded/i);
    await act(gm, () => gm.api.rollTest({ actor: gm.who(BEAST), attribute: "strength" }));
    expect(termsOf(gm.lastMessage).join()).not.toMatch(/wounds/);
    const card = await damage(gm, 1);
    expect(statuses(gm, BEAST)).toEqual(["dead"]);
    expect(gm.text(await gm.sheet(BEAST))).toMatch(/Destroyed.*Feels no pain/);
    await gm.click(card, "Undo");
    expect([life(gm, BEAST), statuses(gm, BEAST)]).toEqual([1, []]);
  });

  it("is made on the item sheet, and is an ordinary NPC under Firefly", async () => {
    const { gm } = await open("cinematic", "Fearsome");
    const item = gm.who(BEAST).items.find(({ name }) => name === "Fearsome");
    await act(gm, () => item.sheet.render(true));
    await gm.fill(item.sheet.element, "Feels no pain", true);
    await setLife(gm, 2);
    expect(statuses(gm, BEAST)).toEqual([]);
    await gm.set("ruleset", "firefly");
    await setLife(gm, 1);
    expect(statuses(gm, BEAST)).toEqual(["unisystem-badlyWounded"]);
    expect(gm.text(await gm.sheet(BEAST))).not.toMatch(/Fear test|Feels no pain/);
    expect(gm.text(item.sheet.element)).not.toMatch(/Creature traits/);
  });
});

describe("regeneration", () => {
  it("comes once a round however the tracker moves, and never past the maximum or to the dead", async () => {
    const { gm, player } = await open("classic", "Regeneration", "Feels No Pain");
    const full = life(gm, BEAST);
    await act(gm, () => {
      const combatants = [HERO, BEAST].map((name, index) => {
        const { id, actorId, parent } = gm.token(name);
        return { tokenId: id, actorId, sceneId: parent.id, initiative: 10 - index };
      });
      return Combat.create({ combatants, round: 1, turn: 0 });
    });
    await combat(gm, "nextTurn");
    expect(life(gm, BEAST)).toBe(full);
    await setLife(gm, 5);
    await rewind(gm, 1);
    for (const move of ["nextTurn", "nextTurn"]) await combat(gm, move);
    expect(life(gm, BEAST)).toBe(5);
    await combat(player, "nextTurn");
    const card = gm.lastMessage;
    expect([life(gm, BEAST), player.message(card).isContentVisible]).toEqual([6, false]);
    await rewind(gm, 1);
    for (const move of ["nextTurn", "nextTurn", "nextTurn"]) await combat(gm, move);
    expect(life(gm, BEAST)).toBe(6);
    await gm.click(card, "Undo");
    expect(life(gm, BEAST)).toBe(5);
    await gm.give(BEAST, "qualities:Hard to Kill");
    await act(gm, () => gm.who(BEAST).items.getName("Regeneration").update({ "system.level": 9 }));
    await setLife(gm, full);
    for (const move of ["nextTurn", "nextTurn"]) await combat(gm, move);
    expect(life(gm, BEAST)).toBe(full + 3);
    await setLife(gm, 0);
    for (const move of ["nextTurn", "nextTurn"]) await combat(gm, move);
    expect(life(gm, BEAST)).toBe(0);
  });
});

describe("fear", () => {
  it.each([
    ["classic", 1, 1],
    ["cinematic", 2, 0],
  ])("under %s rolls Willpower x %i, costs %i Essence, and follows a Heroic Feat", async (ruleset, times, essence) => {
    const { gm, player } = await open(ruleset, "Fearsome");
    await gm.update(HERO, { "system.attributes.willpower.value": 1 });
    await act(gm, () =>
      gm.who(HERO).deleteEmbeddedDocuments(
        "Item",
        gm
          .who(HERO)
          .itemsOf("quality")
          .map(({ id }) => id),
      ),
    );
    await gm.give(HERO, "qualities:Nerves of Steel", "qualities:Fast Reaction Time");
    const request = await frighten(gm);
    expect(JSON.stringify(request._source)).not.toMatch(/Thug/);
    player.dice(2);
    await player.click(request, "Roll");
    const roll = player.lastMessage;
    const willpower = Array(times).fill("willpower 1");
    expect(termsOf(roll).toSorted()).toEqual([
      "Fast Reaction Time 1",
      "Nerves of Steel 4",
      "fearsome -1",
      ...willpower,
    ]);
    expect([isShaken(gm), essenceLost(gm)]).toEqual([true, essence]);
    await player.click(roll.system.card, /Heroic Feat/);
    expect([isShaken(gm), essenceLost(gm)]).toEqual([false, 0]);
  });

  it("is undone and applied again from its card, and waits for the GM when it is blind", async () => {
    const { gm, player, player2 } = await open("classic", "Fearsome");
    await gm.update(HERO, { "system.attributes.willpower.value": 1 });
    player.dice(2);
    const request = await frighten(gm);
    await player.click(request, "Roll");
    expect(player2.buttons(request)).toEqual([]);
    await gm.click(request, "Undo");
    expect([isShaken(gm), essenceLost(gm)]).toEqual([false, 0]);
    await gm.click(request, "Apply");
    expect([isShaken(gm), essenceLost(gm)]).toEqual([true, 1]);
    await gm.click(request, "Undo");

    await rollMode(gm, "blind");
    const blind = await frighten(gm);
    await player.click(blind, "Roll");
    expect([isShaken(gm), essenceLost(gm)]).toEqual([false, 0]);
    expect(player.text(blind)).not.toMatch(/Shaken/);
    await gm.click(blind, "Apply");
    expect([isShaken(gm), essenceLost(gm)]).toEqual([true, 1]);
  });
});
