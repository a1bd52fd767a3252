import { describe, expect, it } from "vitest";
import {
  GIANT,
  GODDESS,
  HEAVY,
  HERO,
  act,
  call,
  hurt,
  life,
  notice,
  openTable,
  problem,
  rounds,
  shoot,
  state,
  wield,
} from "./helpers.ts";

const [THUG, OTHER, RIFLE] = ["Thug 1", "Thug 2", "Assault Rifle"];
const sceneOf = (client) => client.token(THUG).parent;
const put = (gm, name, x, y) => act(gm, () => gm.token(name).update({ x: x * 100, y: y * 100 }));
const keys = (client, name) => state(client, name).effects.map(({ key }) => key);
const terms = (card) => card.rolls[0].labelledTerms.map(({ key, value }) => `${key} ${value}`);

async function barOf(client, name) {
  await act(client, () => client.select(name));
  return client.run(() => document.querySelector("#unisystem-bar"));
}

/** An empty floor, with the hero 3 yards from one thug and 4 from the other. */
async function floor() {
  const table = await openTable();
  const { gm } = table;
  await gm.set("autoTests", false);
  await gm.set("autoApply", false);
  const ids = sceneOf(gm).walls.contents.map(({ id }) => id);
  await act(gm, () => sceneOf(gm).deleteEmbeddedDocuments("Wall", ids));
  for (const [name, ...spot] of [
    [HERO, 0, 0],
    [HEAVY, 1, 3],
    [THUG, 0, 3],
    [OTHER, 4, 0],
  ])
    await put(gm, name, ...spot);
  return table;
}

async function grapple(gm, holder, held) {
  await gm.give(holder, "manoeuvres:Grapple");
  gm.dice(9);
  const card = await shoot(gm, holder, "Grapple", { targets: [held], range: "short" });
  await gm.click(card, "Apply");
  return card;
}

async function struggle(client, name, face) {
  client.dice(face);
  await client.click(await barOf(client, name), "Break free");
  return client.lastMessage;
}

describe("breaking free", () => {
  it.each([
    [6, ["grappled"]],
    [7, []],
  ])("Dexterity 4 doubled must beat the 14 of Strength 4 (a %i)", async (face, left) => {
    const { gm, player } = await floor();
    await gm.update(HEAVY, { "system.attributes.strength.value": 4 });
    await grapple(gm, HEAVY, HERO);
    expect(state(player, HERO).effects[0].holder).toBe(gm.who(HEAVY).uuid);
    const before = gm.game.messages.size;
    const card = await struggle(player, HERO, face);
    expect(terms(card)).toEqual(["dexterity 4", "dexterity 4", "grip -6"]);
    expect([keys(gm, HERO), gm.game.messages.size]).toEqual([left, before + 1]);
    expect(player.buttons(await barOf(player, HERO)).includes("Break free")).toBe(left.length > 0);
  });

  it("follows a Heroic Feat, and takes the round's attack", async () => {
    const { gm, player } = await floor();
    await grapple(gm, HEAVY, HERO);
    await act(gm, async () => {
      const combat = await Combat.create({ scene: sceneOf(gm).id, active: true });
      const { id: tokenId, actorId } = gm.token(HERO);
      await combat.createEmbeddedDocuments("Combatant", [{ tokenId, actorId, sceneId: sceneOf(gm).id, initiative: 5 }]);
      await combat.startCombat();
    });
    await struggle(player, HERO, 2);
    const card = await struggle(player, HERO, 2);
    expect(terms(card)).toContain("furtherAttack -2");
    expect([keys(gm, HERO), state(gm, HERO).made.attacks]).toEqual([["grappled"], 2]);
    await call(player, "spendDrama", { use: "heroicFeat", message: card.id });
    expect(keys(gm, HERO)).toEqual([]);
  });

  it("needs a plain success against a hold that was set by hand", async () => {
    const { gm, player } = await floor();
    await act(gm, () => gm.who(HERO).toggleStatusEffect("unisystem-grappled"));
    expect(terms(await struggle(player, HERO, 2))).toEqual(["dexterity 4", "dexterity 4"]);
    expect([keys(gm, HERO), [...gm.who(HERO).statuses]]).toEqual([[], []]);
  });
});

it.each([
  ["falls", THUG, (gm) => act(gm, () => gm.who(THUG).toggleStatusEffect("dead"))],
  ["is deleted", THUG, (gm) => act(gm, () => gm.token(THUG).delete())],
  ["is linked, and leaves the scene", HEAVY, (gm) => act(gm, () => gm.token(HEAVY).delete())],
])("a hold ends when its holder %s, and another's goes on", async (_how, holder, lose) => {
  const { gm } = await floor();
  await grapple(gm, holder, HERO);
  await grapple(gm, OTHER, HERO);
  await hurt(gm, holder, 1);
  expect(keys(gm, HERO)).toEqual(["grappled", "grappled"]);
  await lose(gm);
  expect(state(gm, HERO).effects.map((effect) => effect.holder)).toEqual([gm.who(OTHER).uuid]);
});

describe("a holder's fall", () => {
  async function felled() {
    const table = await floor();
    const { gm } = table;
    await gm.update(THUG, { "system.drama.value": 1 });
    await grapple(gm, THUG, HERO);
    const card = await hurt(gm, THUG, life(gm, THUG) + 5);
    gm.dice(2);
    await gm.click(card, "Consciousness test");
    expect(keys(gm, HERO)).toEqual([]);
    return { ...table, card };
  }

  it("gives the hold back when it is undone, even after a reload", async () => {
    const { gm, card } = await felled();
    await gm.reload();
    await gm.click(card, "Undo");
    expect(state(gm, HERO).effects).toMatchObject([{ key: "grappled", holder: gm.who(THUG).uuid }]);
    await struggle(gm, HERO, 9);
    await hurt(gm, THUG, 1);
    expect(keys(gm, HERO)).toEqual([]);
  });

  it("gives it back when a Heroic Feat passes the test", async () => {
    const { gm, card } = await felled();
    await gm.click(card, /Consciousness test: Heroic Feat/);
    expect(keys(gm, HERO)).toEqual(["grappled"]);
  });

  it("has still ended the hold when they are healed and get up", async () => {
    const { gm } = await felled();
    await gm.update(THUG, { "system.life.value": 20 });
    expect([gm.who(THUG).statuses.has("unconscious"), keys(gm, HERO)]).toEqual([false, []]);
  });

  it("leaves only Drama on their token bar", async () => {
    const { gm } = await felled();
    expect(gm.buttons(await barOf(gm, THUG))).toEqual([THUG, "I Think I'm Ok", "Righteous Fury", "Plot Twist"]);
  });
});

describe("suppressing fire", () => {
  const suppress = (client, targets, more) => shoot(client, HERO, RIFLE, { mode: "suppress", targets, ...more });

  it("spends one burst, hurts nobody, and pins whoever fails Willpower alone", async () => {
    const { gm, player } = await floor();
    await gm.give(HERO, `guns:${RIFLE}`);
    await gm.set("autoTests", true);
    const drama = state(gm, HERO).drama.value;
    const card = await suppress(player, [THUG, OTHER], { heroicFeat: true });
    expect(gm.text(card)).toMatch(/Suppressing fire.*Under fire.*Unless resisted: Pinned/);
    expect(player.text(card)).toContain("Under fire");
    expect(player.text(card)).not.toMatch(/Hit|Pinned/);
    for (const [row, face] of [
      [THUG, 2],
      [OTHER, 9],
    ]) {
      gm.dice(face);
      await gm.click(card, "Apply", { row });
    }
    expect(gm.lastMessage.system.attributes).toEqual(["willpower"]);
    expect([keys(gm, THUG), keys(gm, OTHER)]).toEqual([["pinned"], []]);
    expect([rounds(gm, HERO, RIFLE), life(gm, THUG), state(gm, HERO).drama.value]).toEqual([50, 26, drama]);
  });

  it("offers the test on its card, to the target's owner alone, until it is rolled", async () => {
    const { gm, player, player2 } = await floor();
    await gm.give(THUG, `guns:${RIFLE}`);
    await gm.permit(HERO, player2, "OBSERVER");
    const card = await shoot(gm, THUG, RIFLE, { mode: "suppress", targets: [HERO] });
    await player.click(card, "Apply");
    const offered = () => [gm, player, player2].map((client) => client.buttons(card).includes("Resist: Pinned"));
    expect(offered()).toEqual([true, true, false]);
    player.dice(9);
    await player.click(card, "Resist: Pinned");
    expect([keys(gm, HERO), offered()]).toEqual([[], [false, false, false]]);
  });

  it("is in the dialog of a gun that fires bursts, and of no other", async () => {
    const { gm, player } = await floor();
    await gm.give(HERO, `guns:${RIFLE}`);
    await wield(player, HERO, RIFLE);
    await player.fill(player.dialog, /^Suppressing fire/, true);
    expect(problem(player)).toBe("Suppressing fire needs from 1 to 5 targets.");
    await act(player, () => player.target(THUG, OTHER));
    await player.click(player.dialog, "Roll");
    expect(player.lastMessage.system).toMatchObject({ mode: "suppress", shots: [10], targets: [{}, {}] });
    await wield(player, HERO, "Pistol");
    expect(player.text(player.dialog)).not.toContain("Suppressing");
  });

  it("refuses bad input, and spends nothing", async () => {
    const { gm, player } = await floor();
    await gm.give(HERO, `guns:${RIFLE}`);
    const before = gm.game.messages.size;
    const refusal = async (attempt) => (await attempt) ?? notice(player);
    const six = [THUG, OTHER, "Thug 3", HEAVY, GODDESS, GIANT];
    expect(await refusal(suppress(player, six))).toBe("Suppressing fire needs from 1 to 5 targets.");
    expect(await refusal(suppress(player, [THUG], { weapon: "Pistol" }))).toBe("This weapon cannot fire that way.");
    await act(gm, () => sceneOf(gm).createEmbeddedDocuments("Wall", [{ c: [300, -500, 300, 200] }]));
    expect(await refusal(suppress(player, [THUG, OTHER]))).toMatch(/^No line of fire/);
    expect(rounds(gm, HERO, RIFLE)).toBe(60);
    await act(gm, () => gm.who(HERO).items.getName(RIFLE).update({ "system.rounds.value": 9 }));
    expect(await refusal(suppress(player, [THUG]))).toBe("Not enough rounds: that takes 10, and the gun holds 9.");
    expect([rounds(gm, HERO, RIFLE), gm.game.messages.size]).toEqual([9, before]);
  });
});

describe("someone held as cover", () => {
  async function hostage() {
    const table = await floor();
    const { gm, player } = table;
    await grapple(gm, THUG, HEAVY);
    await gm.click(await barOf(gm, THUG), "Use as cover");
    player.dice(5);
    const bare = (await shoot(player, HERO, "Pistol")).rolls[0].total;
    const fire = (total) => shoot(player, HERO, "Pistol", { targets: [THUG], modifier: total - bare });
    const rows = (card) => gm.load("features/attack").rowsOf(gm.load("chat/parts").attackOn(gm.message(card)));
    const hit = (card) => rows(card).flatMap(({ name, shots }) => (shots.some(({ hits }) => hits > 0) ? name : []));
    return { ...table, fire, hit };
  }

  it("is heavy cover, and takes the shots that miss only because of it", async () => {
    const { gm, player, fire, hit } = await hostage();
    const cards = [await fire(8), await fire(9), await fire(12), await fire(13)];
    expect(cards.map(hit)).toEqual([[], [HEAVY], [HEAVY], [THUG]]);
    expect(gm.text(cards[3])).not.toContain(HEAVY);
    await call(player, "spendDrama", { use: "heroicFeat", message: cards[2].id });
    expect(hit(cards[2])).toEqual([THUG]);
    const before = life(gm, HEAVY);
    await gm.click(cards[1], "Apply", { row: HEAVY });
    expect(life(gm, HEAVY)).toBeLessThan(before);
  });

  it("takes none that the holder's other cover would have stopped", async () => {
    const { gm, fire, hit } = await hostage();
    await act(gm, () => gm.who(THUG).toggleStatusEffect("unisystem-cover"));
    expect([hit(await fire(10)), hit(await fire(11))]).toEqual([[], [HEAVY]]);
  });

  it.each([
    ["it is switched off", async (gm) => gm.click(await barOf(gm, THUG), "Use as cover")],
    ["they break free", (gm) => struggle(gm, HEAVY, 9)],
  ])("is no cover once %s", async (_how, end) => {
    const { gm, fire, hit } = await hostage();
    await end(gm);
    expect(hit(await fire(9))).toEqual([THUG]);
  });
});
