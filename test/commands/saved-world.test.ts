import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { HERO, openTable } from "../harness/index.ts";

const { world, figures } = JSON.parse(readFileSync(new URL("../fixtures/world-0.1.0.json", import.meta.url), "utf8"));

/** The recorded figures are from before any wound test was rolled. */
const testsByHand = { _id: "unisystem.autoTests", value: "false" };
const byHand = { ...world, settings: [...world.settings, testsByHand] };

const rows = Object.entries(figures.cards).flatMap(([id, { targets }]) =>
  Object.entries(targets).map(([uuid, row]) => ({ id, uuid, ...row })),
);

/** What a card of 0.1.0 said, as far as it still says it. */
const reworded = (text) =>
  text
    .replace(" this scene.", "")
    .replace(/(?<=Luck) \(\d+\)$/, "")
    .replace(/^The (flight of .*) is drawn on the attack card\.$/, "$1");

const generation = process.env.OTHER_GENERATION ? 13 : 14;

/** The GM's client upgrades it as it starts. */
const open = (options) => openTable({ generation, world: byHand, ...options });

const actorAt = (client, uuid) => client.load("platform/world").actorAt(uuid);
const pool = (given) => given && { value: given.value, max: given.max };
/** 0.1.0 had no icon for a test that is owed. */
const statusesOf = (actor) => [...actor.statuses].filter((id) => id !== "unisystem-owesTest").toSorted();

/** Until the upgrade makes effects of them, these wait in `old`. */
function lastingOf({ system }) {
  if (game.settings.get("unisystem", "format") !== "0.3.0") return JSON.parse(system.old || "{}");
  const has = (key) => system.effects?.some((effect) => effect.key === key);
  return { fury: has("fury"), breakdown: Number(has("breakdown")) };
}

function figuresOf(actor) {
  const { system } = actor;
  const guns = actor.items.filter((item) => item.system.rounds?.max > 0);
  return {
    ...system,
    ...Object.fromEntries(["life", "essence", "endurance", "luck", "badLuck", "flux"].map((k) => [k, pool(system[k])])),
    name: actor.token?.name ?? actor.name,
    type: actor.type,
    place: system._source,
    ...lastingOf(actor),
    scores: system.scores,
    rank: system.rank,
    drama: system.drama?.value,
    statuses: statusesOf(actor),
    guns: Object.fromEntries(guns.map(({ id, name, system: { rounds } }) => [id, { name, ...pool(rounds) }])),
  };
}

function expectAsSaved(client) {
  for (const [uuid, saved] of Object.entries(figures.actors)) {
    const now = client.run(() => figuresOf(actorAt(client, uuid)));
    expect.soft(Object.fromEntries(Object.keys(saved).map((key) => [key, now[key]]))).toMatchObject(saved);
  }
  const due = Object.keys(figures.actors).flatMap((uuid) => {
    const actor = actorAt(client, uuid);
    const tests = actor.isPerson() ? client.load("features/rolls").nextTests(actor) : [];
    return tests.map(({ test, cause }) => `${cause} ${test}`);
  });
  const wasDue = rows.filter(({ testDue }) => testDue).map(({ id, uuid, testDue }) => `${id}/${uuid} ${testDue}`);
  expect.soft(due.toSorted()).toEqual(wasDue.toSorted());
}

function expectCardsAsSaved(gm) {
  const hitStateOf = ({ state, applied, preview }) => ({ state, harm: (applied ?? preview).steps.harm });
  const savedAs = ({ state, changed, harm }) => ({
    harm,
    state: changed ? "changed" : state.replace("nothing", "free"),
  });
  for (const row of rows) {
    const [{ blow, flight }] = gm.load("features/attack").rowsOf(gm.load("chat/parts").attackAt(row.id), row.uuid);
    expect.soft(hitStateOf(blow), row.name).toEqual(savedAs(row));
    if (row.flight) expect.soft(hitStateOf(flight), row.name).toEqual(savedAs(row.flight));
    if (row.changed) expect(blow.preview.steps.harm).toBe(row.harmNow);
  }
}

describe(`a world saved with 0.1.0, on V${generation}`, () => {
  it("reads as it did before the upgrade, after it and after a second one", async () => {
    const { gm, player } = await open({ absent: ["gm"], chat: false });
    expectAsSaved(player);
    for (let run = 0; run < 2; run++) {
      await gm.reload();
      for (const client of [gm, player]) expectAsSaved(client);
      expectCardsAsSaved(gm);
      await gm.set("format", "0.1.0");
    }
  });

  it("draws every card", async () => {
    const { gm } = await open();
    for (const [id, { name }] of Object.entries(figures.cards)) expect.soft(gm.text(id)).toContain(name);
    // A Luck button no longer counts the points that are left.
    for (const [id, { type, text }] of Object.entries(figures.otherCards)) {
      if (type === "welcome") expect.soft(gm.buttons(id)).toEqual(expect.arrayContaining(["Ready scene", "Manual"]));
      else expect.soft(gm.text(id)).toContain(reworded(text));
    }
  });

  it("runs the hotbar's macros", async () => {
    const { player, settle } = await open();
    for (const macro of player.game.macros) {
      const before = player.game.messages.size;
      void player.run(() => macro.execute());
      await settle();
      await player.click(player.dialog, /^(Roll|Attack)$/);
      expect(player.game.messages.size).toBe(before + 1);
      expect(player.lastMessage.speaker.alias).toBe(HERO);
      expect(player.text(player.lastMessage)).toContain(macro.name);
    }
  });
});

describe(`its cards, on V${generation}`, () => {
  const presses = rows
    .flatMap((row) => [{ ...row, kind: "blow" }, ...(row.flight ? [{ ...row, ...row.flight, kind: "flight" }] : [])])
    .filter(({ state }) => state !== "nothing");
  /** One press for each actor in a round, since each figure was read in a fresh copy. */
  const turnOf = (press) => presses.filter(({ uuid }) => uuid === press.uuid).indexOf(press);

  it.each([...new Set(presses.map(turnOf))])("apply and undo to the recorded figures (round %i)", async (turn) => {
    const { gm } = await open({ absent: ["player", "player2"] });
    for (const { id, uuid, name, kind, state, after, ...life } of presses.filter((press) => turnOf(press) === turn)) {
      await gm.click(id, state === "applied" ? "Undo" : "Apply", { row: name, nth: kind === "blow" ? 0 : -1 });
      const now = gm.run(() => figuresOf(actorAt(gm, uuid)));
      expect.soft(now.life.value, name).toBe(state === "applied" ? life.lifeAfterUndo : life.lifeAfterApply);
      const { scores, shields, stun, statuses } = now;
      const read = { scores, shields, stun, statuses, lifeMax: now.life.max, essence: now.essence?.value };
      expect.soft(read, name).toMatchObject(after);
    }
  });
});

describe("the upgrade", () => {
  it("is finished by a later run, wherever the others were cut short", async () => {
    const { gm, player } = await open({ absent: ["gm", "player2"], chat: false });
    for (const writes of [1, 3, 4, 20, 40]) {
      gm.closeAfter(writes);
      await gm.reload();
      expect(gm.closed).toBe(true);
      expectAsSaved(player);
    }
    await gm.reload();
    expectAsSaved(gm);
    expectCardsAsSaved(gm);
  }, 60_000);

  it("gives sight to characters and their placed tokens, and to nobody else", async () => {
    const table = await open({ absent: ["gm"], chat: false });
    const { actors, scenes } = table.player.game;
    const looks = () => [
      ...actors.map(({ type, prototypeToken }) => [type, prototypeToken]),
      ...scenes.contents.flatMap(({ tokens }) => tokens.map((token) => [actors.get(token.actorId)?.type, token])),
    ];
    expect(looks().filter(([, look]) => look.sight.enabled)).toEqual([]);
    await table.gm.reload();
    for (const [type, { sight, lockRotation }] of looks())
      expect([sight.enabled, lockRotation]).toEqual([type === "character", type === "character"]);
  });

  it("lasts through a save and a reload", async () => {
    const table = await open({ chat: false });
    const { gm } = await openTable({ generation, world: table.save(), chat: false });
    expect(gm.game.settings.get("unisystem", "format")).toBe("0.3.0");
    expectAsSaved(gm);
    expectCardsAsSaved(gm);
  });
});
