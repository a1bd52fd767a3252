import { expect, it } from "vitest";
import { HEAVY, HERO, act, openTable, statuses } from "./helpers.ts";

function openHud(client, name, element) {
  return act(client, () => {
    const hud = element ?? document.body.appendChild(document.createElement("form"));
    Hooks.callAll("renderTokenHUD", { object: client.token(name).object }, hud);
    return hud;
  });
}

it("a token's open controls follow what is owed, and roll it", async () => {
  const { gm, player } = await openTable();
  const hud = await openHud(player, HERO);
  expect(player.buttons(hud)).toEqual([]);
  await gm.update(HERO, { "system.life.value": -15 });
  expect(player.buttons(hud)).toEqual(["Survival test"]);
  await openHud(player, HERO, hud);
  expect(player.buttons(hud)).toEqual(["Survival test"]);

  player.dice(1);
  await player.click(hud, "Survival test");
  expect(statuses(gm, HERO)).toContain("dead");
  expect(player.buttons(hud)).toEqual([]);
});

it("controls that move to another token drop the first one's button", async () => {
  const { gm } = await openTable();
  await gm.update(HERO, { "system.life.value": -15 });
  const hud = await openHud(gm, HERO);
  expect(gm.buttons(hud)).toEqual(["Survival test"]);
  expect(gm.buttons(await openHud(gm, HEAVY, hud))).toEqual([]);
});
