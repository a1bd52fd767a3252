import { expect, it } from "vitest";
import { HEAVY, HERO, act, openTable, party, problem, texts } from "./helpers.ts";

async function begin(more = {}) {
  const table = await openTable();
  const { gm } = table;
  const terms = { title: "The vault", actors: [gm.who(HERO), gm.who(HEAVY)], skill: "int int, dex dex", goal: 40 };
  const card = await act(gm, () => gm.api.startTask({ ...terms, ...more }));
  const state = gm.load("features/tasks/state");
  const levels = (message) => gm.load("features/rolls").resultOf(gm.message(message)).levels;
  for (const client of table.clients) client.dice(9);
  return { ...table, card, terms, levels, standing: () => state.standingNow(state.taskAt(card.id)) };
}

it("fills from the card and the sheet, follows Drama and deletions, and passes each round's time once", async () => {
  const { gm, player, card, standing, levels } = await begin({ minutes: 10, rounds: 4 });
  const before = gm.game.time.worldTime;
  await player.click(card, "Roll", { row: HERO });
  const first = gm.lastMessage;
  expect(player.card(first).matches(".in-parent")).toBe(true);
  expect(player.text(card)).toContain(`${levels(first)} of 40`);
  const plain = standing().total;
  await player.click(card, /Heroic Feat/);
  expect(standing().total).toBeGreaterThan(plain);
  await gm.click(card, "Roll", { row: HEAVY });
  expect(player.text(card)).toContain("Round 2 of 4");
  await gm.reload();
  expect(gm.game.time.worldTime - before).toBe(600);
  // Nothing fell due, so no card of passing time pushes the task up the log.
  expect(gm.game.messages.filter(({ type }) => type === "effects")).toEqual([]);
  const { rollTest } = player.load("features/rolls");
  const { NO_CHOICES } = player.load("rules/core/roll");
  await act(player, () =>
    rollTest(player.who(HERO), { attributes: ["dexterity", "dexterity"], action: true }, NO_CHOICES),
  );
  expect(standing().waiting).toEqual([gm.who(HEAVY).uuid]);
  const left = standing().total - levels(first);
  await act(gm, () => gm.message(first).delete());
  expect(standing()).toMatchObject({ total: left, round: 2 });
});

it("outlives a cleared log, and keeps a hidden goal from players", async () => {
  const { gm, player, card, standing } = await begin({ hidden: true, goal: 4321 });
  await player.click(card, "Roll", { row: HERO });
  await gm.click(card, "Add 1");
  const before = standing();
  await act(player, () => player.api.openParty());
  expect(gm.text(card)).toContain("of 4321");
  expect(player.page()).not.toMatch(/\b4321\b/);
  const ids = gm.game.messages.contents.map(({ id }) => id);
  await act(gm, () => Promise.all(ids.map((id) => gm.game.messages.get(id).delete())));
  expect(player.page()).toContain(`Success levels: ${before.total}`);
  await act(gm, () => gm.load("features/tasks/tasks").postAgain(card.id));
  expect(standing()).toEqual(before);
  await gm.click(card, `Drop ${HEAVY}`);
  expect(standing().round).toBe(2);
  await act(gm, () => gm.load("features/tasks/tasks").addMember(card.id, gm.who(HEAVY), false));
  expect(standing().waiting).toHaveLength(2);
  await gm.click(card, "End it");
  expect(gm.game.settings.get("unisystem", "tasks").kept).toEqual([]);
});

it("races another task, in the same minutes", async () => {
  const { gm, player, card, terms } = await begin({ minutes: 1 });
  const before = gm.game.time.worldTime;
  const rival = { ...terms, title: "The trace", actors: [gm.who("Thug 1")], goal: 1, minutes: 1, race: card.id };
  const trace = await act(gm, () => gm.api.startTask(rival));
  await gm.click(trace, "Roll");
  await player.click(card, "Roll", { row: HERO });
  await gm.click(card, "Roll", { row: HEAVY });
  expect(player.text(card)).toContain("Lost the race");
  expect(player.text(trace)).toContain("Won the race");
  expect(gm.game.time.worldTime - before).toBe(60);
});

it("takes the range of a shot between a chase's sides from the gap", async () => {
  const { gm } = await openTable();
  await act(gm, () => gm.api.startChase({ quarry: gm.who("Thug 1"), pursuers: gm.who(HERO), gap: 8 }));
  const shoot = (name) =>
    act(gm, () => gm.api.attack({ actor: gm.who(HERO), weapon: "Pistol", targets: [gm.who(name)] }));
  const chased = gm.text(await shoot("Thug 1"));
  expect(chased).toMatch(/long/i);
  expect(chased).not.toContain(" yd");
  expect(gm.text(await shoot("Thug 2"))).not.toMatch(/long/i);
});

it("refuses bad input with the reason, and changes nothing", async () => {
  const { gm, player, writes, settle } = await openTable();
  const good = { actors: [gm.who(HERO)], skill: "computers", goal: 10 };
  const before = writes.length;
  for (const [client, call, options, reason] of [
    [gm, "startTask", { ...good, goal: 0 }, /The goal/],
    [gm, "startTask", { ...good, rounds: -1 }, /Rounds/],
    [gm, "startTask", { ...good, actors: [] }, /at least one/],
    [gm, "startTask", { ...good, skill: "juggling" }, /juggling/],
    [gm, "startTask", { ...good, race: "nothing" }, /can race only/],
    [gm, "startChase", { quarry: gm.who(HERO), pursuers: gm.who(HERO) }, /needs a quarry/],
    [gm, "startChase", { quarry: gm.who(HERO), pursuers: gm.who(HEAVY), gap: 10 }, /The gap/],
    [player, "startTask", { skill: "computers", goal: 10 }, /Only the GM/],
  ]) {
    expect(await client.api[call](options)).toBeNull();
    await settle();
    expect(JSON.stringify(client.notices.at(-1))).toMatch(reason);
  }
  expect(writes).toHaveLength(before);
});

it("reads a link", async () => {
  const { gm } = await openTable();
  const { parseLink } = gm.load("features/tasks/parsing");
  const allowed = [{ attributes: ["intelligence"], skillKey: "computers" }];
  expect(parseLink(" int computers goal=10 rounds=4", "")).toMatchObject({ allowed, goal: 10, rounds: 4 });
  expect(() => parseLink(" int computers goal=10 need=2", "")).toThrow(/need/);
});

it("starts from the party panel in two clicks, and is answered there", async () => {
  const { gm, player } = await openTable();
  const panelOf = async (client) => {
    await act(client, () => client.api.openParty());
    return client.run(() => document.querySelector(".unisystem-party"));
  };
  await gm.click(await panelOf(gm), "Start a task");
  await gm.fill(gm.dialog, "Other rolls allowed", "acrobatics");
  await gm.click(gm.dialog, "Start");
  const card = gm.lastMessage;
  await player.click(await panelOf(player), "Dexterity + Acrobatics");
  expect(gm.lastMessage.system).toMatchObject({ card: card.id, skillKey: "acrobatics", receipt: "1" });
  gm.select("Thug 1");
  await gm.click(await panelOf(gm), "Start a chase");
  await gm.click(gm.dialog, "Start");
  expect(gm.text(gm.lastMessage)).toContain("Gap 3");
});

it("starts from a link, and is answered from the token bar", async () => {
  const { gm, player } = await openTable();
  const content = "[[/task computers goal=10 rounds=4]]";
  const link = await act(gm, () => ChatMessage.implementation.create({ content }));
  await gm.click(link, "Computers, goal 10");
  const card = gm.lastMessage;
  await act(player, () => player.select(HERO));
  await player.click(
    player.run(() => document.body),
    "Roll: Long task",
  );
  expect(player.text(card)).toContain("Round 2 of 4");
});

it("lists each member once, and unfolds the other rolls only for a player with one member", async () => {
  const { gm, player, card } = await begin();
  const unfolded = (client) => [...client.card(card).querySelectorAll(".others")].map(({ open }) => open);
  expect(texts(gm.card(card), ".member .label")).toEqual([HERO, HEAVY]);
  expect([unfolded(gm), unfolded(player)]).toEqual([[false, false], [true]]);
  await gm.permit(HEAVY, player, "OWNER");
  await player.reload();
  expect(unfolded(player)).toEqual([false, false]);
});

it("a chase of vehicles asks for no roll, and a pilot who does not own theirs rolls from their own token bar", async () => {
  const { gm, player } = await openTable();
  const vehicle = (name, { uuid }) =>
    act(gm, () =>
      Actor.create({
        name,
        type: "vehicle",
        prototypeToken: { actorLink: true },
        system: { crew: [uuid], pilot: uuid },
      }),
    );
  const [buggy, truck] = [await vehicle("Buggy", gm.who(HERO)), await vehicle("Truck", gm.who(HEAVY))];
  await gm.update("Truck", { "system.pilot": "" });
  await gm.click(await party(gm), "Start a chase");
  await gm.fill(gm.dialog, "Quarry", buggy.uuid);
  expect(gm.text(gm.dialog)).toContain("Attribute");
  await gm.fill(gm.dialog, "Pursuers", truck.uuid);
  expect(gm.text(gm.dialog)).not.toContain("Attribute");
  await gm.click(gm.dialog, "Start");
  expect(problem(gm)).toContain("Truck has no pilot");
  await gm.update("Truck", { "system.pilot": gm.who(HEAVY).uuid });
  await gm.click(gm.dialog, "Start");
  const card = gm.lastMessage;
  const { standingNow, taskAt } = gm.load("features/tasks/state");
  expect(player.load("features/tasks/answering").callsTo(player.who(HERO))).toEqual([]);
  await act(player, () => player.select(HERO));
  await player.click(
    player.run(() => document.querySelector("#unisystem-bar")),
    "Roll: Chase",
  );
  expect(standingNow(taskAt(card.id)).waiting).toEqual([truck.uuid]);
  await gm.click(card, "End it");
  await act(gm, () => buggy.delete());
  expect(texts(gm.card(card), ".card-head small, .heading .chip")).toEqual(["Piloting", "Ended"]);
});

it("a round that passes midnight charges the ship's day, once", async () => {
  const { gm, player, card } = await begin({ minutes: 1440 });
  await gm.update("Second Helping", { system: { credits: 50, costs: [{ name: "Fuel", amount: 30, per: "day" }] } });
  await player.click(card, "Roll", { row: HERO });
  await gm.click(card, "Roll", { row: HEAVY });
  await gm.reload();
  expect(gm.who("Second Helping").system).toMatchObject({ credits: 20, debt: 0 });
});
