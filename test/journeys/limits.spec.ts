import { GIANT, GODDESS, HERO, SHIFT, expect, test } from "./table.ts";

test("a card takes 100 targets, and one more is refused with nothing spent", async ({ gm }) => {
  await gm.give(HERO, "guns:Plasma Gun");
  const [refused, posted] = await gm.run(async (name) => {
    const { parent: scene, actorId } = who("Thug 1").token;
    const crowd = Array.from({ length: 101 }, () => ({ name: "Extra", actorId, actorLink: false }));
    const tokens = await scene.createEmbeddedDocuments("Token", crowd);
    const fire = (targets) => game.system.api.attack({ actor: who(name), weapon: "plasmaGun", targets });
    return [await fire(tokens), (await fire(tokens.slice(1))).system.targets.length];
  }, HERO);
  expect([refused, posted]).toEqual([null, 100]);
  await expect(gm.notice).toContainText("at most 100 targets");
  await gm.rounds(HERO, "Plasma Gun").toBe(17);
});

test("a flight takes 50 barriers", async ({ gm }) => {
  await gm.dice(10);
  await gm.shoot(GIANT, "Quarry Maul", { targets: ["Thug 1"] });
  await gm.click("In the way…");
  for (let rows = 1; rows <= 50; rows++) {
    await expect(gm.dialog.locator(".barriers > li")).toHaveCount(rows);
    await gm.button("Add a barrier").dispatchEvent("click");
  }
  await expect(gm.notice).toContainText("at most 50 barriers");
  await expect(gm.dialog.locator(".barriers > li")).toHaveCount(50);
});

test("a card older than the last 50 receipts offers neither button", async ({ gm }) => {
  const first = await gm.run(async (name) => {
    const hurt = () => game.system.api.applyDamage({ targets: who(name), amount: 1, ignoreArmour: true });
    const { id } = await hurt();
    for (let hit = 0; hit < 50; hit++) await hurt();
    return id;
  }, GIANT);
  await gm.life(GIANT).toBe(113 - 51);
  await expect(gm.message(first)).toContainText("neither applied nor undone");
  await expect(gm.message(first).locator("[data-command=apply], [data-command=undo], .losses")).toHaveCount(0);
});

test("from a token bar, flux and Essence pass their maximum, and only Essence goes negative", async ({ gm }) => {
  for (const [pool, change, value] of [
    ["flux", 5, 25],
    ["flux", -99, 0],
    ["essence", 10, 56],
    ["essence", -60, -4],
  ]) {
    await gm.run(
      ([name, key, by]) =>
        who(name)
          .modifyTokenAttribute(key, by, true, true)
          .then(() => null),
      [GODDESS, pool, change],
    );
    await gm.value(GODDESS, `${pool}.value`).toBe(value);
  }
  const messages = await gm.messageCount();
  await gm.click(gm.weapon(await gm.sheet(GODDESS), "Lance of Embers"), undefined, SHIFT);
  await expect(gm.notice).toContainText("Not enough Essence");
  expect(await gm.messageCount()).toBe(messages);
});
