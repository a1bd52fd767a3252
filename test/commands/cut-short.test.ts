// Every command that changes two documents, in a tab that closes after one of its writes and is then reloaded.
import { beforeAll, expect, it } from "vitest";
import { GIANT, HEAVY, HERO, WELL, openTable, randomDelays } from "../harness/index.ts";

/** Each seed cuts each command one write later than the seed before. Set RUNS to 7 to reach every write. */
const RUNS = Number(process.env.RUNS ?? 3);
const [THUG, BODY, RECRUIT] = ["Thug 1", "Thug 2", "Recruit"];

const last = (me, type) => me.game.messages.contents.findLast((card) => card.type === type);
const item = (me, name, who = HERO) => me.who(who).items.getName(name);
const onCard = (command, type) => (me) => me.load("chat/steps-view").STEP_COMMANDS[command](last(me, type));
const onRow = (command, kind) => (me) =>
  me
    .load("features/attack/apply")
    [command](me.load("chat/parts").attackOn(last(me, "attack")), me.who(THUG).uuid, kind);
const hand = (from, to, name) => (me) =>
  me
    .load("features/goods/handover")
    .handOver(me.who(from), me.who(to), { itemId: name && item(me, name, from).id, amount: 1 });
const growth = (me) => me.load("features/experience/purchases");
const undoPurchase = (me) => growth(me).undoPurchase(me.who(HERO), me.who(HERO).system.history.at(-1).id);
const award = (me) =>
  me.load("features/awards").postAward({
    shares: [HERO, HEAVY, BODY].map((name) => ({ actor: me.who(name), experience: 40, drama: 1, credits: 100 })),
  });
const choices = (me) => me.load("rules/core/roll").NO_CHOICES;
const cast = (weapon, options) => (me) =>
  me.api.attack({ actor: me.who(HERO), weapon, targets: [me.who(HERO)], ...options });

const SCRIPT = [
  ["gm", "an award", award],
  ["gm", "its Undo", onCard("undo", "award")],
  ["gm", "another award", award],
  [
    "gm",
    "a role",
    (me) => me.load("features/building/roles").takeRole(me.who(RECRUIT), me.load("rules/core/roles").ROLES[0]),
  ],
  [
    "gm",
    "a punch",
    (me) => me.api.attack({ actor: me.who(HEAVY), weapon: "punch", targets: [me.who(THUG)], range: "short" }),
  ],
  ["gm", "Apply", onRow("applyRow", "blow")],
  ["gm", "Apply of its flight", onRow("applyRow", "flight")],
  ["gm", "Undo of both", onRow("undoRow", "blow")],
  ["player", "initiative", (me) => me.load("features/rolls").rollInitiative(me.who(HERO), { ...choices(me), luck: 1 })],
  [
    "player",
    "a paid shot",
    (me) => me.api.attack({ actor: me.who(HERO), weapon: "Pistol", heroicFeat: true, luck: 1 }),
  ],
  ["player", "a spend", (me) => me.load("features/rolls").spendOnRoll(last(me, "attack"), "luck", 2)],
  [
    "player",
    "a purchase",
    async (me) => me.load("features/goods").buy(me.who(HERO), await me.entry("gear:First Aid Kit")),
  ],
  ["player", "its Undo", onCard("undo", "handover")],
  [
    "player",
    "a treatment",
    (me) => {
      const { tend, treatmentOf } = me.load("features/healing/treating");
      return tend(
        me.who(HERO),
        () => treatmentOf(me.who(HERO), me.who(HERO), item(me, "First Aid Kit").id),
        choices(me),
      );
    },
  ],
  ["player", "I Think I'm Ok", (me) => me.api.spendDrama({ actor: me.who(HERO), use: "imOk" })],
  ["player", "its Undo", onCard("undo", "care")],
  ["player", "a spell with a backlash", cast("Hex", { modifier: -1 })],
  [
    "player",
    "the backlash's Undo",
    (me) => me.load("features/magic").settleBacklash(me.load("chat/parts").attackOn(last(me, "attack")), true),
  ],
  ["player", "a healing Invocation", cast("Mend", { essence: 3 })],
  ["player", "a raise", (me) => growth(me).buyLevel(me.who(HERO), item(me, "Guns").id, 5)],
  ["player", "its Undo", undoPurchase],
  ["player", "a gift", hand(HERO, HEAVY, "Pistol")],
  ["player2", "Collect", onCard("continue", "handover")],
  ["player2", "its Undo", onCard("undo", "handover")],
  ["player", "a gift of credits", hand(HERO, HEAVY)],
  ["player2", "Decline", onCard("declineStep", "handover")],
  ["player", "loot", hand(BODY, HERO, "Rifle")],
  ["player", "Fury", (me) => me.api.spendDrama({ actor: me.who(HERO), use: "righteousFury" })],
  ["player", "a twist", (me) => me.api.spendDrama({ actor: me.who(HERO), use: "plotTwist", text: "A rope" })],
  ["gm", "its price", (me) => me.load("features/drama/proposals").approve(last(me, "proposal"), "plotTwist", 3)],
  ["gm", "Confirm of the loot", onCard("continue", "handover")],
  ["gm", "its Undo", onCard("undo", "handover")],
  ["gm", "a tap", (me) => me.load("features/divine/places").askToTap(me.who(GIANT), me.who(WELL), "draw", 45)],
  ["gm", "a stim", (me) => me.api.addEffect({ targets: [me.who(HERO), me.who(HEAVY)], effect: "stimmed" })],
  ["gm", "Time passes", (me) => me.api.passTime({ days: 1 })],
  ["gm", "its Undo", (me) => me.load("features/effects").undoTime(last(me, "effects"))],
  ["gm", "a rest", (me) => me.api.rest({ targets: [me.who(HERO), me.who(HEAVY)], days: 2 })],
  ["gm", "its Undo", (me) => me.load("features/effects").undoTime(last(me, "care"))],
  ["gm", "the scene's end", (me) => me.load("features/party/sweeps").sweep("endScene")],
];

async function open(options) {
  const table = await openTable({ chat: false, ...options });
  const { gm, player2, clients, settle } = table;
  await gm.set("autoTests", false);
  await gm.permit(HEAVY, player2, "OWNER");
  await gm.update(HEAVY, { "system.attributes.strength.value": 30 });
  await gm.update(HERO, { "system.life.lost": 12 });
  await gm.give(HERO, "gear:First Aid Kit");
  await gm.run(() => item(gm, "Pistol").update({ "system.rounds.value": 8 }));
  await gm.give(BODY, "guns:Rifle");
  await gm.run(async () => {
    const { x, y, parent } = gm.token(THUG);
    await gm.token(HEAVY).move({ x: x - parent.grid.size, y, action: "displace" });
    await gm.who(BODY).toggleStatusEffect("dead");
    await gm.who(HERO).createEmbeddedDocuments("Item", [
      { name: "Hex", type: "power", system: { kind: "harmless", gives: "blessed", powerLevel: 4 } },
      { name: "Mend", type: "power", system: { kind: "healing", way: "invocation", base: 1, essenceEach: 1 } },
    ]);
    await Actor.create({ name: RECRUIT, type: "character" });
    const { id, actorId } = gm.token(HERO);
    await Combat.create({ active: true, combatants: [{ tokenId: id, actorId, sceneId: parent.id }] });
  });
  await settle();
  for (const client of clients) client.dice(9);
  return table;
}

/** Ids and times differ from run to run. */
const plain = (data) =>
  JSON.parse(
    JSON.stringify(data, (key, value) => (key === "at" ? undefined : value)).replaceAll(/\b[A-Za-z\d]{16}\b/g, "id"),
  );

function worldOf(me) {
  const actors = [HERO, HEAVY, THUG, BODY, GIANT, WELL, RECRUIT].map((name) => {
    const { system, items, statuses } = me.who(name);
    const marks = Object.values(system._source.steps).map(({ state }) => state);
    const held = items.map((each) => JSON.stringify(plain([each.name, each.system._source])));
    return [name, { ...system._source, steps: marks.sort(), items: held.sort(), statuses: [...statuses].sort() }];
  });
  return plain({
    ...Object.fromEntries(actors),
    time: me.game.time.worldTime,
    landed: me.token(THUG)._source.x,
    initiative: me.game.combats.contents.flatMap(({ combatants }) => combatants.map(({ initiative }) => initiative)),
    cards: me.game.messages.map((card) => `${card.type} ${me.load("documents/plans").workOn(card).state}`),
  });
}

/** What each command leaves when nothing goes wrong, and how many writes it takes. */
const whole = [];

beforeAll(async () => {
  const table = await open();
  for (const [seat, name, command] of SCRIPT) {
    const before = worldOf(table.gm);
    table.writes.length = 0;
    await table[seat].run(() => command(table[seat]));
    await table.settle();
    whole.push({
      name,
      before,
      world: worldOf(table.gm),
      writes: table.writes.filter((write) => write.seat === seat).length,
    });
  }
});

it("each command of the script changes the world, and the flight moves a token", () => {
  for (const { name, before, world } of whole) expect(world, name).not.toEqual(before);
  const { before, world } = whole.find(({ name }) => name === "Apply of its flight");
  expect(world.landed).toBeGreaterThan(before.landed);
});

it("a shot costs what its card shows, a rest refills the Well, and a role brings skills", () => {
  const around = (step, read) => ["before", "world"].map((when) => read(whole.find(({ name }) => name === step)[when]));
  const itemsOf = ({ items }) => items.map((each) => JSON.parse(each));
  const shot = ({ [HERO]: hero }) => [
    hero.drama.value,
    hero.luck.spent,
    Object.fromEntries(itemsOf(hero)).Pistol.rounds.value,
  ];
  expect(around("a paid shot", shot)).toEqual([
    [11, 1, 8],
    [10, 2, 7],
  ]);
  expect(around("a rest", (world) => world[WELL].drawn)).toEqual([45, 0]);
  expect(around("a role", (world) => itemsOf(world[RECRUIT]).some(([, { level }]) => level > 0))).toEqual([
    false,
    true,
  ]);
});

it.each(Array.from({ length: RUNS }, (_, seed) => seed))(
  "a command that is cut short ends whole: seed %i",
  async (seed) => {
    const table = await open({ delay: randomDelays(seed, [1500, 150, 0][seed % 3]) });
    const { gm, settle } = table;
    for (const [at, [seat, name, command]] of SCRIPT.entries()) {
      const [me, { world, writes }] = [table[seat], whole[at]];
      if (me.closed) await me.reload();
      // On even seeds the players are on their own.
      if (me !== gm && seed % 2 === 0) gm.close();
      await settle();
      const cut = 1 + (seed % writes);
      me.closeAfter(cut);
      void me.run(() => command(me));
      await settle();
      expect(me.closed, name).toBe(true);
      await me.reload();
      expect(worldOf(me), `step ${at}, ${name}, cut after write ${cut} of ${writes}`).toEqual(world);
    }
  },
);
