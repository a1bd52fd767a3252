import { expect, test } from "vitest";
import { HERO, openTable } from "../harness";

const keys = (client, name) => client.who(name).system.effects.map(({ key }) => key);

test("a stim raises Strength and Life, crashes after ten minutes, and is clear an hour later", async () => {
  const { gm, settle } = await openTable();
  const figures = () => [
    gm.who(HERO).system.scores.strength,
    gm.who(HERO).system.life.value,
    gm.who(HERO).system.life.max,
  ];
  await gm.update(HERO, { "system.life.value": 31 });
  await gm.api.addEffect({ targets: [gm.who(HERO)], effect: "stimmed" });
  await settle();
  expect(figures()).toEqual([4, 39, 43]);
  expect([...gm.who(HERO).statuses]).toEqual(["unisystem-stimmed"]);
  const card = await gm.api.passTime({ minutes: 10 });
  await settle();
  expect([figures(), keys(gm, HERO), gm.game.time.worldTime]).toEqual([[2, 31, 35], ["crashed"], 600]);
  expect(gm.text(card)).toContain("Stimmed ends · Crashed, for 1 hour");
  await gm.click(card, "Undo");
  expect([figures(), gm.game.time.worldTime]).toEqual([[4, 39, 43], 0]);
  await gm.api.passTime({ hours: 1, minutes: 10 });
  await settle();
  expect([keys(gm, HERO), [...gm.who(HERO).statuses]]).toEqual([[], []]);
});
