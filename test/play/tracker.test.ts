import { expect, test } from "vitest";
import { openTable } from "../harness/index.ts";

test("the tracker skips the unconscious, and not someone who still owes a test", async () => {
  const { gm, settle } = await openTable({ chat: false });
  const names = ["Thug 1", "Thug 2", "Thug 3"];
  const combatants = names.map((name, place) => {
    const { id, actorId, parent } = gm.token(name);
    return { tokenId: id, actorId, sceneId: parent.id, initiative: 9 - place };
  });
  const combat = await gm.run(() => Combat.implementation.create({ combatants }));
  await gm.run(() => gm.who("Thug 2").toggleStatusEffect("unconscious"));
  await gm.update("Thug 3", { "system.life.value": 0 });
  await gm.run(() => combat.startCombat().then(() => combat.nextTurn()));
  await settle();
  expect(gm.run(() => combat.combatant.name)).toBe("Thug 3");
});
