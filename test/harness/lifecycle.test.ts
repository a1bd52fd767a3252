import { afterEach, expect, it, vi } from "vitest";
import { HERO, openTable } from "./index.ts";

afterEach(() => vi.restoreAllMocks());

it("carries the system's own option to _preUpdate, _onUpdate and the hook, and refuses any other", async () => {
  const { gm, player, settle } = await openTable();
  const hook = vi.fn();
  gm.run(() => Hooks.once("updateActor", hook));
  const calls = [vi.spyOn(player.who(HERO), "_preUpdate"), vi.spyOn(gm.who(HERO), "_onUpdate")];
  const rename = (options) => player.run(() => player.who(HERO).update({ name: "Ada" }, options));
  await expect(rename({ other: {} })).rejects.toThrow('no option "other"');
  await rename({ unisystem: { lost: 3 } });
  await settle();
  const options = [...calls.map((spy) => spy.mock.calls[0][1]), hook.mock.calls[0][2]];
  expect(options.map(({ unisystem }) => unisystem)).toEqual([{ lost: 3 }, { lost: 3 }, { lost: 3 }]);
});

it.each([HERO, "Thug 1"])("tells %s of each change to an item, on every client", async (name) => {
  const { gm, player, settle } = await openTable();
  const actor = player.who(name);
  const seen = [];
  for (const action of ["Create", "Update", "Delete"]) {
    vi.spyOn(actor, `_on${action}DescendantDocuments`).mockImplementation(
      (parent, collection, [item], [entry], _options, userId) =>
        seen.push([action, parent === actor, collection, item.name, entry.name ?? entry, userId]),
    );
  }
  const [pistol] = await gm.give(name, "guns:Pistol");
  await gm.run(() => pistol.update({ name: "Spare" }).then(() => pistol.delete()));
  await settle();
  expect(seen).toEqual([
    ["Create", true, "items", "Pistol", "Pistol", gm.id],
    ["Update", true, "items", "Spare", "Spare", gm.id],
    ["Delete", true, "items", "Spare", pistol.id, gm.id],
  ]);
});

it.each([13, 14])("runs a model's migrateData on new sources and on partial updates, on V%i", async (generation) => {
  const { gm } = await openTable({ generation });
  const Gear = gm.run(() => CONFIG.Item.dataModels.gear);
  vi.spyOn(Gear, "migrateData").mockImplementation((source) => {
    if ("blurb" in source) source.description = source.blurb;
    delete source.blurb;
    return source;
  });
  const rope = await gm.run(() => Item.create({ name: "Rope", type: "gear", system: { blurb: "Long" } }));
  expect(rope.system.description).toBe("Long");
  await gm.run(() => rope.update({ "system.blurb": "Frayed" }));
  expect(rope.system.description).toBe("Frayed");
});
