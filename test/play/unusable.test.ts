import { expect, it } from "vitest";
import { HERO, call, notice, openTable } from "./helpers.ts";

it("offers no spend at 0 Drama, and a macro's is still refused", async () => {
  const { gm, player, settle } = await openTable();
  player.select(HERO);
  await settle();
  const sheet = await player.sheet(HERO);
  await player.click(sheet, /^Strength/);
  const offers = [/Plot Twist/, /unisystem-bar-plotTwist/, /name="heroicFeat"/];
  for (const offer of offers) expect(player.page()).toMatch(offer);
  await gm.update(HERO, { "system.drama.value": 0 });
  for (const offer of offers) expect(player.page()).not.toMatch(offer);
  await call(player, "spendDrama", { actor: player.who(HERO), use: "righteousFury" });
  expect(notice(player)).toContain("Drama");
});
