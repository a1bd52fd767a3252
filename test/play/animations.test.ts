import { expect, test } from "vitest";
import { HERO, act, openTable, shoot } from "./helpers.ts";

test("an attack names its weapon and token for animations, unless the attacker is hidden", async () => {
  const { gm } = await openTable();
  const flags = async () => (await shoot(gm, HERO, "pistol", { targets: ["Thug 1"] })).flags.unisystem;
  const [itemUuid, tokenUuid] = [gm.who(HERO).items.getName("Pistol").uuid, gm.token(HERO).uuid];
  expect(await flags()).toEqual({ itemUuid, tokenUuid });
  await act(gm, () => gm.token(HERO).update({ hidden: true }));
  expect(await flags()).toBeUndefined();
});
