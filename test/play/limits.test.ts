import { expect, it } from "vitest";
import { GIANT, HERO, act, call, hurt, life, notice, openTable, rounds, texts } from "./helpers.ts";

it("a card takes 100 targets, and one more is refused with nothing spent", async () => {
  const { gm } = await openTable();
  await gm.give(HERO, "guns:Plasma Gun");
  const { parent: scene, actorId } = gm.token("Thug 1");
  const crowd = Array.from({ length: 101 }, (_, index) => ({ name: "Extra", actorId, x: index > 0 ? 0 : 500 }));
  const tokens = await act(gm, () => scene.createEmbeddedDocuments("Token", crowd));
  const fire = (targets) => call(gm, "attack", { actor: gm.who(HERO), weapon: "plasmaGun", targets });
  expect(await fire(tokens)).toBeNull();
  expect(notice(gm)).toContain("at most 100 targets");
  expect((await fire(tokens.slice(1))).system.targets).toHaveLength(100);
  expect(rounds(gm, HERO, "Plasma Gun")).toBe(17);
});

it("a card older than the last 50 receipts offers neither button", async () => {
  const { gm } = await openTable();
  const scratch = () => hurt(gm, GIANT, 1, { ignoreArmour: true });
  const first = await scratch();
  for (let hit = 0; hit < 50; hit++) await scratch();
  expect(life(gm, GIANT)).toBe(113 - 51);
  expect(gm.text(first)).toContain("neither applied nor undone");
  expect(texts(gm.card(first), "[data-command=apply], [data-command=undo], .losses")).toEqual([]);
});
