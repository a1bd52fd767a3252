import { describe, expect, it } from "vitest";
import { HEAVY, HERO, openTable, randomDelays } from "./index.ts";

const say = (client, content, more = {}, options = {}) =>
  client.run(() => ChatMessage.create({ content, ...more }, options));
const chat = (client) => client.game.messages.map(({ content }) => content).filter(Boolean);

describe("a write", () => {
  it("takes the latency, and is logged", async () => {
    const { player, now, writes } = await openTable({ latency: 150 });
    const start = now();
    await say(player, "Hello");
    expect(now() - start).toBe(150);
    expect(writes).toMatchObject([{ seat: "player", action: "create", documentName: "ChatMessage" }]);
  });

  it("reaches every client in one order, which the seed decides", async () => {
    const play = async (seed) => {
      const { clients, settle } = await openTable({ delay: randomDelays(seed) });
      await Promise.all(clients.flatMap((client) => [1, 2].map((turn) => say(client, `${client.seat} ${turn}`))));
      await settle();
      expect(clients.map(chat)).toEqual(clients.map(() => chat(clients[0])));
      return chat(clients[0]).join();
    };
    const orders = [];
    for (const seed of [1, 2, 3, 4, 1]) orders.push(await play(seed));
    expect(orders[4]).toBe(orders[0]);
    expect(new Set(orders).size).toBeGreaterThan(1);
  });

  it("can be made to fail once", async () => {
    const { gm, player, failWrites } = await openTable();
    failWrites(({ seat }) => seat === "player");
    await say(gm, "One");
    await expect(say(player, "Two")).rejects.toThrow("refused");
    await say(player, "Three");
    expect(chat(player)).toEqual(["One", "Three"]);
  });

  it("needs ownership, which the second player lacks at first", async () => {
    const { gm, player2 } = await openTable();
    expect(player2.run(() => game.actors.some((actor) => actor.isOwner))).toBe(false);
    await expect(player2.update(HEAVY, { name: "Mine" })).rejects.toThrow("lacks permission");
    await gm.permit(HEAVY, player2, "OWNER");
    await player2.update(HEAVY, { name: "Mine" });
    expect(gm.who("Mine").name).toBe("Mine");
  });

  it("may choose a message's id, once", async () => {
    const { gm, player } = await openTable();
    const _id = "chosenChosen0000";
    expect((await say(player, "First", { _id }, { keepId: true })).id).toBe(_id);
    await expect(say(gm, "Second", { _id }, { keepId: true })).rejects.toThrow("already exists");
  });

  it("waits for a client that was away", async () => {
    const { gm, player, settle } = await openTable();
    player.disconnect();
    await say(gm, "Missed");
    await settle();
    expect(chat(player)).toEqual([]);
    player.connect();
    expect(chat(player)).toEqual(["Missed"]);
  });
});

describe("a query", () => {
  async function open(handler) {
    const table = await openTable({ latency: 150 });
    for (const client of table.clients) client.run(() => (CONFIG.queries.probe = handler));
    const ask = (data, options) => table.player.run(() => game.users.get(table.gm.id).query("probe", data, options));
    return { ...table, ask };
  }

  it("runs as its recipient, carries only JSON, and takes the latency each way", async () => {
    const { ask, now } = await open((data, options) => ({ data, options, user: game.user.name, lost: () => {} }));
    const start = now();
    const reply = await ask({ set: new Set([1]) }, { timeout: 1500 });
    expect(reply).toEqual({ data: { set: {} }, options: { timeout: 1500 }, user: "Gamemaster" });
    expect(now() - start).toBe(300);
  });

  it("rejects with the handler's error, or on an unregistered name", async () => {
    const { ask, gm } = await open(() => Promise.reject(new Error("No.")));
    await expect(ask({})).rejects.toThrow("No.");
    await expect(gm.run(() => game.user.query("other", {}))).rejects.toThrow('has no "other"');
  });

  it("rejects when its time is up", async () => {
    const { ask, now } = await open(() => new Promise(() => {}));
    const start = now();
    await expect(ask({}, { timeout: 1500 })).rejects.toThrow("timed out");
    expect(now() - start).toBe(1500);
  });

  it("rejects when its recipient leaves, or has left", async () => {
    const { ask, gm, player } = await open(() => 1);
    expect(player.game.users.activeGM.id).toBe(gm.id);
    const asked = ask({});
    gm.disconnect();
    await expect(asked).rejects.toThrow("has left");
    await expect(ask({})).rejects.toThrow("not active");
    expect(player.game.users.activeGM).toBeNull();
  });
});

describe("opening the table again", () => {
  it("puts the world and every client back", async () => {
    const first = await openTable();
    const before = first.save();
    const read = ({ clients }) =>
      clients.map((client) => [[HERO, "Thug 1"].map((name) => client.who(name).toObject()), client.game.messages.size]);
    const seen = read(first);
    await first.gm.api.applyDamage({ targets: [HERO, "Thug 1"].map((name) => first.gm.who(name)), amount: 30 });
    await first.gm.give("Thug 1", "guns:Pistol");
    await first.gm.run(() => first.gm.who(HEAVY).delete());
    await first.settle();
    expect(read(first)).not.toEqual(seen);

    const second = await openTable();
    expect(second.save()).toEqual(before);
    expect(read(second)).toEqual(seen);
    expect(second.player.who(HEAVY).name).toBe(HEAVY);
  });

  it("opens a saved world", async () => {
    const first = await openTable();
    const message = await say(first.player, "Kept");
    const { gm } = await openTable({ world: first.save() });
    expect(gm.text(message)).toContain("Kept");
  });
});

describe("an error that nobody catches", () => {
  const fail = () => {
    throw new Error("Unseen");
  };

  it.each([
    ["the console", () => console.error("Unseen")],
    ["a promise", () => void Promise.resolve().then(fail)],
    ["a timer", () => setTimeout(fail, 5000)],
    ["a listener", () => Object.assign(document.createElement("p"), { onclick: fail }).click()],
  ])("fails the test, from %s", async (_source, task) => {
    const { gm, settle } = await openTable();
    gm.run(task);
    await expect(settle()).rejects.toThrow("Unseen");
  });
});
