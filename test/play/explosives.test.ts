import { describe, expect, it } from "vitest";
import { HEAVY, HERO, act, call, lastCard, life, notice, openTable, problem, shoot, texts, wield } from "./helpers.ts";

const THUGS = ["Thug 1", "Thug 2", "Thug 3"];
const sceneOf = (client) => client.token("Thug 1").parent;
const put = (gm, name, x, y, more) => act(gm, () => gm.token(name).update({ x: x * 100, y: y * 100, ...more }));
const build = (gm, ends) =>
  act(gm, () => sceneOf(gm).createEmbeddedDocuments("Wall", [{ c: ends.map((end) => end * 100) }]));
const left = (client) => client.who(HERO).items.getName("Grenade").system.quantity;
const zones = (client, card) => texts(client.card(card), ".target .heading .label, .target .sighting");
const landing = (client, card) => texts(client.card(card), ".landing")[0];
const at = { x: 1050, y: 1050 };

/** The mark is 6 yards east of the hero, and the thugs are 0, 2 and 5 yards east of it. */
async function yard(options) {
  const table = await openTable(options);
  const { gm } = table;
  await act(gm, () =>
    sceneOf(gm).deleteEmbeddedDocuments(
      "Wall",
      sceneOf(gm).walls.contents.map(({ id }) => id),
    ),
  );
  for (const token of sceneOf(gm).tokens.contents) await act(gm, () => token.update({ x: 0, y: 0 }));
  const spots = { [HERO]: [4, 10], "Thug 1": [10, 10], "Thug 2": [12, 10], "Thug 3": [15, 10] };
  for (const [name, spot] of Object.entries(spots)) await put(gm, name, ...spot);
  const stock = await act(gm, () => game.packs.get("unisystem.explosives").getDocuments());
  const items = stock.map((item) => item.toObject());
  for (const item of items) item.system.quantity = 3;
  await act(gm, () => gm.who(HERO).createEmbeddedDocuments("Item", items));
  return table;
}

/** Throws for a total of `wanted`, with the range left out. A miss goes east: a loaded 4 in ten is 3 on a d8. */
async function lob(client, wanted, options = { at }, weapon = "grenade") {
  const { dexterity } = client.who(HERO).system.scores;
  const sports = client.who(HERO).items.find(({ system }) => system.key === "sports")?.system.level ?? 0;
  client.dice(...(wanted < 9 ? [5, 4] : [5]));
  return shoot(client, HERO, weapon, { range: "short", modifier: wanted - 5 - dexterity - sports, ...options });
}

describe.each([13, 14])("on V%i", (generation) => {
  it("a grenade does 30, 24 and 6, is used up, and is applied and undone like any attack", async () => {
    const { gm, player } = await yard({ generation });
    const before = THUGS.map((name) => life(gm, name));
    const card = await lob(player, 15);
    expect([card.rolls[0].total, landing(player, card), left(gm)]).toEqual([15, "Lands on the mark", 2]);
    expect(zones(player, card)).toEqual(["Thug 1", "Inner zone", "Thug 2", "Middle zone", "Thug 3", "Outer zone"]);
    await put(gm, "Thug 2", 1, 1);
    await gm.click(gm.card(card), "Apply to all");
    expect(THUGS.map((name, index) => before[index] - life(gm, name))).toEqual([30, 24, 6]);
    await gm.click(gm.card(card).querySelector('[aria-label="Thug 3"]'), "Undo");
    expect(life(gm, "Thug 3")).toBe(before[2]);
  });
});

it("a miss lands a yard off for each point short, a spend brings it back, and a wall stops it and shelters", async () => {
  const { gm, player } = await yard();
  const card = await lob(player, 4);
  expect(landing(player, card)).toBe("Lands 5 yd east of the mark");
  expect(zones(player, card)).toEqual(["Thug 1", "Outer zone", "Thug 2", "Middle zone", "Thug 3", "Inner zone"]);
  await call(player, "spendDrama", { use: "heroicFeat", message: card.id });
  expect([landing(player, card), zones(player, card)[1]]).toEqual(["Lands on the mark", "Inner zone"]);
  await build(gm, [13, 0, 13, 20]);
  const stopped = await lob(player, 4);
  expect(landing(player, stopped)).toBe("Hits an obstacle 2.4 yd east of the mark");
  expect(zones(player, stopped)).toEqual(["Thug 1", "Middle zone", "Thug 2", "Inner zone"]);
});

it("a dodge moves one zone out, a hidden token stays secret, and a firebomb sets alight", async () => {
  const { gm, player } = await yard();
  await put(gm, "Thug 2", 12, 10, { hidden: true });
  const card = await lob(player, 9, { at }, "firebomb");
  expect(zones(player, card)).toEqual(["Thug 1", "Inner zone"]);
  const before = life(gm, "Thug 1");
  gm.dice(9);
  await gm.click(gm.card(card).querySelector('[aria-label="Thug 1"]'), /Dodge/);
  await gm.click(gm.card(card), "Apply to all");
  expect(before - life(gm, "Thug 1")).toBe(6);
  expect(gm.who("Thug 2").system.effects.map(({ key }) => key)).toContain("burning");
});

it("the dialog starts at the target, names friends, and takes its point from the keyboard", async () => {
  const { gm, player } = await yard();
  await put(gm, HEAVY, 10, 12);
  player.target("Thug 2");
  await wield(player, HERO, "Grenade");
  expect(player.dialog.querySelector("[name=east]").value).toBe("8");
  expect(texts(player.dialog, ".alarm")[0]).toContain(HEAVY);
  await player.fill(player.dialog, "Yards east", -99);
  expect(problem(player)).toContain("off the scene");
  await player.fill(player.dialog, "Yards east", 11);
  player.dice(9);
  await player.click(player.dialog, "Throw");
  expect(player.lastMessage.system.explosion.bursts[0].at).toEqual({ x: 1550, y: 1050 });
  expect(player.lastMessage.system.terms.map(({ value }) => value)).toEqual([-3]);
});

it("with no map the zones are chosen by hand, and can be changed on the card", async () => {
  const { gm } = await yard();
  await act(gm, () => game.settings.set("unisystem", "measure", false));
  expect([await lob(gm, 9), notice(gm)]).toEqual([null, expect.stringContaining("needs a token")]);
  gm.target("Thug 1");
  await wield(gm, HERO, "Grenade");
  await gm.fill(gm.dialog, "Thug 1", "2");
  await gm.click(gm.dialog, "Throw");
  expect(zones(gm, gm.lastMessage)).toEqual(["Thug 1", "Outer zone"]);
  await gm.click(lastCard(gm), /Targets/);
  await gm.fill(gm.dialog, "Thug 1", "1");
  await gm.click(gm.dialog, "Save");
  expect(zones(gm, gm.lastMessage)).toEqual(["Thug 1", "Middle zone"]);
});

it("bad input names its cause and spends nothing", async () => {
  const { gm } = await yard();
  await build(gm, [7, 0, 7, 20]);
  const refused = async (weapon, options, cause) =>
    expect([await shoot(gm, HERO, weapon, options), notice(gm)]).toEqual([null, expect.stringContaining(cause)]);
  await refused("grenade", { at }, "A wall or a shut door");
  await refused("grenade", { at: { x: -9000, y: 0 } }, "off the scene");
  await refused("grenade", { at: { x: "1", y: 2 } }, "must be a point");
  await refused("grenade", {}, "Choose a point");
  await refused("grenade", { at, zone: "inner" }, "not both");
  await refused("firebomb", { targets: ["Thug 1"], zone: "outer" }, "no such zone");
  await refused("punch", { at }, "not an explosive");
  expect(left(gm)).toBe(3);
  await act(gm, () => gm.who(HERO).items.getName("Grenade").update({ "system.quantity": 0 }));
  await refused("grenade", { at: { x: 500, y: 1050 } }, "Grenade");
});

it("with no target nothing is thrown until a point is chosen", async () => {
  const { gm, player } = await yard();
  await wield(player, HERO, "Grenade");
  await player.click(player.dialog, "Throw");
  expect([problem(player), left(gm)]).toEqual([expect.stringContaining("Choose a point"), 3]);
  await player.fill(player.dialog, "Yards east", 6);
  await player.click(player.dialog, "Throw");
  expect(gm.lastMessage.system.explosion.bursts[0].at).toEqual(at);
});
