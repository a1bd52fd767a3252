import { beforeEach, describe, expect, test } from "vitest";
import { HEAVY, HERO, act, call, lastCard, openTable, rollMode, shoot, texts } from "./helpers.ts";

let gm, player, player2;
beforeEach(async () => ({ gm, player, player2 } = await openTable()));

/** All that a user's page holds, attributes and notices included. */
const page = (client) => client.run(() => document.body.outerHTML) + JSON.stringify(client.notices);
const sender = (client) => texts(lastCard(client), ".message-sender")[0];
const roll = (client, name) => call(client, "rollTest", { actor: client.who(name), attribute: "dexterity" });
const hide = (name, hidden = true) => act(gm, () => gm.token(name).update({ hidden }));
const REQUEST = { attributes: ["perception"], skillKey: "notice", skill: "Notice", need: 0, modifier: 0 };

function request(names, more) {
  const { requestRoll } = gm.load("features/requests/requests");
  const asked = names.map((name) => gm.who(name));
  return act(gm, () => requestRoll({ ...REQUEST, blind: false, opposed: false, ...more }, asked));
}

/** The hero has a Quality that may apply, so the dialog opens. */
async function answer(card) {
  await player.click(card, "Roll");
  await player.click(player.dialog, "Roll");
}

describe("names", () => {
  const colonel = (token) =>
    act(gm, () => Actor.create({ name: "Colonel Truename", type: "npc", prototypeToken: token }));

  test("an NPC with no token in view goes by its token's name, on Foundry's own messages too", async () => {
    const actor = await colonel({ name: "Old Pedlar" });
    await roll(gm, "Colonel Truename");
    expect(sender(player)).toBe("Old Pedlar");
    await act(gm, () => ChatMessage.create({ content: "Pots!", speaker: ChatMessage.getSpeaker({ actor }) }));
    expect(sender(player)).toBe("Old Pedlar");
    await call(player, "attack", { actor: player.who(HERO), weapon: "Pistol", targets: [player.who(actor.name)] });
    expect(page(player)).not.toContain("Truename");
  });

  test("a token on another scene names its actor", async () => {
    const { id } = await colonel({ name: "Colonel Truename" });
    await act(gm, () => Scene.create({ name: "Road", tokens: [{ name: "Old Pedlar", actorId: id, actorLink: true }] }));
    await roll(gm, "Colonel Truename");
    expect(sender(player)).toBe("Old Pedlar");
    expect(page(player)).not.toContain("Truename");
  });

  test("a hidden token is named to the GM alone, even once it is deleted", async () => {
    await hide("Thug 2");
    await gm.update("Thug 2", { "system.drama.value": 3 });
    const thug = gm.who("Thug 2");
    await shoot(gm, HEAVY, "Assault Rifle", { targets: ["Thug 2"] });
    await shoot(gm, "Thug 2", "punch", { targets: [HERO], range: "short" });
    await request([HERO, "Thug 2"]);
    await act(gm, () => gm.load("features/episode/award-drama").awardDrama([thug], 1));
    await act(gm, () => gm.load("chat/post").announce("righteousFury", thug));
    await act(gm, () => ChatMessage.create({ content: "Psst", speaker: ChatMessage.getSpeaker({ actor: thug }) }));
    expect(sender(player)).toBe("Someone");
    await act(player, () => player.load("platform/text").attempt(() => player.who("Thug 2").requireOwner()));
    expect(player.notices.at(-1).text).toContain("Someone");
    const card = await roll(gm, "Thug 2");
    expect([sender(player), sender(gm), card.speaker.alias]).toEqual(["Someone", "Thug 2", "Someone"]);
    expect(page(player)).not.toContain("Thug 2");

    await act(gm, () => gm.token("Thug 2").delete());
    await act(player, () => player.load("chat/redraw").redrawAll());
    expect(page(player)).not.toContain("Thug 2");
    expect(sender(gm)).toBe("Thug 2");
  });

  test("a token that is shown is named by what it is called then", async () => {
    await hide("Thug 2");
    await roll(gm, "Thug 2");
    await act(gm, () => gm.token("Thug 2").update({ name: "Waiter", hidden: false }));
    expect(sender(player)).toBe("Waiter");
  });
});

describe("requests", () => {
  test("list only the NPCs that a player can see", async () => {
    await hide("Thug 2");
    const card = await request([HERO, "Thug 1", "Thug 2", "Korrundar, the Landslide"]);
    expect(texts(player.card(card), ".target .label")).toEqual([HERO, "Thug 1"]);
    expect(texts(gm.card(card), ".target .label")).toHaveLength(4);
  });

  test("in a private mode reach only those who are asked, and so do the answers", async () => {
    await rollMode(gm, "gm");
    const card = await request([HERO]);
    await answer(card);
    expect(player.text(card)).toContain("of 1");
    expect(page(player2)).not.toContain("Notice");
  });

  test("in the blind mode are blind, and say so", async () => {
    await rollMode(gm, "blind");
    const card = await request([HERO]);
    expect(player.text(card)).toContain("Blind");
    await answer(card);
    expect(player.lastMessage.blind).toBe(true);
  });

  test("a blind link says so, under its own label too", async () => {
    const content = "[[/test per notice blind]] [[/test per blind]]{Look}";
    const card = await act(gm, () => ChatMessage.create({ content }));
    expect(texts(player.card(card), "a")).toEqual(["Perception + Notice, Blind", "Look (Blind)"]);
  });
});

test("a private attacker learns of the dodge, and not of the wound tests", async () => {
  await rollMode(player, "gm");
  player.dice(9);
  gm.dice(1);
  await gm.update("Thug 1", { "system.life.value": 1 });
  const card = await shoot(player, HERO, "Pistol", { targets: ["Thug 1"] });
  await gm.click(card, "Dodge");
  expect(player.text(card, { row: "Thug 1" })).toMatch(/Dodge −?\d+ Hit/);
  await gm.click(card, "Apply");
  expect(page(gm)).toMatch(/Consciousness|Survival/);
  expect(page(player)).not.toMatch(/Consciousness|Survival/);
  expect(page(player2)).not.toMatch(/Dodge|Pistol/);
});

describe("the tracker", () => {
  const shown = (client) => texts(client.tracker, `[data-combatant-name="${HERO}"] .initiative`)[0];
  const order = (client) => texts(client.tracker, ".entry-name");
  const ways = {
    sheet: async () => player.click(await player.sheet(HERO), /^Initiative/, { shift: true }),
    tracker: () =>
      act(player, () => game.combat.rollInitiative(game.combat.combatants.find(({ name }) => name === HERO).id)),
  };
  beforeEach(() => gm.click(gm.tracker, /Start|Begin/));

  test.each(Object.keys(ways))("keeps a blind initiative from the %s to the GM", async (way) => {
    await rollMode(player, "blind");
    player.dice(9);
    await ways[way]();
    const rolled = shown(gm);
    expect(Number(rolled)).toBeGreaterThan(9);
    expect([shown(player), shown(player2)]).toEqual(["–", "–"]);
    expect(order(player)).toEqual(order(gm));

    player.dice(2);
    await ways[way]();
    expect([shown(gm), player.notices.at(-1).text]).toEqual([
      rolled,
      expect.stringContaining("already rolled initiative"),
    ]);
    await act(gm, () => game.combat.combatants.find(({ name }) => name === HERO).update({ initiative: null }));
    await gm.click(gm.tracker, /Roll/);
    expect(shown(player)).toBe(shown(gm));
  });

  test("leaves out a hidden token", async () => {
    const head = order(player).find((name) => name.startsWith("Thug"));
    await hide(head);
    expect(page(player)).not.toContain(head);
    expect(order(gm)).toContain(head);
    expect(player.tracker.textContent).toContain("Standing: 2 of 2");
    expect(gm.tracker.textContent).toContain("Standing: 3 of 3");
  });
});

test("cards keep a shipped skill by its key, and any other by its name", async () => {
  const card = await call(player, "rollTest", { actor: player.who(HERO), attribute: "dexterity", skill: "guns" });
  const shot = await shoot(player, HERO, "Pistol");
  const asked = await request([HERO]);
  expect(JSON.stringify([card, shot, asked].map((each) => each._source))).not.toMatch(/Guns|Notice/);
  expect(gm.text(card)).toMatch(/Dexterity \+ Guns.*Guns \+4/);
  expect(gm.text(shot)).toContain("Guns +4");
  expect(gm.text(asked)).toContain("Perception + Notice");

  await act(player, () => player.who(HERO).items.getName("Guns").update({ name: "Irons" }));
  await call(player, "rollTest", { actor: player.who(HERO), attribute: "dexterity", skill: "guns" });
  expect(gm.text(lastCard(gm))).toMatch(/Dexterity \+ Irons.*Irons \+4/);
});
