import { expect, it } from "vitest";
import { HERO, act, openTable, shoot, texts } from "./helpers.ts";

const item = (client, name) => client.who(HERO).items.getName(name);
const edit = (client, name, system) => act(client, () => item(client, name).update({ system }));
const changes = async (client) => texts(await client.sheet(HERO), ".approval small");

it("a Quality that a player alters is marked in words, and its level is their own affair", async () => {
  const { gm, player } = await openTable();
  await act(gm, () => item(gm, "Hard to Kill")?.delete());
  await player.give(HERO, "qualities:Hard to Kill");
  await edit(player, "Hard to Kill", { level: 2 });
  expect(texts(await gm.sheet(HERO), ".approval")).toEqual([]);
  await edit(player, "Hard to Kill", { cost: 0, modifiers: [{ target: "life", value: 30, perLevel: true }] });
  expect(await changes(gm)).toEqual([
    expect.stringMatching(/^Points a level: 1 → 0 · Modifiers: .*Life.* \+3 a level, .* → .*Life.* \+30 a level$/),
  ]);
  await gm.click(await gm.sheet(HERO), "Approve Hard to Kill");
  expect(await changes(gm)).toEqual([]);
});

it("an altered power marks its card, and a mark names what was chosen", async () => {
  const { gm, player } = await openTable();
  await player.give(HERO, "powers:Lance of Embers");
  await edit(player, "Lance of Embers", { cost: 0 });
  await edit(player, "Pistol", { skill: "meleeWeapons", attribute: "strength" });
  expect(await changes(gm)).toEqual([
    "Attribute: Dexterity → Strength · Skill: Guns → Melee Weapons",
    expect.stringMatching(/^Essence cost: \d+ → 0$/),
  ]);
  const card = await shoot(player, HERO, "Lance of Embers", { targets: ["Thug 1"] });
  expect(gm.text(card)).toContain("Lance of Embers was altered");
  await gm.click(card, "Approve Lance of Embers");
  expect(gm.text(card)).not.toContain("was altered");
});

it.each(["weapon", "armour", "quality", "power"])("every vetted field and choice of a %s has a name", async (type) => {
  const { gm } = await openTable();
  const [made] = await act(gm, () => gm.who(HERO).createEmbeddedDocuments("Item", [{ name: "Odd", type }]));
  const figures = gm.load("rules/core/approval").vettedFigures(type, made.system._source);
  const was = figures.flatMap(({ path }) => {
    const { choices } = gm.load("platform/schema").schemaField(made, path);
    return [...(choices ?? []), ""].map((value) => ({ path, value }));
  });
  for (const round of new Set(was.map(({ value }) => value))) {
    await edit(gm, "Odd", { approval: { was: was.filter(({ value }) => value === round) } });
    expect(gm.load("ui/approval-view").markView("Odd", made).changes).not.toContain("UNISYSTEM");
  }
  expect(figures.length).toBeGreaterThan(10);
});
