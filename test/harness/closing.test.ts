import { describe, expect, it, vi } from "vitest";
import { HERO, openTable } from "./index.ts";

const say = (client, content) => client.run(() => ChatMessage.create({ content }));
const chat = (client) => client.game.messages.map(({ content }) => content).filter(Boolean);
const ask = (from, to, options) => from.run(() => game.users.get(to.id).query("probe", {}, options));

async function open(handler, options) {
  const table = await openTable({ latency: 150, chat: false, ...options });
  for (const client of table.clients) client.run(() => (CONFIG.queries.probe = handler));
  return table;
}

/** Who joins and leaves, as this client hears it, until its next reload. */
function listen(client) {
  const heard = [];
  client.run(() => Hooks.on("userConnected", (user, connected) => heard.push([user.name, connected, user.active])));
  return heard;
}

describe("a closed tab", () => {
  it("delivers what it had sent, and then hears and does nothing", async () => {
    const [handler, after] = [vi.fn(), vi.fn()];
    const { gm, player, settle, wait } = await open(handler);
    void say(player, "Sent").finally(after);
    void ask(player, gm, { timeout: 9000 }).finally(after);
    player.run(() => {
      setTimeout(after, 10);
      setInterval(after, 10);
      Hooks.on("createChatMessage", after);
    });
    await wait(1);
    player.run(() => queueMicrotask(() => setTimeout(after)));
    void say(player, "Not yet sent");
    player.close();
    await settle();
    expect([chat(gm), handler.mock.calls.length, after.mock.calls.length]).toEqual([["Sent"], 1, 0]);
    expect(() => player.who(HERO)).toThrow("closed");
  });

  it("is seen to leave, and queries to it reject", async () => {
    const { gm, player, wait } = await open(() => new Promise(() => {}));
    const heard = listen(player);
    const early = ask(player, gm).catch(({ message }) => message);
    await wait(1000);
    gm.close();
    const late = ask(player, gm).catch(({ message }) => message);
    for (const message of await Promise.all([early, late])) expect(message).toContain("has left");
    expect([heard, player.game.users.activeGM]).toEqual([[["Gamemaster", false, false]], null]);
    await player.reload();
  });

  it.each([
    [1, ["A"], true],
    [3, ["A", "B", "C"], true],
    [4, ["A", "B", "C"], false],
  ])("can close at write %i", async (count, landed, closed) => {
    const { gm, player, settle } = await open();
    const answered = vi.fn();
    player.closeAfter(count);
    void Promise.all([say(player, "A"), say(player, "B")])
      .then(() => say(player, "C"))
      .then(answered);
    await settle();
    expect([chat(gm), player.closed, answered.mock.calls.length]).toEqual([landed, closed, closed ? 0 : 1]);

    const next = await open();
    await say(next.player, "Again");
    expect(chat(next.player)).toEqual(["Again"]);
  });
});

describe("a reload", () => {
  it("starts the system afresh on the server's world, and is seen by the others", async () => {
    const { gm, player, player2, wait } = await openTable({ latency: 3000 });
    const heard = listen(player2);
    const Before = player.who(HERO).constructor;
    const { rollTest } = player.api;
    await player.sheet(HERO);
    player.dice(7);
    void say(player, "On its way");
    await wait(1);
    void say(gm, "Meanwhile");
    await player.reload();
    expect(heard).toEqual([
      ["Player", false, false],
      ["Player", true, true],
    ]);
    expect(player.who(HERO).constructor).not.toBe(Before);
    expect([player.game.ready, player.run(() => foundry.applications.instances.size)]).toEqual([true, 0]);
    expect(chat(player)).toEqual(["On its way", "Meanwhile"]);
    expect(player.text(player.lastMessage)).toContain("Meanwhile");
    const card = await rollTest({ actor: player.who(HERO), attribute: "dexterity" });
    expect(card.rolls[0].total).toBe(7 + 4);
    await player2.reload();
  });

  it("seats a user who was absent", async () => {
    const { gm, player } = await openTable({ absent: ["gm"], chat: false });
    expect([gm.closed, player.game.users.activeGM]).toEqual([true, null]);
    await gm.reload();
    expect(player.game.users.activeGM.id).toBe(gm.id);
  });

  it("runs `ready` on a saved world each time that it is opened", async () => {
    const { default: saved } = await import("../fixtures/world-0.1.0.json");
    const format = (client) => client.run(() => game.settings.get("unisystem", "format"));
    const options = { world: saved.world, chat: false };
    const upgraded = format((await openTable(options)).player);
    const { gm, player } = await openTable({ ...options, absent: ["gm"] });
    expect(format(player)).not.toBe(upgraded);
    await gm.reload();
    expect(format(player)).toBe(upgraded);
  });
});

describe("a query", () => {
  it("reaches a player, whose handler outlives a timeout, and waits when it has none", async () => {
    const finished = vi.fn(() => game.user.name);
    const slow = () => new Promise((resolve) => setTimeout(resolve, 90_000)).then(finished);
    const { player, player2, settle } = await open(slow);
    await expect(ask(player, player2, { timeout: 1000 })).rejects.toThrow("timed out");
    await settle();
    expect(finished).toHaveBeenCalledOnce();
    expect(await ask(player, player2)).toBe("Second Player");
  });

  it("rejects at once without the permission, which the next table gives back", async () => {
    const { gm, player, now, queries } = await open(() => 1);
    await gm.revoke(player, "QUERY_USER");
    const start = now();
    await expect(ask(player, gm)).rejects.toThrow("permission");
    expect([now(), queries, player.game.user.hasPermission("QUERY_USER")]).toEqual([start, [], false]);
    expect((await open()).player.game.user.hasPermission("QUERY_USER")).toBe(true);
  });
});

describe("an interval", () => {
  it("runs until it is cleared", async () => {
    const { player, settle } = await open();
    const fired = vi.fn();
    player.run(() => setTimeout(clearInterval, 100_500, setInterval(fired, 1000)));
    await settle();
    expect(fired).toHaveBeenCalledTimes(100);
  });

  it("lets the table settle though its queries overlap, and is gone from the next table", async () => {
    const { gm, player, settle, queries } = await open(() => 1, { latency: 3000 });
    player.run(() => setInterval(() => ask(player, gm, { timeout: 20_000 }), 1000));
    await settle();
    expect(queries).toHaveLength(60);
    const next = await open();
    await next.wait(5000);
    expect(next.queries).toEqual([]);
  });
});
