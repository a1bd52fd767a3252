// Random commands from three clients at once, over lines with random delays.
import { describe, expect, it } from "vitest";
import { HEAVY, randomDelays } from "../harness/index.ts";
import { PATIENTS, openWith } from "../harness/patient.ts";
import { seeded } from "../harness/random.ts";

/** Set RUNS for a longer search. */
const RUNS = Number(process.env.RUNS ?? 12);
const SEATS = ["gm", "player", "player2"];
/** `leg` is the longest way to or from the server, so 1,500 makes round trips of up to 3,000 ms. */
const LINES = [
  { leg: 150 },
  { leg: 1500 },
  { leg: 150, noGM: true },
  { leg: 1500, noGM: true },
  { leg: 0, cuts: true },
  { leg: 1500, cuts: true },
];

/** Each picks its card from those that stand when it is chosen, as a user does, and gives the command itself. */
const COMMANDS = {
  apply: ({ me, pick, hits }) => me.apply.bind(null, pick(hits)),
  update: ({ me, hits }) => me.update.bind(null, hits[0]),
  undo: ({ me, pick, hits }) => me.undo.bind(null, pick(hits)),
  attack: ({ me, pick }) => me.shoot.bind(null, pick([{}, { luck: 3 }, { heroicFeat: true }])),
  featOnHit: ({ me, hits }) => me.spend.bind(null, hits[0], "heroicFeat"),
  feat: ({ me, rolls }) => me.spend.bind(null, rolls.at(-1), "heroicFeat"),
  luck: ({ me, pick, rolls }) => me.spend.bind(null, rolls.at(-1), "luck", pick([2, 5])),
  imOk: ({ me }) => me.imOk,
  undoImOk: ({ me, pick, healings }) => (healings.length > 0 ? me.undoImOk.bind(null, pick(healings)) : me.imOk),
  test: ({ me, pick, face, hits }) =>
    me.owed().length > 0 ? me.test.bind(null, face, pick(me.owed())) : me.apply.bind(null, pick(hits)),
  shield: ({ me, pick }) => me.raise.bind(null, pick([3, 8])),
  convert: ({ me, pick }) => me.convert.bind(null, pick([2, 7])),
  award: ({ me }) => me.award.bind(null, 2),
  bar: ({ me, pick, bars }) => {
    const amount = pick([-4, -25, 6]);
    return () => (bars.push(amount), me.bar(amount));
  },
};
const WEIGHTED = [...Object.keys(COMMANDS), "apply", "apply", "test", "test", "test", "imOk", "bar"];

function planOf(seed, { leg, noGM = false, cuts = false }) {
  const random = seeded(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const move = (seat) => ({
    seat,
    kind: pick(WEIGHTED.filter((kind) => kind !== "award" || seat === "gm")),
    luck: random(),
    after: Math.floor(random() * 120),
  });
  return {
    seed,
    leg,
    noGM,
    cut: cuts ? { seat: pick(SEATS), after: pick([1, 1, 2]) } : null,
    name: PATIENTS[seed % 2],
    faces: Object.fromEntries(SEATS.map((seat) => [seat, pick([1, 1, 4, 10])])),
    // A test that rolls itself is a second command, which a refusal or a closed tab leaves owed.
    autoTests: random() < 0.5 && leg < 1500 && !cuts,
    before: [{ ...move("gm"), kind: "apply" }, ...Array.from({ length: 4 }, () => move(pick(SEATS)))],
    together: SEATS.slice(Number(noGM)).map(move),
  };
}

const cardsOf = ({ gm }, type) => gm.game.messages.filter((message) => message.type === type);

function choose(table, plan, { seat, kind, luck }) {
  const pick = (list) => list[Math.floor(luck * list.length)];
  const [rolls, healings] = [cardsOf(table, "test"), cardsOf(table, "care")];
  return COMMANDS[kind]({ ...table, me: table.as[seat], pick, rolls, healings, face: plan.faces[seat] });
}

/** Plays the moves that go one by one, and gives the three that are to come. */
async function prepare(plan, options) {
  const table = { ...(await openWith(plan.name, { chat: false, ...options })), hits: [], bars: [] };
  const { gm, player, player2, as, step, hits } = table;
  await gm.update(HEAVY, { ownership: { [player.id]: 3, [player2.id]: 3 } });
  await gm.set("autoTests", plan.autoTests);
  gm.dice(4);
  hits.push(await gm.api.attack({ actor: gm.who(HEAVY), weapon: "Assault Rifle", targets: [gm.who(plan.name)] }));
  hits.push(await as.gm.post(24), await as.gm.post(14, { stun: true }), await as.gm.post(38));
  await step(as.gm.roll());
  for (const seat of SEATS) table[seat].dice(plan.faces[seat]);
  for (const move of plan.before) await step(choose(table, plan, move)());
  return { table, commands: plan.together.map((move) => choose(table, plan, move)) };
}

/** All that matters of the world. Ids are random, so a card is known by its place. */
function outcome({ gm, hits, icons }, name) {
  const { life, stun, essence, drama, luck, flux, shields, wounds, receipts } = gm.who(name).system;
  const named = (id) => id.replace(/^\w+/, (card) => String(hits.findIndex((hit) => hit.id === card)));
  return JSON.stringify({
    pools: [life.value, stun, essence.value, drama.value, luck.value, flux.value, shields],
    others: [gm.who(name).items.getName("Pistol").system.rounds.value, gm.who(HEAVY).system.drama.value],
    wounds: [named(wounds.dead), named(wounds.unconscious), wounds.due.map(({ test, cause }) => test + named(cause))],
    receipts: receipts.map(({ type, id, losses, passed, spent }) => [type, named(id), losses, passed, spent]),
    icons: icons(),
    cards: gm.game.messages.map(({ type, system }) => `${type} ${system.kind ?? system.purpose}`).sort(),
  });
}

/** A command whose tab closes still counts, since its first write decides it. One that waited too long is `refused`. */
async function playTogether(plan, { locks = true } = {}) {
  const { table, commands } = await prepare(plan, { delay: randomDelays(plan.seed, plan.leg) });
  const { gm, clients, settle, wait } = table;
  const { queries } = gm.run(() => CONFIG);
  const keeper = queries["unisystem.lock"];
  if (!locks) queries["unisystem.lock"] = async () => true;
  if (plan.noGM) await table.step(gm.close());
  if (plan.cut) table[plan.cut.seat].closeAfter(plan.cut.after);
  for (const [at, command] of commands.entries()) void wait(plan.together[at].after).then(command);
  await settle().finally(() => (queries["unisystem.lock"] = keeper));
  const isRefused = ({ seat }) => table[seat].notices.some(({ text }) => text.includes("still changing"));
  const refused = plan.together.flatMap((move, at) => (isRefused(move) ? at : []));
  for (const client of clients) {
    client.closeAfter(Infinity);
    if (client.closed) await client.reload();
  }
  return { ...table, refused };
}

const orders = (list) =>
  list.length === 0 ? [[]] : list.flatMap((first, at) => orders(list.toSpliced(at, 1)).map((rest) => [first, ...rest]));

/** What the same commands give one at a time, in each order, until one gives `wanted`. */
async function serialOutcomes(plan, wanted, refused = []) {
  const found = [];
  for (const order of orders([...plan.together.keys()].filter((at) => !refused.includes(at)))) {
    const { table, commands } = await prepare(plan);
    for (const at of order) await table.step(commands[at]());
    found.push(outcome(table, plan.name));
    if (found.includes(wanted)) break;
  }
  return found;
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

function expectPaidOnce(table, name) {
  const { gm } = table;
  const actor = gm.who(name);
  const { drama, luck, flux, shields, essence, receipts } = actor.system;
  const own = (type) => cardsOf(table, type).filter(({ system }) => system.actor === actor.uuid);
  const terms = [...own("attack"), ...own("test")].flatMap((card) => gm.load("features/rolls").resultOf(card).terms);
  const added = (key) => sum(terms.filter((term) => term.key === key).map(({ value }) => value));
  const awards = cardsOf(table, "award");
  const healings = receipts.filter(({ type }) => type === "healing");
  expect(drama.value).toBe(10 + 2 * awards.length - added("heroicFeat") / 10 - healings.length);
  expect(luck.value).toBe(5 - added("luck"));
  const { rounds } = actor.items.getName("Pistol").system;
  expect(rounds.value).toBe(rounds.max - own("attack").length);
  const absorbed = sum(receipts.map(({ losses }) => losses?.shields.external ?? 0));
  const rate = gm.load("rules/divine/flux").convertFlux(1, 0, 1).essence;
  expect(flux.value + shields.external + absorbed + (essence.value - essence.max) / rate).toBe(10);
}

function expectStatuses({ clients }, name) {
  for (const client of clients) {
    const { statuses, system } = client.who(name);
    const { due, dead, unconscious } = system._source.wounds;
    const left = system.life.value - system.stun;
    const owes = !dead && due.some(({ test }) => test === "survival" || !unconscious);
    const wanted = [
      dead && "dead",
      unconscious && "unconscious",
      left <= 5 && "unisystem-badlyWounded",
      owes && "unisystem-owesTest",
      left > 5 && left <= 10 && "unisystem-wounded",
    ];
    expect([...statuses].sort()).toEqual(wanted.filter(Boolean));
    for (const { test } of due) expect(test === "survival" ? system.life.value + 10 : left).toBeLessThanOrEqual(0);
  }
}

async function expectUndoRestores(table, { seed }) {
  const { as, step, hits, bars, system, icons } = table;
  const undos = [
    ...hits.map((card) => () => as.gm.undo(card)),
    ...cardsOf(table, "care").map((card) => () => as.player.undoImOk(card)),
  ];
  const random = seeded(`undo ${seed}`);
  while (undos.length > 0) await step(undos.splice(Math.floor(random() * undos.length), 1)[0]());
  // A bar has no Undo. What it took stays lost, less whatever it gave back.
  const { life, stun, receipts } = system();
  expect(life.lost).toBeGreaterThanOrEqual(Math.max(0, -sum(bars)) * Number(bars.every((amount) => amount < 0)));
  expect(life.lost).toBeLessThanOrEqual(0 - sum(bars.filter((amount) => amount < 0)));
  expect([stun, receipts.filter(({ type }) => type !== "woundTest")]).toEqual([0, []]);
  if (bars.length === 0) expect([life.value, receipts, icons(), table.down()]).toEqual([35, [], [], null]);
}

describe("commands from three clients at once", () => {
  const plans = Array.from({ length: RUNS }, (_, seed) => planOf(seed, LINES[Math.floor(seed / 2) % LINES.length]));

  it.each(plans)("equal some order of them, are paid once, show their statuses and undo: seed $seed", async (plan) => {
    const table = await playTogether(plan);
    const result = outcome(table, plan.name);
    expectPaidOnce(table, plan.name);
    expectStatuses(table, plan.name);
    await expectUndoRestores(table, plan);
    expectStatuses(table, plan.name);
    expectPaidOnce(table, plan.name);
    expect(await serialOutcomes(plan, result, table.refused), JSON.stringify(plan)).toContain(result);
  });

  it("equal no order of them, for some seed, when the lock keeps nobody waiting", async () => {
    let broken = false;
    // In these plans two commands change the same figure.
    for (const plan of [4, 10, 11, 14].map((seed) => planOf(seed, LINES[0]))) {
      const result = outcome(await playTogether(plan, { locks: false }), plan.name);
      broken = !(await serialOutcomes(plan, result)).includes(result);
      if (broken) break;
    }
    expect(broken).toBe(true);
  });
});
