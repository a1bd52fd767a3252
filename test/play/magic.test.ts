import { expect, test } from "vitest";
import { seeded } from "../harness/random.ts";
import { GIANT, GODDESS, HEAVY, HERO, WELL, act, call, life, openTable, problem, rollMode } from "./helpers.ts";
import { notice, shoot, state, texts, wield } from "./helpers.ts";

const THUG = "Thug 1";
const CHARM = { key: "charm", name: "Charm", lasts: { count: 10, unit: "minutes", perLevel: true } };
const GIVES = { kind: "harmless", gives: "charm", effect: CHARM };
const BOLT = { kind: "invocation", base: 10, bonus: 0, ignoresWorn: true, ignoresNatural: true, knocksBack: false };
const FIRE = { ...BOLT, way: "invocation", art: 4, base: 3, essenceEach: 1 };
const HEAL = { kind: "healing", way: "invocation", art: 4, base: 1, bonus: 0, essenceEach: 1 };
const RESISTED = { resist: { first: "willpower", second: "willpower" } };

const add = (gm, who, ...items) => act(gm, () => gm.who(who).createEmbeddedDocuments("Item", items));
const power = (name, system) => ({ name, type: "power", system });
const quality = (target, value) => ({ name: target, type: "quality", system: { modifiers: [{ target, value }] } });
const keys = (client, name) => state(client, name).effects.map(({ key }) => key);
const essence = (client, name) => state(client, name).essence.value;
const minutes = (client, name) => state(client, name).effects.map(({ until }) => until / 60);
const totalOn = (client, card) => Number(client.card(card).querySelector(".total").textContent);
const pass = (gm, time) => call(gm, "passTime", time);
const badLuck = (gm, card, points) =>
  act(gm, () => gm.load("features/rolls").spendOnRoll(gm.message(card), "badLuck", points));

/** The hero has Willpower 4, Occultism 3 and Sorcery 2, and these powers. */
async function witch(powers) {
  const table = await openTable();
  const { gm } = table;
  await gm.update(HERO, { "system.attributes.willpower.value": 4 });
  const skill = gm.who(HERO).items.getName("Occultism");
  await act(gm, () => skill.update({ "system.level": 3 }));
  await add(gm, HERO, quality("sorcery", 2), ...Object.entries(powers).map((each) => power(...each)));
  return table;
}

function cast(client, name, dice, target = HEAVY, rest = {}) {
  client.dice(...dice);
  return shoot(client, HERO, name, { targets: target ? [target] : [], ...rest });
}

test("13 works at Power Level 3, and at 4 a 7 makes 11 and costs 20 Life, until Undo or a Heroic Feat", async () => {
  const { gm, player } = await witch({ Three: { ...GIVES, powerLevel: 3 }, Four: { ...GIVES, powerLevel: 4 } });
  const [start, held] = [life(gm, HERO), essence(gm, HERO)];
  const three = await cast(player, "Three", [4, 7]);
  expect([totalOn(player, three), life(gm, HERO)]).toEqual([13, start]);
  expect(player.text(three)).toContain("Power Level 3: it works.");
  await pass(gm, { hours: 6 });
  const four = await cast(player, "Four", [4, 7]);
  expect(player.text(four)).toContain("Side effect: 7 + 4 = 11");
  expect([life(gm, HERO), essence(gm, HERO)]).toEqual([start - 20, held]);
  await player.click(four, "Undo the caster's loss");
  expect(life(gm, HERO)).toBe(start);
  await player.click(four, "Apply");
  await gm.click(four, "Apply", { row: HEAVY });
  expect([life(gm, HERO), minutes(gm, HEAVY)]).toEqual([start - 20, [360 + 30]]);
  await player.click(four, "Heroic Feat +10");
  await gm.click(four, "Update", { row: HEAVY });
  expect([life(gm, HERO), minutes(gm, HEAVY)]).toEqual([start, [360 + 60]]);
  await gm.click(four, "Undo", { row: HEAVY });
  expect(keys(gm, HEAVY)).toEqual([]);
});

test("a backlash is paid along with the roll's Luck, and rolls an NPC's wound test", async () => {
  const { gm, player } = await witch({ Four: { ...GIVES, powerLevel: 4 } });
  await gm.set("autoTests", true);
  await gm.update(HERO, { "system.life.value": 19 });
  const { spent } = state(gm, HERO).luck;
  await cast(player, "Four", [3, 7], HEAVY, { luck: 1 });
  expect([life(gm, HERO), state(gm, HERO).luck.spent]).toEqual([-1, spent + 1]);
  await add(gm, THUG, power("Four", { ...GIVES, powerLevel: 4 }));
  await gm.update(THUG, { "system.attributes.willpower.value": 4 });
  await gm.update(THUG, { "system.life.value": 19 });
  gm.dice(7);
  await shoot(gm, THUG, "Four", { targets: [HEAVY] });
  expect(gm.text(gm.lastMessage)).toMatch(/consciousness/i);
});

test.each([
  ["delayed", 2],
  ["strays", 10],
  ["runs wild", 10, 6],
])("a spell that misfires (%s) does nothing until the GM lets it", async (word, die, powerLevel = 4) => {
  const { gm, player } = await witch({ Bolt: { ...BOLT, powerLevel } });
  await gm.set("autoApply", true);
  const start = life(gm, THUG);
  const card = await cast(player, "Bolt", [4, die], THUG);
  expect(player.text(card)).toContain(word);
  expect(player.buttons(card)).not.toContain("Let it take effect");
  expect(gm.text(card, { row: THUG })).not.toContain("Miss");
  expect(life(gm, THUG)).toBe(start);
  await gm.click(card, "Let it take effect");
  expect(life(gm, THUG)).toBe(start - 10);
});

test("a halved spell does half its damage, length and healing", async () => {
  const { gm, player } = await witch({
    Bolt: { ...BOLT, gives: "charm", effect: CHARM, powerLevel: 4 },
    Mend: { kind: "healing", base: 6, bonus: 0, powerLevel: 4 },
  });
  const start = life(gm, HEAVY);
  const bolt = await cast(player, "Bolt", [4, 5]);
  expect(player.text(bolt)).toContain("10 → 5");
  await gm.click(bolt, "Apply");
  expect([life(gm, HEAVY), minutes(gm, HEAVY)]).toEqual([start - 5, [15]]);
  const mend = await cast(player, "Mend", [6, 5]);
  expect(player.text(mend)).toContain("6 → 3");
  await gm.click(mend, "Apply");
  expect(life(gm, HEAVY)).toBe(start - 2);
  await player.click(mend, "Heroic Feat +10");
  await gm.click(mend, "Update");
  expect(life(gm, HEAVY)).toBe(start);
});

test("earlier spells hinder the next, and the same one more, until the caster has rested", async () => {
  const { gm, player } = await witch({ One: { ...GIVES, powerLevel: 1 }, Two: { ...GIVES, powerLevel: 2 } });
  const total = async (name) => totalOn(player, await cast(player, name, [8, 1]));
  expect([await total("One"), await total("Two"), await total("One")]).toEqual([17, 15, 12]);
  await pass(gm, { hours: 3 });
  expect(await total("Two")).toBe(10);
  await pass(gm, { hours: 4 });
  expect(await total("Two")).toBe(17);
});

test("Resist takes the place of Dodge and wins ties, even against a miracle, and the willing do not roll", async () => {
  const { gm, player } = await witch({
    Bind: { ...GIVES, ...RESISTED, powerLevel: 1 },
    Word: { ...GIVES, ...RESISTED, way: "miracle", cost: 2 },
  });
  await gm.update(HEAVY, { "system.attributes.willpower.value": 2 });
  for (const [name, die, open] of [
    ["Bind", 9, false],
    ["Word", 5, false],
    ["Word", 4, true],
  ]) {
    const card = await cast(player, name, [4]);
    expect(gm.buttons(card).filter((label) => /Dodge|Resist/.test(label))).toEqual(["Resist"]);
    gm.dice(die);
    await gm.click(card, "Resist");
    expect(gm.buttons(card).includes("Apply"), `${name} ${die}`).toBe(open);
  }
  await gm.click(await cast(player, "Word", [4]), "Apply");
  expect(keys(gm, HEAVY)).toEqual(["charm"]);
});

test("a caster's own shield lets their ward through, and another's stops it unless they allow it", async () => {
  const { gm, player } = await witch({ Ward: { kind: "harmless", gives: "warded", way: "miracle" } });
  for (const name of [HERO, HEAVY]) await gm.update(name, { "system.shields.external": 2 });
  await player.click(await cast(player, "Ward", [5], null), "Apply");
  expect([keys(gm, HERO), state(gm, HERO).shields.external]).toEqual([["warded"], 2]);
  const card = await cast(player, "Ward", [5]);
  expect(gm.buttons(card)).not.toContain("Apply");
  await gm.click(card, "Let it through");
  await gm.click(card, "Apply");
  expect(keys(gm, HEAVY)).toEqual(["warded"]);
});

test("a shield counts the Essence really spent, and a Seer's Strength", async () => {
  const { gm, player } = await witch({
    Fire: { ...FIRE, base: 0, cost: 1 },
    Push: { ...BOLT, kind: "psionic", way: "seer", art: 4, level: 15, base: 0 },
  });
  await gm.update(HERO, { "system.essence.bonus": 30 });
  await gm.update(HEAVY, { "system.shields.external": 9 });
  const fire = await cast(player, "Fire", [5], HEAVY, { essence: 20 });
  await gm.click(fire, "Apply");
  expect([totalOn(gm, fire), state(gm, HEAVY).shields.external]).toEqual([13, 7]);
  await gm.click(await cast(player, "Push", [5]), "Apply");
  expect(state(gm, HEAVY).shields.external).toBe(4);
});

test("healing with 8 Essence heals 8, and the clock brings the Essence back until its Undo", async () => {
  const { gm, player } = await witch({ Heal: HEAL });
  await gm.update(HEAVY, { "system.life.lost": 12 });
  const held = essence(gm, HERO);
  await gm.click(await cast(player, "Heal", [5], HEAVY, { essence: 8 }), "Apply");
  expect([state(gm, HEAVY).life.lost, essence(gm, HERO)]).toEqual([4, held - 8]);
  const hour = await pass(gm, { hours: 1 });
  expect(essence(gm, HERO)).toBe(held - 4);
  await gm.click(hour, "Undo");
  expect(essence(gm, HERO)).toBe(held - 8);
  const rest = await call(gm, "rest", { targets: [gm.who(HERO)], days: 1 });
  expect(essence(gm, HERO)).toBe(held);
  await gm.click(rest, "Undo");
  expect(essence(gm, HERO)).toBe(held - 8);
  await add(gm, HERO, quality("channeling", 3));
  await pass(gm, { minutes: 2 });
  expect(essence(gm, HERO)).toBe(held - 2);
  await pass(gm, { minutes: 2 });
  expect(essence(gm, HERO)).toBe(held);
});

test("a god with 5 base and a temple worth 3 has 16 flux after two days, and 20 after three", async () => {
  const { gm } = await openTable();
  await gm.update(GIANT, { "system.primalBase": 5, "system.flux": { value: 0, max: 20 }, "system.sources": [] });
  await gm.update(WELL, { "system.patron": gm.who(GIANT).uuid, "system.tribute": 3 });
  await pass(gm, { days: 2 });
  expect(state(gm, GIANT).flux.value).toBe(16);
  const third = await pass(gm, { days: 1 });
  expect(state(gm, GIANT).flux.value).toBe(20);
  await gm.click(third, "Undo");
  expect(state(gm, GIANT).flux.value).toBe(16);
});

test.each(["spell", "invocation"])(
  "dispelling by %s ends the chosen effect, until Undo or a worse roll",
  async (way) => {
    const { gm, player } = await witch({ Unmake: { kind: "harmless", dispels: true, way, art: 5 } });
    for (const effect of ["warded", "drunk"]) await call(gm, "addEffect", { targets: [gm.who(HEAVY)], effect });
    await add(gm, HERO, quality("badLuck", 5));
    const card = await cast(player, "Unmake", [2], HEAVY, { effect: "warded" });
    await gm.click(card, "Apply");
    expect(keys(gm, HEAVY)).toEqual(["drunk"]);
    await gm.click(card, "Undo");
    expect(keys(gm, HEAVY)).toEqual(["drunk", "warded"]);
    await gm.click(card, "Apply");
    await badLuck(gm, card, 3);
    await gm.click(card, "Update");
    expect(keys(gm, HEAVY)).toEqual(["drunk", "warded"]);
  },
);

test("in a combat, more Essence than a turn's worth is gathered over turns", async () => {
  const { gm, player } = await witch({ Fire: FIRE });
  await add(gm, HERO, quality("channeling", 3));
  await act(gm, async () => {
    const { id, actorId, parent } = gm.token(HERO);
    const combatants = [{ tokenId: id, actorId, sceneId: parent.id, initiative: 9 }];
    await (await Combat.create({ active: true, combatants })).startCombat();
  });
  const [held, fire] = [essence(gm, HERO), () => cast(player, "Fire", [5], HEAVY, { essence: 8 })];
  for (const gathered of [3, 6]) {
    await fire();
    expect(gm.text(gm.lastMessage)).toContain(`${gathered} so far`);
    await fire();
    expect(notice(player)).toContain("gathered all");
    expect(essence(gm, HERO)).toBe(held);
    await act(gm, () => gm.game.combats.contents[0].nextRound());
  }
  expect((await fire()).type).toBe("attack");
  expect(essence(gm, HERO)).toBe(held - 8);
});

test("a witch in a volley uses her weapon, and casts nothing", async () => {
  const { gm } = await witch({ Bolt: { ...BOLT, powerLevel: 4 } });
  await act(gm, () => gm.select(HERO));
  await gm.target(THUG);
  const card = await act(gm, () => gm.load("features/volley/volley").attackWithSelected());
  expect([card.system.attacks[0].record.spell, state(gm, HERO).castings.spells]).toEqual([null, []]);
});

test("a blind spell tells its caster nothing until the GM applies it", async () => {
  const { gm, player } = await witch({ Four: { ...GIVES, powerLevel: 4 } });
  const start = life(gm, HERO);
  await rollMode(player, "blind");
  await cast(player, "Four", [9, 7]);
  const worked = player.lastMessage;
  await cast(player, "Four", [7, 7]);
  const card = player.lastMessage;
  await rollMode(player, "public");
  expect(player.text(card)).toBe(player.text(worked));
  expect(player.page()).not.toMatch(/Side effect|caster loses/);
  expect(life(gm, HERO)).toBe(start);
  await gm.click(card, "Apply", { nth: 0 });
  expect(life(gm, HERO)).toBe(start - 20);
});

test("a power with no way rolls its skill, costs its Essence and can be dodged", async () => {
  const { gm, player } = await witch({ Old: { ...BOLT, cost: 3, level: 4 } });
  const [start, held] = [life(gm, HEAVY), essence(gm, HERO)];
  const card = await cast(player, "Old", [4], HEAVY, { range: "short" });
  expect([totalOn(gm, card), gm.buttons(card).includes("Dodge")]).toEqual([11, true]);
  await gm.click(card, "Apply");
  expect([life(gm, HEAVY), essence(gm, HERO), state(gm, HERO).castings.spells]).toEqual([start - 10, held - 3, []]);
});

test("the dialog gives a spell's three chances, and what an Invocation's Essence buys", async () => {
  const { player, settle } = await witch({ Four: { ...GIVES, powerLevel: 4 }, Fire: FIRE });
  const open = async (weapon) => {
    void player.api.attack({ actor: player.who(HERO), weapon, targets: [player.who(HEAVY)], dialog: true });
    await settle();
  };
  await open("Fire");
  await player.fill(player.dialog, /^Essence to put in/, 999);
  expect(problem(player)).toContain("Not enough Essence");
  await player.fill(player.dialog, /^Essence to put in/, 4);
  expect(player.text(player.dialog)).toContain("4 Essence buys: Damage 12");
  await player.click(player.dialog, "Roll");
  expect(state(player, HERO).essence.lost).toBe(4);
  await open("Four");
  expect(texts(player.dialog, "[data-odds=spell]")).toEqual(["50%", "50%", "0%"]);
});

test("bad input is refused with the reason, and nothing is spent", async () => {
  const { gm, writes } = await witch({
    Fire: FIRE,
    Heal: HEAL,
    Word: { ...GIVES, way: "miracle", cost: 2 },
    Unmake: { kind: "harmless", dispels: true, powerLevel: 1 },
  });
  await act(gm, () => gm.who(THUG).toggleStatusEffect("dead"));
  await gm.update(HEAVY, { "system.life.lost": 5 });
  writes.length = 0;
  for (const [name, rest, reason, target] of [
    ["Fire", { essence: 999 }, "Not enough Essence"],
    ["Heal", { essence: 999 }, "Not enough Essence"],
    ["Fire", { essence: 1.5 }, "whole number"],
    ["Heal", { essence: 0 }, "whole number"],
    ["Word", {}, "cannot affect", THUG],
    ["Unmake", {}, "no such magic"],
    ["Word", { essence: 5 }, "no choice of Essence"],
    ["Word", { essence: 2 }, "no choice of Essence"],
    ["Word", { essence: 5, dialog: true }, "no choice of Essence"],
    ["Pistol", { essence: 1 }, "no choice of Essence"],
  ]) {
    gm.notices.length = 0;
    await cast(gm, name, [5], target, rest);
    expect(notice(gm), JSON.stringify([name, rest])).toContain(reason);
  }
  expect(writes).toEqual([]);
});

test("castings, Updates and Undos leave Essence and flux at what the cards account for", async () => {
  const { gm } = await openTable();
  await add(gm, GODDESS, power("Fire", FIRE));
  await gm.update(GODDESS, { "system.flux": { value: 3, max: 50 } });
  await gm.update(GIANT, { "system.shields.external": 5 });
  const [random, held] = [seeded(7), essence(gm, GODDESS)];
  const pools = () => [life(gm, GIANT), essence(gm, GIANT), state(gm, GIANT).flux.value, state(gm, GIANT).shields];
  const before = structuredClone(pools());
  let spent = 0;
  for (let run = 0; run < 4; run++) {
    const amount = 4 + Math.floor(random() * 4);
    spent += amount;
    gm.dice(6);
    const card = await shoot(gm, GODDESS, "Fire", { targets: [GIANT], essence: amount });
    await gm.click(card, "Apply");
    await gm.click(card, "Heroic Feat +10");
    if (gm.buttons(card).includes("Update")) await gm.click(card, "Update");
    await gm.click(card, "Undo");
    await gm.click(await pass(gm, { days: 1 + Math.floor(random() * 3) }), "Undo");
    expect([essence(gm, GODDESS), state(gm, GODDESS).flux.value, pools()]).toEqual([held - spent, 3, before]);
  }
});

test("a zombie's bite names its infection nowhere for a player", async () => {
  const { gm, player, settle } = await openTable();
  await gm.set("autoTests", true);
  await add(gm, HEAVY, { name: "Bite", type: "weapon", system: { base: 8, gives: "infected" } });
  await gm.permit(HEAVY, player, "OWNER");
  await player.sheet(HEAVY);
  await player.sheet(HERO);
  const options = { actor: player.who(HEAVY), weapon: "Bite", targets: [player.who(HERO)], range: "short" };
  const named = () => player.page().match(/.{0,80}infected.{0,40}/i)?.[0];
  void player.api.attack({ ...options, dialog: true });
  await settle();
  expect(named()).toBeUndefined();
  player.dice(9);
  const card = await call(player, "attack", options);
  expect([named(), gm.text(card).includes("Infected")]).toEqual([undefined, true]);
  for (const client of [gm, player]) client.dice(1);
  await player.click(card, "Apply");
  expect([named(), keys(gm, HERO)]).toEqual([undefined, ["infected"]]);
});

test("a power that is not aimed affects or is resisted, and its caster is told that it waits", async () => {
  const { gm, player } = await witch({ Charm: { ...GIVES, ...RESISTED, powerLevel: 1 } });
  const verdict = (client, card) => texts(client.card(card), ".target .chip").at(-1);
  const card = await cast(player, "Charm", [5]);
  expect([verdict(gm, card), verdict(player, card)]).toEqual(["Affected", "Affected"]);
  expect(gm.text(card)).toContain("Leaves the target: Charm");
  expect(player.text(card)).toContain("Waiting for the owner to apply it.");
  gm.dice(10);
  await gm.click(card, "Resist");
  expect(verdict(player, card)).toBe("Resisted");
  expect(player.text(card)).not.toContain("Waiting");
  expect(verdict(player, await cast(player, "Charm", [2], HEAVY, { modifier: -9 }))).toBe("No effect");
});

test("a dispelling names what it ends, after a reload too", async () => {
  const { gm, player } = await witch({});
  await gm.give(HERO, "powers:Salt Ward", "powers:Dispel");
  await player.click(await cast(player, "Salt Ward", [9], HERO), "Apply");
  const card = await cast(player, "Dispel", [9], HERO);
  await player.click(card, "Apply");
  await player.reload();
  expect(player.text(card)).toMatch(/Dispels: Warded.*Warded ends/);
  expect(texts(player.card(card), ".target li, .target span")).not.toContain("Warded");
});

test("a shield counts the level of a Seer's power or a skill's, and of no other way", async () => {
  const ways = ["", "seer", "spell", "invocation", "miracle"];
  const { player } = await witch(Object.fromEntries(ways.map((way) => [`By ${way}.`, { ...BOLT, way, level: 15 }])));
  const levels = [];
  for (const way of ways) levels.push((await cast(player, `By ${way}.`, [9])).system.blow.level);
  expect(levels).toEqual([15, 15, 0, 0, 0]);
});

test("a healing power's dialog names a cost only if it has one", async () => {
  const { gm, player } = await witch({});
  await gm.give(HERO, "powers:Knit Flesh", "powers:Mending Touch");
  await gm.update(HERO, { "system.life.value": 5 });
  await wield(player, HERO, "Knit Flesh");
  expect(player.text(player.dialog)).not.toContain("Essence");
  await wield(player, HERO, "Mending Touch");
  expect(player.text(player.dialog)).toContain("Costs 6 Essence.");
});

test("what lasts for a scene or a fight is over in a day, and Undo brings it back", async () => {
  const { gm } = await openTable();
  await pass(gm, { hours: 5 });
  for (const effect of ["shaken", "mighty", "blinded"])
    await call(gm, "addEffect", { targets: [gm.who(HERO)], effect });
  await pass(gm, { hours: 23 });
  expect(keys(gm, HERO)).toEqual(["shaken", "mighty", "blinded"]);
  const card = await pass(gm, { hours: 1 });
  expect(keys(gm, HERO)).toEqual(["blinded"]);
  await gm.click(card, "Undo");
  expect(keys(gm, HERO)).toHaveLength(3);
});
