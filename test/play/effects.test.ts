import { expect, test } from "vitest";
import { HEAVY, HERO, act, call, hurt, life, notice, openTable, shoot, state, statuses } from "./helpers.ts";
import { seeded } from "../harness/random.ts";

const keys = (client, name) => client.who(name).system.effects.map(({ key }) => key);

test("a stim raises Strength and Life, crashes after ten minutes, and is clear an hour later", async () => {
  const { gm, settle } = await openTable();
  const figures = () => [
    gm.who(HERO).system.scores.strength,
    gm.who(HERO).system.life.value,
    gm.who(HERO).system.life.max,
  ];
  await gm.update(HERO, { "system.life.value": 31 });
  await gm.api.addEffect({ targets: [gm.who(HERO)], effect: "stimmed" });
  await settle();
  expect(figures()).toEqual([4, 39, 43]);
  expect([...gm.who(HERO).statuses]).toEqual(["unisystem-stimmed"]);
  const card = await gm.api.passTime({ minutes: 10 });
  await settle();
  expect([figures(), keys(gm, HERO), gm.game.time.worldTime]).toEqual([[2, 31, 35], ["crashed"], 600]);
  expect(gm.text(card)).toContain("Stimmed ends · Crashed, for 1 hour");
  await gm.click(card, "Undo");
  expect([figures(), gm.game.time.worldTime]).toEqual([[4, 39, 43], 0]);
  await gm.api.passTime({ hours: 1, minutes: 10 });
  await settle();
  expect([keys(gm, HERO), [...gm.who(HERO).statuses]]).toEqual([[], []]);
});

const THUG = "Thug 1";
const add = (client, name, effect, rest) => call(client, "addEffect", { targets: [client.who(name)], effect, ...rest });
const pass = (gm, time) => call(gm, "passTime", time);
const make = (gm, name, system) =>
  act(gm, () => Item.create({ name, type: "effect", system: { key: name.toLowerCase(), ...system } }));
const edit = (gm, name, item, system) => act(gm, () => gm.who(name).items.getName(item).update({ system }));
const step = (gm, method) => act(gm, () => gm.game.combats.contents[0][method]());
const use = (client, item) =>
  act(client, () => client.load("features/effects").useGear(client.who(HERO), client.who(HERO).items.getName(item).id));
const willpower = async (gm) => {
  gm.dice(5);
  const card = await call(gm, "rollTest", { actor: gm.who(HERO), attribute: "willpower" });
  return { total: Number(gm.card(card).querySelector(".total").textContent), text: gm.text(card) };
};

/** In this order of turns. */
function fight(gm, ...names) {
  return act(gm, async () => {
    const combatants = names.map((name, place) => {
      const { id, actorId, parent } = gm.token(name);
      return { tokenId: id, actorId, sceneId: parent.id, initiative: 20 - place };
    });
    await (await Combat.create({ active: true, combatants })).startCombat();
  });
}

async function hitHero(gm, gives, system) {
  await edit(gm, HEAVY, "Assault Rifle", { gives, ...system });
  gm.dice(5);
  const card = await shoot(gm, HEAVY, "Assault Rifle", { targets: [HERO], range: "short" });
  gm.dice(1);
  await gm.click(card, "Apply");
  return card;
}

test("a hit gives its effect, and Undo takes it back", async () => {
  const { gm } = await openTable();
  const card = await hitHero(gm, "bleeding", { base: 6 });
  expect([keys(gm, HERO), statuses(gm, HERO)]).toEqual([["bleeding"], expect.arrayContaining(["bleeding"])]);
  await gm.click(card, "Undo");
  expect([keys(gm, HERO), statuses(gm, HERO), life(gm, HERO)]).toEqual([[], [], 35]);
});

test("a hit that armour stops gives only an effect that needs no wound", async () => {
  const { gm } = await openTable();
  await make(gm, "Walled", { modifiers: [{ target: "naturalArmour", value: 500 }] });
  await add(gm, HERO, "walled");
  await edit(gm, HEAVY, "Assault Rifle", { gives: "bleeding" });
  gm.dice(5);
  const card = await shoot(gm, HEAVY, "Assault Rifle", { targets: [HERO], range: "short" });
  expect(gm.text(card, { row: HERO })).not.toContain("Bleeding");
  expect(gm.buttons(card)).not.toContain("Apply");
  await hitHero(gm, "pinned");
  expect([keys(gm, HERO), life(gm, HERO)]).toEqual([["walled", "pinned"], 35]);
});

test("an infection is resisted blind, stays off the players' pages, and ends in a warning for the GM", async () => {
  const { gm, player, player2 } = await openTable();
  await player.sheet(HERO);
  await hitHero(gm, "infected", { base: 6 });
  expect(state(gm, HERO).effects).toMatchObject([{ key: "infected", owes: "" }]);
  expect([gm.lastMessage.blind, gm.text(gm.lastMessage)]).toEqual([true, expect.stringContaining("Resist: Infected")]);
  await pass(gm, { days: 1 });
  expect(keys(gm, HERO)).toEqual(["feverish"]);
  expect(player.page()).toContain("Feverish");
  expect(gm.text(await pass(gm, { days: 2 }))).toContain("They turn.");
  for (const client of [player, player2])
    expect(client.page().match(/.{0,80}(infected|They turn).{0,40}/i)?.[0]).toBeUndefined();
});

test("Drama turns a failed test to resist", async () => {
  const { gm, player } = await openTable();
  await add(gm, HERO, "poisoned");
  player.dice(2);
  await player.click(await player.sheet(HERO), /^Resist: Poisoned/, { shift: true });
  expect(state(gm, HERO).effects).toMatchObject([{ key: "poisoned", owes: "" }]);
  await player.click(player.lastMessage, "Heroic Feat +10");
  expect([keys(gm, HERO), statuses(gm, HERO)]).toEqual([[], []]);
});

test("a fire from the token menu burns each turn, until Drama turns a failed test to put it out", async () => {
  const { gm, player } = await openTable();
  await gm.update(HERO, { "system.attributes.dexterity.value": 2 });
  await fight(gm, THUG, HERO);
  await act(gm, () => gm.who(HERO).toggleStatusEffect("burning"));
  await step(gm, "nextTurn");
  expect(life(gm, HERO)).toBe(32);
  player.dice(2);
  await player.click(await player.sheet(HERO), /^Shake off: Burning/, { shift: true });
  expect(keys(gm, HERO)).toEqual(["burning"]);
  await player.click(player.lastMessage, "Heroic Feat +10");
  expect([keys(gm, HERO), statuses(gm, HERO)]).toEqual([[], []]);
});

test("a status gives the world's copy of its effect, for as long as it stays", async () => {
  const { gm } = await openTable();
  const { total } = await willpower(gm);
  const toggle = () => act(gm, () => gm.who(HERO).toggleStatusEffect("fear"));
  await toggle();
  expect((await willpower(gm)).total).toBe(total - 2);
  await toggle();
  expect((await willpower(gm)).total).toBe(total);
  await make(gm, "Frightened", { modifiers: [{ target: "actions", value: -3 }], inMenu: true });
  await toggle();
  expect(await willpower(gm)).toEqual({ total: total - 3, text: expect.stringContaining("Frightened") });
});

test("rest heals nothing under a fever, poison ticks through it, and any healing ends bleeding", async () => {
  const { gm } = await openTable();
  const rest = () => call(gm, "rest", { targets: [gm.who(HERO)], days: 2 });
  await hurt(gm, HERO, 20);
  const start = life(gm, HERO);
  const healthy = await rest();
  const healed = life(gm, HERO) - start;
  expect(healed).toBeGreaterThan(0);
  await gm.click(healthy, "Undo");
  await add(gm, HERO, "feverish");
  await rest();
  expect([life(gm, HERO), keys(gm, HERO)]).toEqual([start, []]);
  await add(gm, HERO, "poisoned");
  await rest();
  expect(life(gm, HERO)).toBe(start - 10 + healed);
  await add(gm, HERO, "bleeding");
  const card = await call(gm, "heal", { targets: [gm.who(HERO)], amount: 1 });
  expect(keys(gm, HERO)).toEqual(["poisoned"]);
  await gm.click(card, "Undo");
  expect(keys(gm, HERO)).toEqual(["poisoned", "bleeding"]);
});

test("a calendar passes time too, and going back over it gives nothing again", async () => {
  const { gm } = await openTable();
  await add(gm, HERO, "poisoned");
  const lives = [];
  for (const days of [2, -2, 2, 1]) {
    await act(gm, () => gm.game.time.advance(days * 86_400));
    lives.push(life(gm, HERO));
  }
  expect(lives).toEqual([25, 25, 25, 20]);
});

test("a creature that regenerates 3 heals 6 in two rounds, and a turn with nothing due writes only the combat", async () => {
  const table = await openTable();
  const { gm } = table;
  await gm.set("ruleset", "classic");
  await fight(gm, HERO, THUG);
  table.writes.length = 0;
  await step(gm, "nextTurn");
  expect(table.writes).toHaveLength(1);
  await gm.update(THUG, { "system.life.lost": 10 });
  const trait = { name: "Troll Blood", type: "quality", system: { traits: { regenerates: 3 } } };
  await act(gm, () => gm.who(THUG).createEmbeddedDocuments("Item", [trait]));
  await step(gm, "nextRound");
  await step(gm, "nextRound");
  await step(gm, "nextTurn");
  expect(state(gm, THUG).life.lost).toBe(4);
});

test.each([0, 1, 2])("rewinding and replaying a combat ticks nothing twice: seed %i", async (seed) => {
  const [{ gm }, random] = [await openTable({ chat: false }), seeded(seed)];
  await fight(gm, THUG, HERO);
  await add(gm, HERO, "bleeding");
  let furthest = 0;
  for (let count = 0; count < 12; count++) {
    const combat = gm.game.combats.contents[0];
    const moves = ["nextTurn", "nextRound", ...(combat.round > 1 ? ["previousTurn", "previousRound"] : [])];
    await step(gm, moves[Math.floor(random() * moves.length)]);
    furthest = Math.max(furthest, combat.round - 1 + combat.turn);
    expect(life(gm, HERO)).toBe(35 - furthest);
  }
});

test("Fury ends with its fight, and a blessing outlasts a deleted combat by the time that it had left", async () => {
  const { gm } = await openTable();
  await fight(gm, HERO, THUG);
  await call(gm, "spendDrama", { actor: gm.who(HERO), use: "righteousFury" });
  await add(gm, HERO, "blessed");
  await step(gm, "nextRound");
  expect(keys(gm, HERO)).toEqual(["fury", "blessed"]);
  await step(gm, "delete");
  expect(keys(gm, HERO)).toEqual(["blessed"]);
  await act(gm, () => gm.game.time.advance(10));
  expect(keys(gm, HERO)).toEqual([]);
});

test("an effect whose giver is deleted ends on its bearer's turn", async () => {
  const { gm } = await openTable();
  await fight(gm, HEAVY, HERO, THUG);
  await hitHero(gm, "pinned", { base: 6 });
  await act(gm, () => gm.game.combats.contents[0].turns[0].delete());
  await act(gm, () => gm.who(HEAVY).delete());
  expect(keys(gm, HERO)).toEqual(["pinned"]);
  await step(gm, "nextRound");
  expect(keys(gm, HERO)).toEqual([]);
});

test("a breakdown takes 4 from actions, and no effect leaves a trace once it has ended", async () => {
  const { gm } = await openTable();
  const figures = async () => [
    { ...state(gm, HERO).scores },
    life(gm, HERO),
    (await willpower(gm)).total,
    statuses(gm, HERO),
  ];
  const before = await figures();
  await act(gm, () => gm.load("features/house/breakdown").breakDown(gm.who(HERO)));
  expect((await willpower(gm)).total).toBe(before[2] - 4);
  for (const effect of ["stimmed", "drunk", "blessed", "infected"]) await add(gm, HERO, effect);
  await pass(gm, { days: 100 });
  expect(await figures()).toEqual(before);
});

test("gear gives its effect while it is worn, and adds to the damage dealt", async () => {
  const { gm } = await openTable();
  const keen = await make(gm, "Keen", { modifiers: [{ target: "damage", value: 3 }] });
  const ring = {
    name: "Ring",
    type: "gear",
    system: { gives: "keen", effect: keen.system.asRule, givesWhen: "worn", worn: false },
  };
  await act(gm, () => gm.who(HERO).createEmbeddedDocuments("Item", [ring]));
  const lost = [];
  for (const worn of [false, true]) {
    await edit(gm, HERO, "Ring", { worn });
    gm.dice(5);
    const card = await shoot(gm, HERO, "punch", { targets: [THUG], range: "short" });
    await gm.click(card, "Apply");
    lost.push(state(gm, THUG).life.lost + state(gm, THUG).stun);
    await gm.click(card, "Undo");
  }
  expect(lost[1] - lost[0]).toBe(3);
});

test("gear is used up on oneself with no GM, and on a friend once their owner applies it", async () => {
  const { gm, player, player2, settle } = await openTable();
  await gm.permit(HEAVY, player2, "OWNER");
  const dose = { name: "Dose", type: "gear", system: { gives: "stimmed", quantity: 2 } };
  await act(gm, () => gm.who(HERO).createEmbeddedDocuments("Item", [dose]));
  gm.close();
  await settle();
  const seen = () => [keys(player, HERO), keys(player, HEAVY), player.who(HERO).items.getName("Dose").system.quantity];
  const own = await use(player, "Dose");
  expect(seen()).toEqual([["stimmed"], [], 1]);
  await player.click(own, "Undo");
  expect(seen()).toEqual([[], [], 2]);
  player.target(HEAVY);
  await player2.click(await use(player, "Dose"), "Apply");
  expect(seen()).toEqual([[], ["stimmed"], 1]);
});

test("bad input is refused by its cause, and nothing is written", async () => {
  const table = await openTable();
  const { gm, player } = table;
  await make(gm, "Loop", { next: "loop" });
  table.writes.length = 0;
  const targets = [gm.who(HERO)];
  for (const [client, name, options, says] of [
    [gm, "passTime", { hours: -1 }, /hours/i],
    [gm, "passTime", { days: 9999 }, /3650 days/],
    [player, "passTime", { days: 1 }, /Only the GM/],
    [gm, "addEffect", { targets, effect: "hexed" }, /no effect called “hexed”/],
    [gm, "removeEffect", { targets, effect: "hexed" }, /no effect called “hexed”/],
    [gm, "addEffect", { targets, effect: "loop" }, /lead back/],
  ])
    expect(
      await call(client, name, options).then(
        () => notice(client),
        ({ message }) => message,
      ),
    ).toMatch(says);
  expect(table.writes).toEqual([]);
});

test("what is worn gives the effect whose key a macro set", async () => {
  const { gm } = await openTable();
  const ring = { name: "Ring", type: "gear", system: { gives: "stimmed", givesWhen: "worn", worn: true } };
  await act(gm, () => gm.who(HERO).createEmbeddedDocuments("Item", [ring]));
  expect(state(gm, HERO).scores.strength).toBe(4);
  await edit(gm, HERO, "Ring", { gives: "drunk" });
  expect(state(gm, HERO).scores).toMatchObject({ strength: 2, dexterity: 3 });
});

test("Drama on an old test ends what it was rolled against, and nothing given since", async () => {
  const { gm, player } = await openTable();
  const poison = () => call(gm, "addEffect", { targets: [gm.who(HERO)], effect: "poisoned" });
  await poison();
  player.dice(1);
  await player.click(await player.sheet(HERO), /^Resist/);
  const failed = player.lastMessage;
  const second = await poison();
  await player.click(failed, /Heroic Feat/);
  expect(state(gm, HERO).effects.map(({ id }) => id)).toEqual([`${second.id}/effects`]);
});
