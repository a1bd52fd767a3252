import { expect, test } from "vitest";
import { HEAVY, HERO, act, openTable } from "./helpers.ts";

test("every power in the compendium can be used", async () => {
  const { gm, settle } = await openTable();
  const powers = await act(gm, () => gm.game.packs.get("unisystem.powers").getDocuments());
  const [actor, targets] = [gm.who(HERO), [gm.who(HEAVY)]];
  await act(gm, () =>
    actor.createEmbeddedDocuments(
      "Item",
      powers.map((power) => power.toObject()),
    ),
  );
  await gm.update(HERO, { "system.essence.bonus": 500 });
  await gm.update(HEAVY, { "system.life.bonus": 500, "system.life.lost": 200 });
  const refused = [];
  for (const { system } of powers) {
    if (system.dispels) await gm.api.addEffect({ targets, effect: "warded" });
    const card = await gm.api.attack({ actor, targets, weapon: system.key, range: "short", cover: "none" });
    await settle();
    if (!card) refused.push(system.key);
  }
  expect(powers.length).toBeGreaterThan(30);
  expect(refused).toEqual([]);
});
