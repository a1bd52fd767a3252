import { settle } from "../harness/index.ts";
import { describe, expect, it } from "vitest";
import {
  HEAVY,
  HERO,
  act,
  call,
  lastCard,
  life,
  log,
  openTable,
  party,
  problem,
  shoot,
  state,
  texts,
  wield,
} from "./helpers.ts";

const SHIP = "Second Helping";
const CUTTER = "Final Notice";
const bar = (client) => client.run(() => document.querySelector(".unisystem-bar"));
const chips = (client, card) => texts(client.card(card), ".chip");
const summary = (client, card) => texts(client.card(card), ".summary");
const NOTICE = { attributes: ["perception"], skillKey: "notice", skill: "Notice" };
const notices = (client, name) =>
  call(client, "rollTest", { actor: client.who(name), attribute: "perception", skill: "notice" });

function request(gm, names, more, rivals) {
  const asked = { ...NOTICE, need: 0, modifier: 0, blind: false, opposed: false, ...more };
  const actors = (list) => list.map((name) => gm.who(name));
  const { requestRoll } = gm.load("features/requests/requests");
  return act(gm, () => requestRoll(asked, actors(names), rivals && { ...NOTICE, actors: actors(rivals) }));
}

/** The crew's ship, and a thug's cutter 300 yards off, on an empty floor. */
async function chase() {
  const table = await openTable();
  const { gm } = table;
  const [entry, scene, { uuid }] = [await gm.entry(`vehicles:${CUTTER}`), gm.token(HERO).parent, gm.who("Thug 1")];
  await act(gm, async () => {
    const cutter = await Actor.create(game.actors.fromCompendium(entry));
    await cutter.update({ system: { crew: [uuid], pilot: uuid } });
    await scene.deleteEmbeddedDocuments(
      "Wall",
      scene.walls.contents.map(({ id }) => id),
    );
    await scene.createEmbeddedDocuments("Token", [
      { name: SHIP, actorId: gm.who(SHIP).id, actorLink: true, x: 0, y: 0 },
      { name: CUTTER, actorId: cutter.id, actorLink: true, x: 30_000, y: 0 },
    ]);
  });
  return table;
}

describe("a request", () => {
  it("has a title and a roll for each side, and a matching roll from a sheet answers it once", async () => {
    const { gm, player } = await openTable();
    await gm.click(await party(gm), "Ask for a roll");
    const form = { Title: "<b>Bluff</b>", Attribute: "Willpower", Plus: "Influence", Against: "Thug 1" };
    for (const [label, value] of Object.entries(form)) await gm.fill(gm.dialog, label, value);
    await gm.click(gm.dialog, "Ask");
    const card = gm.lastMessage;
    expect(texts(player.card(card), ".card-head b, .quiet")).toEqual([
      "<b>Bluff</b>",
      "Willpower + Influence",
      "Perception + Notice",
    ]);
    expect((await notices(player, HERO)).system.card).toBe("");
    player.dice(10);
    await call(player, "rollTest", { actor: player.who(HERO), attribute: "willpower", skill: "influence" });
    expect(texts(lastCard(gm), ".card-head b")).toEqual(["<b>Bluff</b>"]);
    gm.dice(1);
    await notices(gm, "Thug 1");
    expect(summary(player, card)).toEqual([`${HERO} wins.`]);
    expect((await notices(gm, "Thug 1")).system.card).toBe("");
  });

  it("keeps a sheet's answer blind, and gives it the GM's modifier and grade", async () => {
    const { gm, player } = await openTable();
    const card = await request(gm, [HERO], { blind: true, modifier: -3, need: 2 });
    const { blind, rolls } = await notices(player, HERO);
    expect([blind, rolls[0].need, chips(player, card)]).toEqual([true, 2, ["Rolled"]]);
    expect(texts(lastCard(gm), ".terms")[0]).toContain("Modifier −3");
  });

  it.each([
    ["is taken off", (gm, card) => gm.click(card, `Take ${HEAVY} off this request`)],
    ["is deleted", (gm) => act(gm, () => gm.who(HEAVY).delete())],
    ["is dead", (gm) => act(gm, () => gm.who(HEAVY).toggleStatusEffect("dead"))],
  ])("finishes when the other side %s", async (_, leave) => {
    const { gm, player } = await openTable();
    const card = await request(gm, [HERO], { attributes: ["strength"], skillKey: "", skill: "" }, [HEAVY]);
    await act(player, () => player.select(HERO));
    await player.click(bar(player), "Roll: Strength");
    expect(summary(player, card)).toEqual([]);
    await leave(gm, card);
    expect(summary(player, card)).toEqual([`${HERO} wins.`]);
  });

  it("lets a player decline, and has no winner below the demanded grade", async () => {
    const { gm, player } = await openTable();
    const card = await request(gm, [HERO, HEAVY], { opposed: true, need: 5 });
    await player.click(card, `Decline for ${HERO}`);
    expect((await notices(player, HERO)).system.card).toBe("");
    gm.dice(7);
    await notices(gm, HEAVY);
    expect([chips(player, card)[0], summary(player, card)[0]]).toEqual([
      "Dropped out",
      expect.stringContaining("Nobody wins"),
    ]);
  });

  it("does not tell of a hidden rival, or of their leaving", async () => {
    const { gm, player } = await openTable();
    await act(gm, () => gm.token("Thug 1").update({ hidden: true }));
    const card = await request(gm, [HERO], { attributes: ["dexterity"], skillKey: "crime", skill: "Crime" }, [
      "Thug 1",
    ]);
    await gm.click(card, "Take Thug 1 off this request");
    expect(player.text(log(player))).not.toMatch(/Thug 1|Someone|drops out|Perception \+ Notice/);
  });

  it("carries a link's label to the request and to the roll", async () => {
    const { gm, player } = await openTable();
    const link = await act(gm, () => ChatMessage.create({ content: "[[/test int computers]]{Crack the lock}" }));
    for (const client of [player, gm]) {
      await act(client, () => client.card(link).querySelector("[data-test]").click());
      expect(texts(lastCard(player), ".card-head b, .card-head small")).toEqual([
        "Crack the lock",
        "Intelligence + Computers",
      ]);
    }
  });

  it("as 0.1.0 stored it is still read and answered", async () => {
    const { gm, player } = await openTable();
    const system = {
      ...NOTICE,
      need: 0,
      modifier: 0,
      blind: false,
      opposed: false,
      asked: [{ uuid: gm.who(HERO).uuid, name: HERO }],
    };
    const card = await act(gm, () => ChatMessage.create({ type: "request", system }));
    player.dice(10);
    await notices(player, HERO);
    expect(texts(player.card(card), ".card-head b, .summary")).toEqual(["Perception + Notice", "Passed: 1 of 1."]);
  });

  it("sets ship against ship, each rolled by its pilot", async () => {
    const { gm, player } = await chase();
    const card = await request(gm, [SHIP], {}, [CUTTER]);
    await act(player, () => player.select(SHIP));
    player.dice(5);
    await player.click(bar(player), "Pilot");
    expect(player.text(player.dialog)).toContain("answers the GM's request: Piloting");
    await player.click(player.dialog, "Roll");
    expect(texts(lastCard(gm), ".card-head small, .total")).toEqual([SHIP, "11"]);
    gm.dice(10);
    await gm.click(card, "Roll");
    expect(summary(player, card)).toEqual([`${CUTTER} wins.`]);
  });
});

describe("a ship", () => {
  it("is fired on from the other's token, evades from the card, and buys its way out with its own Drama", async () => {
    const { gm, player } = await chase();
    gm.dice(10);
    const card = await shoot(gm, CUTTER, "Deck Cannon", { targets: [SHIP] });
    expect([card.system.tokenUuid, card.system.targets[0].sighting]).toMatchObject([
      gm.token(CUTTER).uuid,
      { yards: 300, range: "medium" },
    ]);
    expect(texts(player.card(card), ".card-head small")[0]).toContain(CUTTER);
    player.dice(2);
    await player.click(card, "Evade");
    expect(chips(gm, card)).toEqual(["Evade 8", "Hit"]);
    expect(texts(gm.card(card), ".legend li")[0]).toBe("3 Armour");
    const evasion = player.lastMessage;
    await player.click(card, /Evade: Ship's Drama/);
    expect(chips(gm, card)[0]).toBe("Evade 18");
    expect([gm.buttons(card).includes("Apply"), life(gm, SHIP)]).toEqual([false, 200]);
    expect([state(gm, SHIP).drama.value, state(gm, HERO).drama.value]).toEqual([4, 10]);
    expect(player.buttons(evasion).join()).not.toContain("+10");
    // As if the player had never owned the ship: its Drama no longer counts, and the pilot's own roll does.
    await gm.permit(SHIP, player, "OBSERVER");
    await gm.update(SHIP, { "system.formerOwners": [] });
    await (await gm.load("features/vehicles/crew")).disembark(gm.who(SHIP), gm.who(HERO).uuid);
    await settle();
    expect(chips(gm, card)[0]).toBe("Evade 8");
  });

  it("pays for one Heroic Feat in the dialog, and nothing is spent on asking for two", async () => {
    const { gm } = await chase();
    await gm.give(SHIP, "ship-weapons:Deck Cannon");
    await wield(gm, SHIP, "Deck Cannon");
    await gm.fill(gm.dialog, /paid by Second Helping/, true);
    await gm.fill(gm.dialog, /for 1 Drama Point/, true);
    await gm.click(gm.dialog, "Roll");
    expect([problem(gm) !== "", state(gm, SHIP).drama.value]).toEqual([true, 5]);
    await gm.fill(gm.dialog, /for 1 Drama Point/, false);
    await gm.click(gm.dialog, "Roll");
    expect(texts(lastCard(gm), ".terms")[0]).toContain("Heroic Feat +10");
    expect([state(gm, SHIP).drama.value, state(gm, HEAVY).drama.value]).toEqual([4, 10]);
  });

  it.each([
    [SHIP, "Evade"],
    [HERO, "Dodge"],
  ])("%s finds a volley's hit from the token bar with %s", async (name, defence) => {
    const { gm, player } = await chase();
    await act(gm, () => gm.select(CUTTER, "Thug 2"));
    await act(gm, () => gm.target(name));
    gm.dice(10);
    await gm.click(bar(gm), "Attack with selected");
    const volley = gm.lastMessage;
    expect(volley.type).toBe("volley");
    await act(player, () => player.select(name));
    player.dice(10);
    await player.click(bar(player), defence);
    expect(texts(gm.card(volley), ".brief .chip").filter((chip) => chip.startsWith(`${defence} `))).toHaveLength(1);
  });

  it("counts no evasion by someone who is neither aboard nor its owner", async () => {
    const { gm, player } = await chase();
    gm.dice(10);
    const card = await shoot(gm, HEAVY, "shotgun", { targets: [CUTTER], range: "short" });
    const roll = await notices(player, HERO);
    const system = { ...roll.system._source, purpose: "evade", card: card.id, vehicle: gm.who(CUTTER).uuid };
    await act(player, () => ChatMessage.create({ type: "test", system, rolls: roll.rolls }));
    expect(chips(gm, card)).toEqual(["Hit"]);
  });

  it("is repaired by whoever has the mechanic's station", async () => {
    const { gm } = await openTable();
    await gm.update(SHIP, { "system.life.value": 100 });
    const sheet = await gm.sheet(SHIP);
    for (const name of [HERO, HEAVY]) {
      await gm.fill(sheet, "Mechanic", name);
      await gm.click(sheet, "Repair", { shift: true });
      expect(gm.lastMessage.system).toMatchObject({
        actor: gm.who(name).uuid,
        kind: "repair",
        patients: [gm.who(SHIP).uuid],
      });
    }
  });

  it("weighs its manifest against its hold, and keeps its figures behind Edit", async () => {
    const { gm } = await openTable({ chat: false });
    const crates = { name: "Feed", type: "gear", system: { weight: 250, quantity: 12 } };
    await act(gm, () => gm.who(SHIP).createEmbeddedDocuments("Item", [crates]));
    const sheet = await gm.sheet(SHIP);
    expect([texts(sheet, ".hold"), sheet.querySelector("[name='system.ship.size']")]).toEqual([
      ["30 of 30 units"],
      null,
    ]);
    await gm.click(sheet, "Edit", { nth: 0 });
    await gm.fill(sheet, "Size", "2");
    expect(texts(sheet, ".hold > *").join(" ")).toContain("Overloaded 30 of 20 units");
  });
});
