import { describe, expect, it } from "vitest";
import { HEAVY, HERO, act, call, life, notice, openTable, problem, rounds, shoot, texts, wield } from "./helpers.ts";

const sceneOf = (client) => client.token("Thug 1").parent;
const put = (gm, name, x, y, more) => act(gm, () => gm.token(name).update({ x: x * 100, y: y * 100, ...more }));
const build = async (gm, ends, more) =>
  (await act(gm, () => sceneOf(gm).createEmbeddedDocuments("Wall", [{ c: ends.map((end) => end * 100), ...more }])))[0];
const row = (client, card, name) => client.card(card).querySelector(`.target[aria-label="${name}"]`);
const labels = (client, card, name) => texts(row(client, card, name), ".sighting span, .caution");
const penalties = (card) => card.system.targets.map(({ terms }) => terms.map(({ value }) => value));

/** An empty floor, with the thugs 3, 10 and 60 yards from the hero. */
async function range(options) {
  const table = await openTable(options);
  const { gm } = table;
  const ids = sceneOf(gm).walls.contents.map(({ id }) => id);
  await act(gm, () => sceneOf(gm).deleteEmbeddedDocuments("Wall", ids));
  const spots = { [HERO]: [0, 0], [HEAVY]: [0, 30], "Thug 1": [0, 3], "Thug 2": [10, 0], "Thug 3": [60, 30] };
  for (const [name, spot] of Object.entries(spots)) await put(gm, name, ...spot);
  const gun = { name: "Steady", type: "weapon", system: { base: 16, bonus: 4, recoil: 0, rounds: { max: 9 } } };
  await act(gm, () => gm.who(HERO).createEmbeddedDocuments("Item", [gun]));
  return table;
}

describe.each([13, 14])("on V%i", (generation) => {
  it("one roll of 13 does 28 at 3 yards and 24 at 10, and the card never measures again", async () => {
    const { gm, player } = await range({ generation });
    player.dice(5);
    const trial = await shoot(player, HERO, "Steady");
    const modifier = 13 - trial.rolls[0].total;
    const card = await shoot(player, HERO, "Steady", { targets: ["Thug 1", "Thug 2", "Thug 3"], modifier });
    await put(gm, "Thug 2", 1, 0);
    expect(texts(player.card(card), ".reading")).toEqual(["13 Good: damage 28", "12 Decent: damage 24", "7 Failure"]);
    expect(["Thug 1", "Thug 2", "Thug 3"].map((name) => labels(player, card, name))).toEqual([
      ["3 yd", "Short range"],
      ["10 yd", "Medium range −1"],
      ["60 yd", "Beyond long range −6"],
    ]);
    expect(card.system.tokenUuid).toBe(player.token(HERO).uuid);
  });
});

it("a shut door refuses the shot until it opens or a cover is chosen, and the better cover counts", async () => {
  const { gm } = await range();
  const door = await build(gm, [5, -5, 5, 5], { door: 1 });
  expect(await shoot(gm, HERO, "Steady", { targets: ["Thug 2"] })).toBeNull();
  expect([notice(gm), rounds(gm, HERO, "Steady")]).toEqual([expect.stringContaining("No line of fire"), 9]);
  const chosen = await shoot(gm, HERO, "Steady", { targets: ["Thug 2"], cover: "heavy", range: "short" });
  expect(penalties(chosen)).toEqual([[-4]]);
  await act(gm, () => door.update({ ds: 1 }));
  await build(gm, [10, 0.7, 10, 5]);
  await build(gm, [6, -5, 6, 5], { levels: ["anotherLevel0000"] });
  expect(penalties(await shoot(gm, HERO, "Steady", { targets: ["Thug 2"] }))).toEqual([[-1, -2]]);
  for (const status of ["unisystem-heavyCover", "prone"])
    await act(gm, () => gm.who("Thug 2").toggleStatusEffect(status));
  const card = await shoot(gm, HERO, "Steady", { targets: ["Thug 2"] });
  expect(labels(gm, card, "Thug 2")).toEqual(["10 yd", "Medium range −1", "Heavy cover −4", "Prone"]);
  expect(penalties(await shoot(gm, HERO, "punch", { targets: ["Thug 2"], range: "short" }))).toEqual([[]]);
});

it("a punch is refused beyond reach and through a shut door, until the dialog's box is ticked", async () => {
  const { gm, player } = await range();
  const punch = (name) => shoot(player, HERO, "punch", { targets: [name] });
  expect([await punch("Thug 2"), notice(player)]).toEqual([null, expect.stringContaining("Out of reach")]);
  const card = await punch("Thug 1");
  expect(card).not.toBeNull();
  await build(gm, [-5, 2, 5, 2], { door: 1 });
  expect(await punch("Thug 1")).toBeNull();
  player.target("Thug 2");
  await wield(player, HERO, "Punch");
  expect(problem(player)).toContain("Out of reach");
  await player.fill(player.dialog, "Count as within reach", true);
  await player.click(player.dialog, "Roll");
  expect(player.lastMessage.system.targets.map(({ name }) => name)).toEqual(["Thug 2"]);

  await player.click(card, "Targets");
  await player.click(player.dialog, "Save");
  expect(problem(player)).toContain("Out of reach");
  await player.fill(player.dialog, "Count as within reach: Thug 2", true);
  await player.click(player.dialog, "Save");
  expect(card.system.targets.filter(({ shots }) => shots > 0).map(({ name }) => name)).toEqual(["Thug 2"]);
});

it("a volley skips whoever is out of reach, and its short row names the attacker", async () => {
  const { gm } = await range();
  await put(gm, "Thug 1", 0, 1);
  for (const name of ["Thug 1", "Thug 2"]) {
    const thug = gm.who(name);
    const ids = thug.items.filter(({ type }) => type === "weapon").map(({ id }) => id);
    await act(gm, () => thug.deleteEmbeddedDocuments("Item", ids));
  }
  await act(gm, () => gm.select("Thug 1", "Thug 2"));
  await act(gm, () => gm.target(HERO));
  await gm.click(
    gm.run(() => document.querySelector(".unisystem-bar")),
    "Attack with selected",
  );
  const lines = [...gm.card(gm.lastMessage).querySelectorAll(".attack > details > summary")];
  expect(lines.map((line) => texts(line, "b:not(.rolled)"))).toEqual([["Thug 1"]]);
  expect(notice(gm)).toMatch(/Skipped Thug 2: Out of reach/);
});

it("the dialog follows the map, and overrules one target at a time", async () => {
  const { gm, player } = await range();
  player.target("Thug 1", "Thug 2");
  await wield(player, HERO, "Steady");
  await build(gm, [5, -5, 5, 5]);
  expect(problem(player)).toContain("No line of fire");
  await player.fill(player.dialog, "Cover: Thug 2", "cover");
  await put(gm, "Thug 1", 0, 30);
  expect(texts(player.dialog, ".sighted .sighting")).toEqual(["30 yd Long range −3", "10 yd Medium range −1 Cover −2"]);
  await player.click(player.dialog, "Roll");
  expect(penalties(player.lastMessage)).toEqual([[-3], [-1, -2]]);
});

it("the GM overrules an applied row, which then offers Update", async () => {
  const { gm, player } = await range();
  await gm.set("autoTests", false);
  player.dice(8);
  const card = await shoot(player, HERO, "Steady", { targets: ["Thug 2"] });
  await gm.click(card, "Apply");
  const hurt = life(gm, "Thug 2");
  expect(player.buttons(card)).not.toContain("Range and cover of Thug 2");
  await gm.click(card, "Range and cover of Thug 2");
  await gm.fill(gm.dialog, "Cover", "heavy");
  await gm.click(gm.dialog, "Save");
  expect(labels(player, card, "Thug 2")).toEqual(["10 yd", "Medium range −1", "Heavy cover −4"]);
  await gm.click(card, "Update");
  expect(life(gm, "Thug 2")).toBeGreaterThan(hurt);
});

it("a target that is added later is measured then", async () => {
  const { gm, player } = await range();
  const card = await shoot(player, HERO, "Steady");
  await put(gm, HERO, 0, 25);
  player.target("Thug 1");
  await player.click(card, "Targets");
  expect(labels(player, card, "Thug 1")).toEqual(["22 yd", "Long range −3"]);
});

it("a blast names friends, stops at walls, and keeps a hidden token from the player", async () => {
  const { gm, player } = await range();
  const old = { name: "Old Plasma", type: "weapon", system: { key: "plasmaGun", area: true, base: 25, radius: null } };
  await act(gm, () => gm.who(HERO).createEmbeddedDocuments("Item", [old]));
  await put(gm, HEAVY, 10, 2);
  await put(gm, "Thug 3", 12, 0);
  await build(gm, [11.5, -5, 11.5, 5]);
  player.target("Thug 2");
  await wield(player, HERO, "Old Plasma");
  const before = player.text(player.dialog);
  expect(before).toContain(`also catches friends: ${HEAVY}.`);
  await put(gm, "Thug 1", 9, 1, { hidden: true });
  expect(player.text(player.dialog)).toBe(before);
  player.dice(8);
  await player.click(player.dialog, "Roll");
  const card = player.lastMessage;
  const names = (client) => texts(client.card(card), ".target > .heading .label");
  expect([names(player), names(gm)]).toEqual([
    ["Thug 2", HEAVY],
    ["Thug 2", "Thug 1", HEAVY],
  ]);
  await player.click(card, "Targets");
  expect(player.text(player.dialog)).not.toMatch(/Someone|Thug 1/);
  await player.fill(player.dialog, HEAVY, false);
  await player.click(player.dialog, "Save");
  expect(names(gm)).toEqual(["Thug 2", "Thug 1"]);
  await gm.click(card, "Dodge", { row: "Thug 1" });
  expect(player.lastMessage.isContentVisible).toBe(false);
  await act(gm, () => gm.token("Thug 1").delete());
  expect(names(player)).toEqual(["Thug 2"]);
});

it("a macro measures on a scene that nobody views, and nothing across scenes or with measuring off", async () => {
  const { gm } = await range();
  const tokens = [
    { name: "Away", actorId: gm.who(HERO).id, actorLink: true },
    { name: "Far", actorId: gm.token("Thug 1").actorId, x: 1500 },
  ];
  const scene = await act(gm, () => Scene.create({ name: "Elsewhere", grid: { distance: 5, units: "ft" } }));
  const [away, far] = await act(gm, () => scene.createEmbeddedDocuments("Token", tokens));
  const card = await call(gm, "attack", { actor: gm.who(HERO), weapon: "Steady", targets: far.uuid });
  expect(labels(gm, card, "Far")).toEqual(["25 yd", "Long range −3"]);
  const across = await call(gm, "attack", { actor: away, weapon: "Steady", targets: gm.token("Thug 2") });
  expect(labels(gm, across, "Thug 2")).toEqual([expect.stringContaining("different scenes")]);
  await gm.set("measure", false);
  const byHand = await shoot(gm, HERO, "Steady", { targets: ["Thug 3"] });
  expect([penalties(byHand), labels(gm, byHand, "Thug 3")]).toEqual([[[]], []]);
  await gm.set("measure", true);
});

it("a blast on a card with no target is measured once it gets one, and applies after the shooter has gone", async () => {
  const { gm } = await range();
  await gm.give(HERO, "guns:Plasma Gun");
  await put(gm, "Thug 1", 10, 2);
  gm.dice(10);
  const card = await shoot(gm, HERO, "plasmaGun");
  gm.target("Thug 2");
  await gm.click(card, "Targets");
  await act(gm, () => gm.token(HERO).delete());
  await put(gm, "Thug 1", 40, 40);
  expect(labels(gm, card, "Thug 1")).toEqual(["In the blast"]);
  await gm.click(card, "Apply", { row: "Thug 1" });
  expect(life(gm, "Thug 1")).toBeLessThan(life(gm, "Thug 3"));
});

it("measures with no canvas at all", async () => {
  const { gm } = await range();
  await act(gm, () => sessionStorage.setItem("viewedScene", ""));
  expect(gm.run(() => canvas.ready)).toBe(false);
  expect(penalties(await shoot(gm, HERO, "Steady", { targets: ["Thug 2"] }))).toEqual([[-1]]);
});

it("a target that is hidden is no longer targeted, and its range leaves the open dialog", async () => {
  const { gm, player } = await range();
  await act(player, () => player.target("Thug 2"));
  await wield(player, HERO, "Steady");
  expect(player.text(player.dialog)).toMatch(/Thug 2.*10 yd/);
  await act(gm, () => gm.token("Thug 2").update({ hidden: true }));
  expect(player.game.user.targets.size).toBe(0);
  expect(player.text(player.dialog)).not.toMatch(/Thug 2|10 yd/);
});
