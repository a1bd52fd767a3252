import { describe, expect, it } from "vitest";
import { HEAVY, HERO, openTable } from "../harness/index.ts";

const names = (client, id) =>
  client.game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter(({ actorId }) => actorId === id).map(({ name }) => name),
  );

async function open() {
  const table = await openTable({ latency: 150, chat: false });
  const act = async (client, task) => {
    const result = await client.run(task);
    await table.settle();
    return result;
  };
  return { ...table, act };
}

it("gives sight to new characters and the Ready Crew, and locks their rotation", async () => {
  const { gm, act } = await open();
  const create = (data) => act(gm, () => Actor.implementation.create({ name: "New", ...data }));
  for (const { prototypeToken } of [await create({ type: "character" }), gm.who(HERO)])
    expect(prototypeToken).toMatchObject({ sight: { enabled: true }, lockRotation: true });
  for (const data of [{ type: "npc" }, { type: "character", prototypeToken: { sight: { enabled: false } } }])
    expect((await create(data)).prototypeToken.sight.enabled).toBe(false);
});

describe("a token's name", () => {
  it("follows a player's two quick renamings", async () => {
    const { gm, player, act } = await open();
    const hero = player.who(HERO);
    await act(player, () => Promise.all([hero.update({ name: "Ada" }), hero.update({ name: "Ada $& Q" })]));
    expect([hero.prototypeToken.name, ...names(gm, hero.id)]).toEqual(["Ada $& Q", "Ada $& Q"]);
  });

  it("keeps its number, and any name of its own", async () => {
    const { gm, act } = await open();
    const thug = gm.game.actors.getName("Thug");
    await act(gm, () => gm.token("Thug 2").update({ name: "Thug (2)" }));
    await act(gm, () => gm.token("Thug 3").update({ name: "Thug boss" }));
    await act(gm, () => thug.update({ name: "Guard" }));
    expect([thug.prototypeToken.name, ...names(gm, thug.id)]).toEqual(["Guard", "Guard 1", "Guard (2)", "Thug boss"]);
    await act(gm, () => thug.update({ "prototypeToken.name": "Old Pedlar" }));
    await act(gm, () => thug.update({ name: "Colonel" }));
    expect(thug.prototypeToken.name).toBe("Old Pedlar");
  });

  it("follows its own actor when it is unlinked", async () => {
    const { gm, act } = await open();
    const thug = gm.game.actors.getName("Thug");
    await gm.update("Thug 2", { name: "Vinnie" });
    await act(gm, () => thug.update({ name: "Guard" }));
    expect(names(gm, thug.id)).toEqual(["Guard 1", "Vinnie", "Guard 3"]);
  });

  it("follows a duplicate", async () => {
    const { gm, act } = await open();
    const hero = gm.who(HERO);
    const data = { ...hero.toObject(), name: "Copy", _stats: { duplicateSource: hero.uuid } };
    expect((await act(gm, () => Actor.implementation.create(data))).prototypeToken.name).toBe("Copy");
  });
});

describe("an update that is not recursive", () => {
  const WHOLE = { diff: false, recursive: false };

  it("from the ownership dialog changes nothing else, and the former owner is remembered", async () => {
    const { gm, player, act } = await open();
    await act(player, () => player.api.rollTest({ actor: player.who(HERO), attribute: "strength" }));
    await gm.update(HERO, { "system.life.value": 20 });
    const before = gm.who(HERO).toObject();
    await act(gm, () => gm.who(HERO).update({ ownership: { default: 1 } }, WHOLE));
    const formerOwners = [{ user: player.id, until: player.lastMessage.timestamp }];
    expect(player.who(HERO).toObject()).toEqual({
      ...before,
      ownership: { default: 1 },
      system: { ...before.system, formerOwners },
    });
  });

  it("from Import Data leaves exactly what was imported, even with Life as 0.1.0 stored it", async () => {
    const { gm, player, act } = await open();
    const hero = gm.who(HERO);
    await gm.update(HERO, { "system.life.value": 3 });
    const file = { ...gm.who(HEAVY).toObject(), _id: hero.id, ownership: hero.ownership };
    file.system.life = { value: 30 };
    await act(gm, () => hero.update(file, WHOLE));
    const { system, items, prototypeToken } = player.game.actors.get(hero.id).toObject();
    expect([system.attributes, items, prototypeToken]).toEqual([
      file.system.attributes,
      file.items,
      file.prototypeToken,
    ]);
    expect(hero.system.life.value).toBe(30);
    await act(gm, () => hero.modifyTokenAttribute("life", -5, true));
    expect(hero.system.life.value).toBe(25);
  });

  it("of the name alone leaves the prototype token whole", async () => {
    const { gm, act } = await open();
    const hero = gm.who(HERO);
    await act(gm, () => hero.update({ name: "Ada" }, WHOLE));
    expect(hero.prototypeToken).toMatchObject({ actorLink: true, sight: { enabled: true } });
  });
});
