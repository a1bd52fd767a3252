import { expect, onTestFinished, test } from "vitest";
import { act, openTable } from "./helpers.ts";

function listen(client) {
  const heard = [];
  const id = client.run(() => Hooks.on("updateWorldTime", (...args) => heard.push(args)));
  onTestFinished(() => client.run(() => Hooks.off("updateWorldTime", id)));
  return heard;
}

test("only a GM advances the clock, which everyone hears and the world keeps", async () => {
  const { gm, player, player2 } = await openTable();
  const heard = listen(player);
  await act(gm, () => Promise.all([game.time.advance(60), game.time.advance(-10)]));
  expect(heard).toEqual([
    [60, 60, {}, gm.game.user.id],
    [50, -10, {}, gm.game.user.id],
  ]);
  await expect(player.run(() => game.time.advance(1))).rejects.toThrow("Only a GM");
  await player2.reload();
  expect(player2.game.time.worldTime).toBe(50);
});

test.each([0, 5])("the tracker's rounds move the clock by %i seconds each, either way", async (seconds) => {
  const { gm } = await openTable();
  const time = gm.run(() => CONFIG.time);
  const usual = time.roundTime;
  onTestFinished(() => void (time.roundTime = usual));
  time.roundTime = seconds;
  const { tracker } = gm;
  await gm.click(tracker, "Start combat");
  for (const [label, round] of [
    ["Begin", 1],
    ["Next round", 2],
    ["Next round", 3],
    ["Previous turn", 2],
    ["Previous turn", 2],
    ["Previous round", 1],
  ]) {
    await gm.click(tracker, label);
    expect([gm.game.combat.round, gm.game.time.worldTime]).toEqual([round, (round - 1) * seconds]);
  }
});
