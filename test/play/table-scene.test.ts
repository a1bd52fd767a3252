import { expect, test } from "vitest";
import { HEAVY, HERO } from "../harness/cast.ts";
import { openTable } from "../harness/index.ts";

async function open() {
  const table = await openTable({ chat: false });
  const act = async (client, task) => {
    const result = client.run(task);
    result.catch(() => {});
    await table.settle();
    return result;
  };
  return { ...table, act };
}

test("a scene takes Foundry's defaults, and measures by its own grid", async () => {
  const { gm, act } = await open();
  const scene = await act(gm, async () => Scene.create({ name: "Plain" }));
  expect(scene.dimensions).toMatchObject({ sceneX: 1000, sceneY: 800, width: 6000, height: 4600 });
  const across = () =>
    scene.grid.measurePath([
      { x: 50, y: 50 },
      { x: 350, y: 450 },
    ]).distance;
  expect([across(), scene.grid.units]).toEqual([4, "yd"]);
  await act(gm, async () => scene.update({ grid: { type: 0, distance: 5 } }));
  expect(across()).toBe(25);
  await act(gm, async () => scene.update({ grid: { type: 2, distance: 1 } }));
  expect(across()).toBe(5);
  await expect(act(gm, async () => scene.createEmbeddedDocuments("Wall", [{ c: [0, 0, 1] }]))).rejects.toThrow(
    "four coordinates",
  );
});

test("a door stops sight and movement until it is opened, and a player cannot open a locked one", async () => {
  const { gm, player, act } = await open();
  const door = (client) => client.token(HERO).parent.walls.find((wall) => wall.door);
  const hidden = () =>
    gm.run(() =>
      CONFIG.Canvas.polygonBackends.sight.testCollision(
        { x: 1650, y: 450 },
        { x: 1850, y: 450 },
        { type: "sight", mode: "closest" },
      ),
    );
  const walk = () => act(gm, async () => gm.token("Thug 3").move({ x: 1800 }));
  expect([await hidden(), await walk()]).toEqual([{ x: 1700, y: 450 }, false]);
  await act(player, async () => door(player).update({ ds: 1 }));
  expect([await hidden(), await walk(), player.token("Thug 3").x]).toEqual([null, true, 1800]);
  await act(gm, async () => door(gm).update({ ds: 2 }));
  await expect(act(player, async () => door(player).update({ ds: 1 }))).rejects.toThrow("lacks permission");
});

test("the turn stays with its holder as others roll or leave, and passes on when the holder leaves", async () => {
  const { gm, player, act } = await open();
  const combatants = [HERO, HEAVY, "Thug 1", "Thug 2"].map((name, index) => {
    const { id, actorId, parent } = gm.token(name);
    return { tokenId: id, actorId, sceneId: parent.id, initiative: 20 - index };
  });
  const combat = await act(gm, async () => Combat.create({ combatants }));
  const named = (name) => combat.combatants.getName(name);
  const acting = () => player.run(() => `${game.combat.round} ${game.combat.combatant.name}`);
  await act(gm, async () => combat.startCombat());
  await act(player, async () => game.combat.nextTurn());
  await act(gm, async () => named("Thug 2").update({ initiative: 40 }));
  await act(gm, async () => named(HERO).delete());
  expect(await acting()).toBe(`1 ${HEAVY}`);
  await act(gm, async () => named(HEAVY).delete());
  expect(await acting()).toBe("1 Thug 1");
  await act(gm, async () => named("Thug 1").delete());
  expect(await acting()).toBe("2 Thug 2");
});
