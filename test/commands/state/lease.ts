import { describe, expect, it } from "vitest";
import { HERO } from "../../harness/index.ts";
import { openWith } from "../../harness/patient.ts";

describe("the lease", () => {
  /** How long a player's one write takes, from the press. */
  async function timed({ as, now }) {
    const start = now();
    await as.player.bar(-1);
    return now() - start;
  }
  const ask = ({ player2, gm }, query, id) =>
    player2.run(() => game.users.get(gm.id).query(query, { uuid: player2.who(HERO).uuid, id }, { timeout: 1500 }));

  it("costs the GM no round trip, and a player one", async () => {
    const table = await openWith(HERO);
    await table.step(table.as.gm.roll({ luck: 1 }));
    expect(table.queries).toEqual([]);
    expect(await timed(table)).toBe(300 + 150);
  });

  it("is not asked for with no GM", async () => {
    const table = await openWith(HERO);
    table.gm.disconnect();
    expect(await timed(table)).toBe(150);
    expect([table.queries, table.player.who(HERO).system.life.value]).toEqual([[], 34]);
  });

  it("is done without after 1.5 s of a GM who does not answer", async () => {
    const table = await openWith(HERO);
    const { queries } = table.gm.run(() => CONFIG);
    const keeper = queries["unisystem.lease"];
    queries["unisystem.lease"] = () => new Promise(() => {});
    const took = await timed(table).finally(() => (queries["unisystem.lease"] = keeper));
    expect([took, table.life()]).toEqual([1500 + 150, 34]);
  });

  it("runs out when its holder vanishes", async () => {
    const { as, player, wait, now, life } = await openWith(HERO);
    const start = now();
    void as.player.bar(-1);
    await wait(200);
    player.disconnect();
    await as.gm.bar(-5);
    expect([life(), now() - start]).toEqual([30, 150 + 3000 + 150]);
  });

  it("only delays others when it is asked for with no command behind it", async () => {
    const table = await openWith(HERO);
    await ask(table, "unisystem.lease", "idle");
    await ask(table, "unisystem.release", "another");
    expect(table.writes).toEqual([]);
    const took = await timed(table);
    expect([took > 2000, took < 4000, table.life()]).toEqual([true, true, 34]);
  });

  it("keeps a long line in order on a slow connection", async () => {
    const { as, step, race, life, system } = await openWith(HERO, { latency: 300 });
    await step(as.gm.hit(20));
    await race(as.player.imOk, as.player2.imOk, as.gm.imOk, as.player.imOk);
    expect([life(), system().drama.value]).toEqual([34, 6]);
  });
});
