import { describe, expect, it, onTestFinished } from "vitest";
import { HEAVY, HERO } from "../../harness/index.ts";
import { openWith } from "../../harness/patient.ts";
import { told } from "./helpers.ts";

const SHIP = "Second Helping";

describe("the lock", () => {
  /** How long a player's one write takes on the virtual clock, from the press. */
  async function timed({ as, now, settle }) {
    const start = now();
    await as.player.bar(-1);
    const took = now() - start;
    await settle();
    return took;
  }

  /** Reads her Life, and writes it 5 lower once `finish` is called. */
  async function hold({ settle }, client) {
    const { promise, resolve } = Promise.withResolvers();
    void client.run(() =>
      client.who(HERO).exclusively(async () => {
        const { lost } = client.who(HERO).system.life;
        await promise;
        await client.who(HERO).update({ "system.life.lost": lost + 5 });
      }),
    );
    await settle();
    return resolve;
  }

  it("costs the GM no round trip and a player one, and is free again at once", async () => {
    const table = await openWith(HERO);
    await table.step(table.as.gm.roll({ luck: 1 }));
    expect(table.queries).toEqual([]);
    await table.step(table.as.player2.bar(-1));
    expect(await timed(table)).toBe(300 + 150);
  });

  it.each([
    { latency: 1500, absent: [] },
    { latency: 3000, absent: [] },
    { latency: 150, absent: ["gm"] },
    { latency: 3000, absent: ["gm"] },
  ])("takes 5 and 7 at once from 35 Life, at $latency ms without $absent", async (options) => {
    const { as, race, life } = await openWith(HERO, options);
    await race(
      () => as.player.bar(-5),
      () => as.player2.bar(-7),
    );
    expect(life()).toBe(23);
  });

  it.each([
    [30, ["10 60 30"]],
    [50, ["40 60 0", "50 0 50"]],
  ])("lets two owners give 60 and %i of a ship's 100 credits only while they last", async (second, left) => {
    const { gm, player, player2, race } = await openWith(HERO, { latency: 600 });
    await gm.update(SHIP, { ownership: { default: 3 }, "system.credits": 100 });
    for (const name of [HERO, HEAVY]) await gm.update(name, { ownership: { default: 3 }, "system.credits": 0 });
    const give = (client, name, amount) => () =>
      client
        .load("platform/text")
        .attempt(() => client.load("features/goods/handover").handOver(client.who(SHIP), client.who(name), { amount }));
    await race(give(player, HERO, 60), give(player2, HEAVY, second));
    expect(left).toContain([SHIP, HERO, HEAVY].map((name) => gm.who(name).system.credits).join(" "));
  });

  it("is taken in one order, so that two who name the same actors the other way round both go on", async () => {
    const { player, player2, race } = await openWith(HERO);
    const lock = (client, names) => () =>
      client.load("documents/lock").withLocks(
        names.map((name) => client.who(name).uuid),
        async () => client.seat,
      );
    expect(await race(lock(player, [HERO, HEAVY]), lock(player2, [HEAVY, HERO]))).toEqual(["player", "player2"]);
  });

  it.each([
    ["joins", ["gm"], (gm) => gm.reload()],
    ["leaves", [], (gm) => gm.close()],
    ["reloads", [], (gm) => gm.reload()],
  ])("is still held when the GM %s", async (_what, absent, change) => {
    for (const [holder, other] of [
      ["player", "player2"],
      ["player2", "player"],
    ]) {
      const table = await openWith(HERO, { absent });
      const finish = await hold(table, table[holder]);
      await table.step(change(table.gm));
      const hurt = table.as[other].bar(-7);
      await table.wait(12_000);
      expect(table.life()).toBe(35);
      finish();
      await table.step(hurt);
      expect(table.life()).toBe(23);
    }
  });

  it("keeps a command waiting through the GM's reload", async () => {
    const table = await openWith(HERO);
    const finish = await hold(table, table.player);
    const hurt = table.as.player2.bar(-7);
    await table.wait(1000);
    await table.gm.reload({ settle: false });
    await table.wait(3000);
    finish();
    await table.step(hurt);
    expect(table.life()).toBe(23);
  });

  it("shows a sign on the button after a second, and refuses after 20 with nothing changed", async () => {
    const table = await openWith(HERO);
    const { player, player2, wait, writes } = table;
    const sheet = await player2.sheet(HERO);
    const finish = await hold(table, player);
    const signs = () => [...sheet.querySelectorAll("[data-waiting]")].map(({ ariaBusy }) => ariaBusy);
    player2.press(sheet, "Righteous Fury");
    await wait(900);
    expect(signs()).toEqual([]);
    await wait(200);
    expect(signs()).toEqual(["true"]);
    await wait(18_800);
    expect(told(player2)).toBe("");
    await wait(200);
    expect([signs(), told(player2)]).toEqual([[], expect.stringContaining(`still changing ${HERO}`)]);
    expect(writes).toEqual([]);
    await table.step(finish());
    expect([table.life(), table.system().effects, await timed(table)]).toEqual([30, [], 300 + 150]);
  });

  it("fails shut under a GM who does not answer", async () => {
    const { gm, player, as, step, writes } = await openWith(HERO);
    const { queries } = gm.run(() => CONFIG);
    const keeper = queries["unisystem.lock"];
    onTestFinished(() => void (queries["unisystem.lock"] = keeper));
    queries["unisystem.lock"] = () => new Promise(() => {});
    await step(as.player.bar(-1));
    expect([writes, told(player)]).toEqual([[], expect.stringContaining("Nothing was changed")]);
  });

  it("is done without by a user who may not make queries, and by the only owner who is there", async () => {
    const table = await openWith(HERO);
    await table.gm.revoke(table.player, "QUERY_USER");
    expect([await timed(table), table.queries]).toEqual([150, []]);
    const alone = await openWith(HERO, { absent: ["gm", "player2"] });
    expect([await timed(alone), alone.queries, alone.life()]).toEqual([150, [], 34]);
  });

  it("is freed when its holder leaves", async () => {
    const table = await openWith(HERO);
    await hold(table, table.player2);
    await table.step(table.player2.close());
    expect([await timed(table), table.life()]).toEqual([300 + 150, 34]);
  });

  it("only delays others when it is asked for with no command behind it", async () => {
    const table = await openWith(HERO);
    const { gm, player2 } = table;
    const ticket = { uuid: gm.who(HERO).uuid, id: "idle", user: player2.id };
    await player2.run(() => game.users.get(gm.id).query("unisystem.lock", ticket));
    expect([await timed(table), table.life()]).toEqual([5000 + 2 * 300 + 150, 34]);
  });

  it("keeps a long line in order on a slow connection", async () => {
    const { as, step, race, life, system } = await openWith(HERO, { latency: 300 });
    await step(as.gm.hit(20));
    await race(as.player.imOk, as.player2.imOk, as.gm.imOk, as.player.imOk);
    expect([life(), system().drama.value]).toEqual([34, 6]);
  });
});
