// Worked cases of who acts, and of who is told.
import { beforeEach, describe, expect, it } from "vitest";
import { GIANT, HEAVY, HERO, WELL, act, call, hurt, life, notice, openTable, party } from "../play/helpers.ts";
import { rollMode, rounds, shoot, state, statuses, tab, texts } from "../play/helpers.ts";

const THUGS = ["Thug 1", "Thug 2", "Thug 3"];
const REFUSAL = "Each token of Thug is someone of its own. Choose a token.";
const REQUEST = { attributes: ["perception"], skillKey: "", skill: "", need: 0, modifier: 0 };

let gm, player, player2, writes;
beforeEach(async () => ({ gm, player, player2, writes } = await openTable()));

const sender = (client, message = client.lastMessage) => texts(client.card(message), ".message-sender")[0];
const alter = (name, changes) => act(gm, () => gm.token(name).update(changes));
const seenBy = (message) => [gm, player, player2].map((client) => client.page().includes(message.id));
const ticked = () =>
  [...gm.dialog.querySelectorAll("[name^=actor-]:checked")].map((box) => box.labels[0].textContent.trim());

function request(actors, more) {
  const { requestRoll } = gm.load("features/requests");
  return act(gm, () => requestRoll({ ...REQUEST, blind: false, opposed: false, ...more }, actors));
}

/** A linked token of the giant. */
function placeGiant(name, more) {
  const data = { name, actorId: gm.who(GIANT).id, actorLink: true, ...more };
  return act(gm, async () => (await gm.token(HERO).parent.createEmbeddedDocuments("Token", [data]))[0]);
}

describe("from a template's sheet", () => {
  const gun = () =>
    gm
      .who("Thug")
      .itemsOf("weapon")
      .find(({ system }) => system.rounds.max > 0).name;
  const fire = async () => gm.click(await gm.sheet("Thug"), new RegExp(`^${gun()} `), { shift: true });
  const spent = () => THUGS.map((name) => rounds(gm, "Thug", gun()) - rounds(gm, name, gun()));
  const aiming = () => [...THUGS, "Thug"].map((name) => state(gm, name).aiming);

  it("a shot takes a round from the selected token alone", async () => {
    gm.select("Thug 2");
    await fire();
    expect([spent(), sender(player)]).toEqual([[0, 1, 0], "Thug 2"]);
  });

  it("Aim asks which token, and aims that one", async () => {
    await tab(gm, "Thug", /^Aim/);
    await gm.fill(gm.dialog, "Name", "Thug 3");
    await gm.click(gm.dialog, "Confirm");
    expect(aiming()).toEqual([false, false, true, false]);
  });

  it("its only token acts without being asked", async () => {
    for (const name of THUGS.slice(1)) await act(gm, () => gm.token(name).delete());
    await tab(gm, "Thug", /^Aim/);
    expect(["Thug 1", "Thug"].map((name) => state(gm, name).aiming)).toEqual([true, false]);
  });

  it("Initiative goes to the selected token's place in the tracker", async () => {
    const combatants = THUGS.map((name) => gm.token(name)).map(({ id, actorId, parent }) => ({
      tokenId: id,
      actorId,
      sceneId: parent.id,
    }));
    const combat = await act(gm, () => Combat.create({ combatants }));
    gm.select("Thug 2");
    await gm.click(await gm.sheet("Thug"), /^Initiative/, { shift: true });
    expect(combat.combatants.filter(({ initiative }) => initiative !== null).map(({ name }) => name)).toEqual([
      "Thug 2",
    ]);
  });

  it("a dead token does not shoot", async () => {
    await act(gm, () => gm.who("Thug 2").toggleStatusEffect("dead", { active: true }));
    gm.select("Thug 2");
    await fire();
    expect([spent(), notice(gm)]).toEqual([[0, 0, 0], expect.stringMatching(/Thug 2 is dead/)]);
  });

  it.each([
    [{ hidden: true }, "Someone"],
    [{ name: "Old Pedlar" }, "Old Pedlar"],
  ])("with its tokens %j, the players read of %s", async (changes, name) => {
    gm.select("Thug 2");
    for (const thug of THUGS) await alter(thug, changes);
    const sheet = await tab(gm, "Thug", /^Aim/);
    expect(player.text(player.lastMessage)).toContain(`${name} takes aim.`);
    await gm.click(sheet, "Gear");
    const show = () => sheet.querySelector("[data-command=showItem]");
    // A sheet remembers which rows are open.
    if (!show()) await act(gm, () => sheet.querySelector("[data-command=unfold]").click());
    await act(gm, () => show().click());
    expect([player.lastMessage.type, sender(player)]).toEqual(["item", name]);
    expect(player.page()).not.toContain("Thug");
  });

  it("a Place of Power is tapped through one token", async () => {
    await act(gm, async () => {
      for (const token of gm.load("platform/world").placedTokens(gm.who(WELL))) await token.delete();
      const well = await gm.who(WELL).update({ "prototypeToken.actorLink": false });
      const tokens = ["North Well", "South Well"].map((name) => ({ name, actorId: well.id, actorLink: false }));
      await gm.token(HERO).parent.createEmbeddedDocuments("Token", tokens);
    });
    gm.select("South Well");
    await tab(gm, WELL, /^Tap/);
    await gm.fill(gm.dialog, "Essence to draw", 3);
    await gm.click(gm.dialog, "Confirm");
    expect(["North Well", "South Well", WELL].map((name) => state(gm, name).drawn)).toEqual([0, 3, 0]);
  });
});

describe("a template never acts", () => {
  const macro = (name, options) => (thug) => gm.api[name]({ actor: thug, ...options });
  const command = (path, name, given) => (thug) =>
    gm.load("platform/text").attempt(() => gm.load(`features/${path}`)[name](...given(thug)));
  const ship = () => gm.game.actors.find((actor) => actor.isVehicle());

  it.each(
    Object.entries({
      "in a macro's test": macro("rollTest", { attribute: "strength" }),
      "in a hotbar's attack": macro("attack", { weapon: "punch", dialog: true }),
      "in a Plot Twist": macro("spendDrama", { use: "plotTwist", text: "A rope" }),
      "in Fury": macro("spendDrama", { use: "righteousFury" }),
      "in a rest": (thug) => gm.api.rest({ targets: [thug] }),
      "in a request": command("requests", "requestRoll", (thug) => [REQUEST, [thug]]),
      "in a crew": command("vehicles", "board", (thug) => [ship(), thug]),
      "in the party": command("party", "joinParty", (thug) => [thug]),
      "in a gift": command("goods/handover", "handOver", (thug) => [thug, gm.who(HERO), { amount: 1 }]),
    }),
  )("%s", async (_, attempt) => {
    const sent = writes.length;
    await act(gm, () => attempt(gm.who("Thug")));
    expect([notice(gm), writes.length]).toEqual([REFUSAL, sent]);
  });

  it("through a link, as a player's own character", async () => {
    await gm.permit("Thug", player, "OWNER");
    await act(gm, () => game.users.get(player.id).update({ character: gm.who("Thug").id }));
    const card = await act(gm, () => ChatMessage.create({ content: "[[/test per]]" }));
    await player.click(card, "Perception");
    expect([notice(player), player.lastMessage.id]).toEqual([REFUSAL, card.id]);
  });

  it("in the tracker, where it would regenerate", async () => {
    await gm.set("ruleset", "classic");
    await gm.give("Thug", "creature-traits:Regeneration");
    await gm.update("Thug", { "system.life.value": 5 });
    const { id, actorId, parent } = gm.token("Thug 1");
    const combatants = [
      { actorId, initiative: 9 },
      { actorId, tokenId: id, sceneId: parent.id, initiative: 1 },
    ];
    const combat = await act(gm, () => Combat.create({ combatants }));
    await act(gm, () => combat.startCombat());
    await act(gm, () => combat.nextTurn());
    expect(THUGS.map((name) => life(gm, name))).toEqual([6, 5, 5]);
  });

  it("but a macro that names it uses its selected token", async () => {
    gm.select("Thug 3");
    await call(gm, "rollTest", { actor: gm.who("Thug"), attribute: "strength" });
    expect(sender(player)).toBe("Thug 3");
  });
});

describe("a reply speaks as the token that its card named", () => {
  it("while the GM views another scene", async () => {
    await placeGiant("Old Quarryman");
    player.dice(9);
    const card = await shoot(player, HERO, "Pistol", { targets: ["Old Quarryman"] });
    const tokens = [{ name: GIANT, actorId: gm.who(GIANT).id, actorLink: true }];
    await act(gm, async () => (await Scene.create({ name: "Quarry", tokens })).view());
    await gm.click(card, /^Dodge/);
    expect([sender(player), player.lastMessage.system.purpose]).toEqual(["Old Quarryman", "dodge"]);
    expect(player.page()).not.toContain("Korrundar");
  });

  it("while another token of the same actor is selected", async () => {
    await placeGiant("Old Quarryman");
    await placeGiant("Landslide");
    gm.select("Old Quarryman");
    const card = await request([gm.who(GIANT)]);
    gm.select("Landslide");
    await gm.click(card, "Roll");
    await gm.click(card, /Heroic Feat/);
    expect(gm.game.messages.contents.slice(-2).map((each) => sender(player, each))).toEqual(
      Array(2).fill("Old Quarryman"),
    );
    expect(player.page()).not.toContain("Landslide");
  });

  it("and a request lists nobody whose hidden token was asked", async () => {
    await placeGiant("Old Quarryman");
    await placeGiant("Landslide", { hidden: true });
    gm.select("Landslide");
    const card = await request([gm.who(HERO), gm.who(GIANT)]);
    expect(texts(player.card(card), ".target .label")).toEqual([HERO]);
  });

  it("and a pilot's roll names the token that its dialog was opened for", async () => {
    const { id } = gm.who("Second Helping");
    for (const name of ["Barge", "Decoy"]) await placeGiant(name, { actorId: id });
    gm.select("Barge");
    void gm.load("features/vehicles").pilotVehicle(gm.who("Barge"), false);
    await act(gm, () => gm.select("Decoy"));
    await gm.click(gm.dialog, "Roll");
    expect(gm.text(gm.lastMessage)).toContain("Barge");
  });

  it("and a test from a macro speaks as the token that it was given", async () => {
    await placeGiant("Old Quarryman");
    const actor = await placeGiant("Landslide");
    await call(gm, "rollTest", { actor, attribute: "strength" });
    expect(sender(player)).toBe("Landslide");
  });
});

describe("with a thug selected, the party is who", () => {
  beforeEach(() => gm.select("Thug 1"));

  it.each(["Pay the crew", "Rest"])("%s ticks", async (label) => {
    await gm.click(await party(gm), label);
    expect(ticked()).toEqual([HERO]);
  });

  it("a link asks", async () => {
    await gm.click(await act(gm, () => ChatMessage.create({ content: "[[/test per]]" })), "Perception");
    expect(texts(gm.card(gm.lastMessage), ".target .label")).toEqual([HERO]);
  });
});

it("two of one name in a list say which scene", async () => {
  const tokens = [{ name: "Thug 1", actorId: gm.who("Thug").id, actorLink: false }];
  await act(gm, () => Scene.create({ name: "Road", tokens }));
  await tab(gm, "Thug", /^Aim/);
  const here = gm.token(HERO).parent.name;
  expect(texts(gm.dialog, "option")).toEqual([`Thug 1 (${here})`, "Thug 2", "Thug 3", "Thug 1 (Road)"]);
});

it.each([
  ["End the combat", 0],
  ["Cancel", 1],
])("End Scene offers to end a running combat: %s leaves %i", async (answer, left) => {
  await act(gm, () => Combat.create({ round: 1, turn: 0 }));
  await gm.click(await party(gm), "End Scene");
  await gm.click(gm.dialog, answer);
  expect(gm.game.combats.filter(({ started }) => started)).toHaveLength(left);
});

describe("a request stops waiting for someone who is deleted", () => {
  it("and counts the others", async () => {
    const card = await request(THUGS.slice(0, 2).map((name) => gm.who(name)));
    gm.dice(9);
    await gm.click(card, "Roll", { row: "Thug 1" });
    expect(gm.text(card)).not.toContain("of 1");
    await act(gm, () => gm.token("Thug 2").delete());
    for (const client of [gm, player]) expect(client.text(card)).toContain("1 of 1");
  });

  it("and says so when nobody is left", async () => {
    const card = await request([gm.who(HERO)]);
    await act(gm, () => gm.who(HERO).delete());
    for (const client of [gm, player]) expect(client.text(card)).toContain("Nobody rolled.");
  });
});

describe("who is told", () => {
  it("a treatment under Self roll can be applied", async () => {
    await gm.permit(HEAVY, player2, "OWNER");
    await hurt(gm, HEAVY, 20, { ignoreArmour: true });
    await rollMode(player, "self");
    player.target(HEAVY);
    player.dice(9);
    await tab(player, HERO, "Treat");
    await player.click(player.dialog, "Roll");
    await player2.click(player.lastMessage, "Apply");
    expect(life(gm, HEAVY)).toBe(35);
  });

  it("after a blind hit, she sees her survival test and can spend Drama on it", async () => {
    await gm.update(HERO, { "system.life.value": -8, "system.attributes.willpower.value": 1 });
    await rollMode(gm, "blind");
    await rollMode(player, "blind");
    gm.dice(9);
    await gm.click(await shoot(gm, "Thug 1", "kick", { targets: [HERO], range: "short" }), "Apply");
    player.dice(2);
    await tab(player, HERO, /^Survival/);
    expect(statuses(gm, HERO)).toContain("dead");
    await player.click(player.lastMessage, /Heroic Feat/);
    expect([statuses(gm, HERO).includes("dead"), state(gm, HERO).drama.value]).toEqual([false, 9]);
  });

  it("an NPC's wound test leaves nothing in the players' log", async () => {
    await alter("Thug 2", { hidden: true });
    await hurt(gm, "Thug 2", 28);
    expect([gm.lastMessage.system.purpose, seenBy(gm.lastMessage)]).toEqual(["consciousness", [true, false, false]]);
    expect(player.page()).not.toContain("???");
  });

  it("the GM learns that a player lifted their own Unconscious, even under Self roll", async () => {
    await hurt(gm, HERO, 37, { ignoreArmour: true });
    player.dice(2);
    await tab(player, HERO, /^Consciousness/);
    await rollMode(player, "self");
    await act(player, () => player.who(HERO).toggleStatusEffect("unconscious", { active: false }));
    expect(gm.text(gm.lastMessage)).toContain(`lifts Unconscious from ${HERO}.`);
    expect([statuses(gm, HERO).includes("unconscious"), seenBy(gm.lastMessage)]).toEqual([false, [true, true, false]]);
  });

  it("the GM learns that a player undid a failed fear test, even under Self roll", async () => {
    await gm.set("ruleset", "classic");
    const card = await request([gm.who(HERO)], { attributes: ["willpower"], modifier: -20, fear: { essence: 1 } });
    await act(player, () =>
      player
        .load("features/requests/answering")
        .answer(player.message(card), player.who(HERO), player.load("rules/core/roll").NO_CHOICES),
    );
    expect(state(gm, HERO).essence.lost).toBe(1);
    await rollMode(player, "self");
    await player.click(card, "Undo");
    expect(gm.text(gm.lastMessage)).toContain(`takes back what a failed fear test did to ${HERO}.`);
    expect(state(gm, HERO).essence.lost).toBe(0);
  });

  it("a message that would have no reader goes to the GMs, and not to everyone", async () => {
    await rollMode(player, "self");
    const readers = { speaker: player.who("Thug 1"), exception: "observers" };
    const note = await act(player, () => player.load("chat/post").announce("aim", readers.speaker, readers));
    expect([note.whisper, seenBy(note)]).toEqual([[gm.id], [true, true, false]]);
  });

  it("a private answer that every user may read is still kept from whoever joins later", async () => {
    await gm.permit(HERO, player2, "OWNER");
    await rollMode(gm, "gm");
    await player.click(await request([gm.who(HERO)]), "Roll");
    await player.click(player.dialog, "Roll");
    expect([gm.lastMessage.type, gm.lastMessage.whisper.length]).toEqual(["test", 3]);
  });

  it("the wound test of someone whom every player observes is public", async () => {
    await gm.permit(HERO, player2, "OBSERVER");
    await hurt(gm, HERO, 37, { ignoreArmour: true });
    await tab(player, HERO, /^Consciousness/);
    expect([gm.lastMessage.system.purpose, gm.lastMessage.whisper]).toEqual(["consciousness", []]);
  });
});

it("a player's ruling on their own actor counts for nothing", async () => {
  gm.dice(9);
  const card = await shoot(gm, "Thug 1", "kick", { targets: [HERO], range: "short" });
  const [before, about] = [gm.text(card), { card: card.id, actor: gm.who(HERO).uuid }];
  const notes = gm
    .load("models/messages")
    .GM_NOTES.map((kind) => ({ type: "note", system: { ...about, kind, amount: 0 } }));
  const flight = { type: "flight", system: { ...about, die: 1, barriers: [] } };
  const forged = await act(player, () => ChatMessage.createDocuments([...notes, flight]));
  expect(gm.load("chat/replies").repliesTo(gm.message(card))).toEqual([]);
  for (const message of forged) expect(gm.text(message)).toContain("This counts for nothing");
  expect(gm.text(card)).toBe(before);
  await gm.click(card, "Apply");
  expect(life(gm, HERO)).toBeLessThan(35);
});
