import { expect, test } from "./table.ts";

test("a query crosses tabs with the latency each way, and fails when its user leaves", async ({ gm, sit }) => {
  const player = await sit({ user: "player2", latency: 150 });
  await gm.run(() => {
    CONFIG.queries.double = (data, options) => ({ twice: data.number * 2, options });
    CONFIG.queries.silent = () => new Promise(() => {});
  });
  await player.run(() => void Object.assign(CONFIG.queries, { double() {}, silent() {} }));
  const ask = (seat, name, timeout) =>
    seat.run(
      ([n, t]) => game.users.activeGM.query(n, { number: 4 }, { timeout: t }).catch((error) => error.message),
      [name, timeout],
    );

  expect(await ask(player, "double", 9000)).toEqual({ twice: 8, options: { timeout: 9000 } });
  expect(await ask(gm, "double", 9000)).toMatchObject({ twice: 8 });
  expect(await ask(player, "double", 100)).toBe("operation has timed out");

  // Any user can be asked, and the slower tab's latency counts both ways.
  await player.run(() => void (CONFIG.queries.double = ({ number }) => number * 2));
  const askPlayer = (timeout) =>
    gm.run(
      (t) =>
        game.users
          .getName("Second Player")
          .query("double", { number: 4 }, { timeout: t })
          .catch((error) => error.message),
      timeout,
    );
  expect([await askPlayer(9000), await askPlayer(250)]).toEqual([8, "operation has timed out"]);

  await player.run(() => void Hooks.on("userConnected", (user, connected) => (window.heard = [user.name, connected])));
  await player.run(() => void (window.asked = game.users.activeGM.query("silent", {}).catch((error) => error.message)));
  await gm.page.close();
  expect(await player.run(() => window.asked)).toContain("has left");
  expect(await player.run(() => window.heard)).toEqual(["Gamemaster", false]);
  expect(await player.run(() => [game.users.activeGM, game.user.name])).toEqual([null, "Second Player"]);
});
