import { expect, it } from "vitest";
import { HERO, act, call, lastCard, life, notice, openTable, shoot, state, tab, texts } from "./helpers.ts";

const item = (client, name) => client.who(HERO).items.getName(name);
const edit = (client, name, system) => act(client, () => item(client, name).update({ system }));
const create = (client, data) => act(client, () => client.who(HERO).createEmbeddedDocuments("Item", [data]));
const keys = (client) => state(client, HERO).skills.map(({ key }) => key);

function key(client, name) {
  return act(client, () =>
    document.activeElement.dispatchEvent(
      new window.KeyboardEvent("keydown", { key: name, bubbles: true, cancelable: true }),
    ),
  );
}

it("the picker finds what is shown, follows the arrows, and makes no look-alike", async () => {
  const { gm } = await openTable({ lang: "es" });
  const { pickItems } = gm.load("features/building/picker");
  await act(gm, () =>
    gm
      .who(HERO)
      .itemsOf("skill")
      .find((skill) => skill.key === "dodge")
      ?.delete(),
  );
  await act(gm, () => void pickItems(gm.who(HERO), "skill"));
  const search = gm.dialog.querySelector("input");
  const before = keys(gm);
  for (const typed of ["ESQUÍVAR", "esquivar", "guns"]) {
    await gm.fill(gm.dialog, "Buscar", typed);
    search.focus();
    await key(gm, "Enter");
  }
  await create(gm, { name: "Esquivar", type: "skill" });
  expect(keys(gm)).toEqual([...before, "dodge"]);

  const focused = () => gm.run(() => document.activeElement);
  await key(gm, "ArrowDown");
  expect(focused()).toBe(gm.dialog.querySelector(".picker button"));
  await key(gm, "ArrowUp");
  expect(focused()).toBe(search);
});

it("levels and quantities count as they are paid for", async () => {
  const { gm } = await openTable();
  const spent = (category) =>
    gm
      .load("features/experience/account")
      .accountOf(gm.who(HERO))
      .lines.find((line) => line.category === category).spent;
  for (const name of [
    "Natural Toughness",
    "Pacifism (Total)",
    "Nerves of Steel",
    "Nerves of Steel",
    "Acute Sense",
    "Acute Sense",
  ])
    await gm.give(HERO, `qualities:${name}`);
  const held = (name) => gm.who(HERO).items.filter((each) => each.name === name).length;
  expect([held("Nerves of Steel"), held("Acute Sense")]).toEqual([1, 2]);

  await edit(gm, "Natural Toughness", { level: 0 });
  expect(state(gm, HERO).asTarget.natural).toBe(0);
  const drawbacks = spent("drawbacks");
  await edit(gm, "Pacifism (Total)", { level: 2 });
  expect(notice(gm)).toContain("has no levels");
  expect(spent("drawbacks")).toBe(drawbacks);

  const qualities = spent("qualities");
  await create(gm, { name: "Laser", type: "weapon", system: { rare: 3, quantity: 3 } });
  expect(spent("qualities")).toBe(qualities + 9);
  await edit(gm, "Laser", { quantity: 0 });
  await shoot(gm, HERO, "Laser");
  expect(notice(gm)).toContain("the quantity is 0");
  await create(gm, { name: "Plate", type: "armour", system: { value: 50, quantity: 0 } });
  expect(state(gm, HERO).parts.worn.map(({ name }) => name)).not.toContain("Plate");
});

it("a hidden field does nothing", async () => {
  const { gm } = await openTable();
  await create(gm, { name: "Sap", type: "power", system: { kind: "drain", knocksBack: true, damageType: "blunt" } });
  expect(item(gm, "Sap").system.asWeapon.damage.blow).toMatchObject({ knocksBack: false, damageType: "energy" });
  await create(gm, { name: "Big", type: "quality", system: { modifiers: [{ target: "life", when: "at dusk" }] } });
  expect(gm.text(await tab(gm, HERO, "Qualities"))).not.toContain("at dusk");
});

it("levels lost to age come back if they were never due, and not for Resistance bought late", async () => {
  const { gm } = await openTable();
  await gm.update(HERO, { "system.age": 40, "system.attributes.dexterity.aged": 3 });
  await gm.give(HERO, "qualities:Resistance (Age)");
  const sheet = await tab(gm, HERO, "Qualities");
  const restore = () => gm.click(sheet, "Take back a level of Dexterity");
  expect(gm.text(sheet)).toContain("does not account for: 1");
  await restore();
  await restore();
  expect(notice(gm)).toContain("gives no levels back");
  expect(state(gm, HERO).attributes.dexterity.aged).toBe(2);
  await gm.update(HERO, { "system.ageless": true });
  await restore();
  expect(state(gm, HERO).attributes.dexterity.aged).toBe(1);
});

it("ranks are the GM's, and a mistaken one leaves no trace", async () => {
  const { gm, player } = await openTable();
  await player.give(HERO, "ranks:Divine Rank 5");
  expect(state(gm, HERO)).toMatchObject({ rank: 0, drama: { value: 10 } });
  await gm.give(HERO, "ranks:Divine Rank 1");
  await edit(player, "Divine Rank 1", { level: 5 });
  await act(player, () => item(player, "Divine Rank 1").delete());
  expect(state(gm, HERO).rank).toBe(1);

  await edit(gm, "Divine Rank 1", { level: 20 });
  expect(item(gm, "Divine Rank 20").img).toMatch(/rank\.svg$/);
  const sheet = await tab(gm, HERO, "Divine");
  await gm.click(sheet, "Edit");
  const correct = async (truly) => {
    await gm.click(sheet, "Correct a mistaken rank");
    await gm.fill(gm.dialog, /truly held/, truly);
    await gm.click(gm.dialog, "Confirm");
  };
  await correct(2);
  expect(state(gm, HERO)).toMatchObject({ rank: 2, highestRank: 2, divine: true, drama: { value: 30 } });
  expect(item(gm, "Divine Rank 2")).toBeDefined();
  await correct(0);
  expect(state(gm, HERO)).toMatchObject({ rank: 0, highestRank: 0, divine: false, drama: { value: 10 } });
  expect(life(gm, HERO)).toBe(35);
});

it("a place that a player has no permission on is offered only while its token is shown", async () => {
  const { gm, player } = await openTable();
  await act(gm, () => gm.who("The Singing Well").delete());
  const well = await act(gm, () => Actor.create({ name: "Well", type: "place" }));
  const offered = async () => (await player.sheet(HERO)).textContent.includes("Tap a Place of Power");
  expect(await offered()).toBe(false);
  await act(gm, () =>
    canvas.scene.createEmbeddedDocuments("Token", [{ name: "Well", actorId: well.id, actorLink: false }]),
  );
  expect(await offered()).toBe(true);
  await act(gm, () => gm.token("Well").update({ hidden: true }));
  expect(await offered()).toBe(false);
});

it("a mortal player asks to draw from a place that they can see", async () => {
  const { gm, player } = await openTable();
  await act(gm, () => Actor.create({ name: "Well", type: "place", ownership: { default: 1 }, system: { output: 50 } }));
  await player.click(await player.sheet(HERO), "Tap a Place of Power");
  await player.fill(
    player.dialog,
    player.run(() => game.i18n.localize("UNISYSTEM.Place.place")),
    "Well",
  );
  await player.click(player.dialog, "Confirm");
  const essence = state(gm, HERO).essence.value;
  await gm.click(gm.lastMessage, "Confirm");
  expect(state(gm, HERO).essence.value).toBe(essence + 10);
});

it("a quick NPC's Muscle sets its Life, and the fitting score stands in for a roll", async () => {
  const { gm } = await openTable();
  const quickScores = { muscle: 10, combat: 13, brains: 7 };
  const goon = await act(gm, () => Actor.create({ name: "Goon", type: "npc", system: { quick: true, quickScores } }));
  await gm.update("Goon", { "system.quickScores.muscle": 16 });
  expect(state(gm, "Goon")).toMatchObject({ scores: { strength: 5 }, life: { value: 38, max: 38 } });

  const request = { skillKey: "", skill: "", need: 0, modifier: 0, blind: false, opposed: false };
  for (const [attribute, total] of [
    ["strength", "16"],
    ["dexterity", "13"],
    ["perception", "7"],
  ]) {
    const card = await act(gm, () =>
      gm.load("features/requests/requests").requestRoll({ ...request, attributes: [attribute] }, [goon]),
    );
    await gm.click(card, /^Roll/);
    expect(texts(lastCard(gm), ".total")).toEqual([total]);
  }
  await call(gm, "rollTest", { actor: goon, attribute: "dexterity", skill: "doctor" });
  expect(texts(lastCard(gm), ".total")).toEqual(["7"]);
  const cart = await act(gm, () =>
    Actor.create({ name: "Cart", type: "vehicle", system: { pilot: goon.uuid, handling: 1 } }),
  );
  await act(gm, () => gm.load("features/vehicles/piloting").pilotVehicle(cart, true));
  expect(texts(lastCard(gm), ".total")).toEqual(["14"]);
});

it("the picker adds only what was searched for, from either list, and then starts afresh", async () => {
  const { gm } = await openTable();
  await act(gm, () => void gm.load("features/building/picker").pickItems(gm.who(HERO), "quality"));
  const [search, before] = [gm.dialog.querySelector("input"), gm.who(HERO).items.size];
  await gm.fill(gm.dialog, "Search", "pacif");
  gm.dialog.querySelector("[type=checkbox]").focus();
  await key(gm, "Enter");
  expect(gm.who(HERO).items.size).toBe(before);
  search.focus();
  await key(gm, "Enter");
  expect([item(gm, "Pacifism (No Killing)")?.system.drawback, search.value]).toEqual([true, ""]);
  await key(gm, "Enter");
  expect(gm.who(HERO).items.size).toBe(before + 1);
});

it.each([
  [HERO, false],
  ["Second Helping", true],
])("whether %s is offered a ship's cannon", async (name, offered) => {
  const { gm } = await openTable();
  await act(gm, () => void gm.load("features/building/picker").pickItems(gm.who(name), "weapon"));
  expect(texts(gm.dialog, ".picker .label").includes("Deck Cannon")).toBe(offered);
});
