import { expect, test } from "vitest";
import { HERO, act, call, notice, openTable, texts } from "./helpers.ts";

const THUGS = ["Thug 1", "Thug 2", "Thug 3"];
const put = (gm, name, x, y) => act(gm, () => gm.token(name).move({ x, y, action: "displace" }));
const places = (gm) => THUGS.map((name) => gm.token(name)._source).map(({ x, y }) => [x, y]);
const turn = (gm) => call(gm, "hordeTurn", { actors: THUGS.map((name) => gm.who(name)) });
const undo = (gm, card) => gm.click(card, "Undo the moves");

/** Unarmed thugs: one beside the hero, one a short walk away, and one too far off to arrive. */
async function street() {
  const table = await openTable();
  const { gm } = table;
  await act(gm, () => gm.token(HERO).parent.update({ width: 9000, height: 6000 }));
  await put(gm, HERO, 2000, 5000);
  for (const [place, name] of THUGS.entries()) {
    const ids = gm
      .who(name)
      .items.filter(({ type }) => type === "weapon")
      .map(({ id }) => id);
    await act(gm, () => gm.who(name).deleteEmbeddedDocuments("Item", ids));
    await put(gm, name, [2100, 2600, 8000][place], 5000);
  }
  gm.dice(5);
  return table;
}

test("a horde's turn is one card, and its moves are undone all together or not at all", async () => {
  const { gm } = await street();
  const [before, count] = [places(gm), gm.game.messages.size];
  const card = await turn(gm);
  expect(gm.game.messages.size).toBe(count + 1);
  expect(card.system.attacks.map(({ record }) => record.targets[0].sighting.yards)).toEqual([1, 3]);
  const after = places(gm);
  expect(after.slice(0, 2)).toEqual([
    [2100, 5000],
    [2300, 5000],
  ]);
  expect(after[2][0]).toBeLessThan(8000);
  await put(gm, "Thug 3", 100, 100);
  await undo(gm, card);
  expect(notice(gm)).toContain("Thug 3 has been moved");
  expect(places(gm)[1]).toEqual(after[1]);
  await put(gm, "Thug 3", ...after[2]);
  await undo(gm, card);
  expect(places(gm)).toEqual(before);
});

test("an advance with no attack has a card too, on which a player counts no hidden member", async () => {
  const { gm, player } = await street();
  await put(gm, "Thug 2", 8000, 4000);
  await act(gm, () => gm.token("Thug 2").update({ hidden: true }));
  const card = await call(gm, "hordeTurn", { actors: [gm.who("Thug 2"), gm.who("Thug 3")] });
  expect(gm.text(card)).toContain("Advanced: 2");
  expect(player.text(card)).toContain("Advanced: 1");
  expect(player.buttons(card)).not.toContain("Undo the moves");
});

const barOf = (client) => client.run(() => document.querySelector("#unisystem-bar"));

test("the GM's token bar plays the turn of those selected, and the spellbound stay put", async () => {
  const { gm } = await street();
  await act(gm, () => gm.select("Thug 1"));
  expect(gm.buttons(barOf(gm))).not.toContain("Horde's turn");
  await call(gm, "addEffect", { targets: [gm.who("Thug 3")], effect: "bound" });
  await act(gm, () => gm.select(...THUGS));
  await gm.click(barOf(gm), "Horde's turn");
  expect(gm.lastMessage.system.attacks).toHaveLength(2);
  expect(places(gm).map(([x]) => x)).toEqual([2100, 2300, 8000]);
});

test("hits that do no harm say so to their victim alone, and call for no defence", async () => {
  const { gm, player, player2 } = await street();
  gm.dice(9);
  const card = await turn(gm);
  await act(player, () => player.select(HERO));
  const offered = () => [...player.buttons(card), ...player.buttons(barOf(player))];
  expect(offered()).toEqual(expect.arrayContaining([`${HERO}: Defend`, `${HERO}: Apply`]));
  const plate = { name: "Plate", type: "quality", system: { modifiers: [{ target: "naturalArmour", value: 50 }] } };
  await act(gm, () => gm.who(HERO).createEmbeddedDocuments("Item", [plate]));
  const tallies = [player, player2].map((client) => texts(client.card(card), ".tally .chip"));
  expect(tallies).toEqual([["No harm ×2"], ["Hit ×2"]]);
  expect(offered()).not.toContain(`${HERO}: Defend`);
  expect(player.buttons(barOf(player))).not.toContain("Dodge");
});

test("a player sees that it is a group's turn, though its last member is hidden", async () => {
  const { gm, player } = await street();
  await act(gm, () => gm.token("Thug 3").update({ hidden: true }));
  const combatants = [HERO, ...THUGS].map((name) => {
    const { id, actorId, parent } = gm.token(name);
    return { tokenId: id, actorId, sceneId: parent.id, initiative: name === HERO ? 1 : 9 };
  });
  const combat = await act(gm, () => Combat.implementation.create({ combatants }));
  const marked = () =>
    player.run(() => {
      const [viewed, element] = [game.combats.get(combat.id), document.createElement("ol")];
      const rows = viewed.turns.filter(({ visible }) => visible);
      element.innerHTML = rows.map(({ id, name }) => `<li data-combatant-id="${id}"><b>${name}</b></li>`).join("");
      Hooks.callAll("renderCombatTracker", { viewed }, element);
      return texts(element, ".active[aria-current=true] > b");
    });
  await act(gm, () => combat.startCombat());
  expect(marked()).toEqual(["Thug 1"]);
  await act(gm, () => combat.nextTurn());
  expect(marked()).toEqual([]);
});

test("with no foes, or none that can be reached, it says so and posts nothing", async () => {
  const { gm } = await street();
  const scene = gm.token(HERO).parent;
  await act(gm, () => scene.createEmbeddedDocuments("Wall", [{ c: [2100, -9000, 2100, 9000] }]));
  const change = (token) => ({ _id: token.id, hidden: token.disposition === 1 && token.name !== HERO });
  await act(gm, () => scene.updateEmbeddedDocuments("Token", scene.tokens.contents.map(change)));
  expect([await turn(gm), notice(gm)]).toEqual([null, expect.stringContaining("None of them can reach")]);
  await act(gm, () => gm.token(HERO).update({ hidden: true }));
  expect([await turn(gm), notice(gm)]).toEqual([null, expect.stringContaining("no foe on the scene")]);
});

test("like tokens share an initiative, a row and a turn, until the GM splits them", async () => {
  const { gm } = await street();
  const combatants = [HERO, ...THUGS].map((name) => {
    const { id, actorId, parent } = gm.token(name);
    return { tokenId: id, actorId, sceneId: parent.id, initiative: name === HERO ? 1 : null };
  });
  const combat = await act(gm, () => Combat.implementation.create({ combatants }));
  gm.dice(9, 5, 3);
  await act(gm, () => combat.rollAll());
  expect(new Set(gm.run(() => combat.turns.map(({ initiative }) => initiative))).size).toBe(2);
  await act(gm, () => combat.startCombat());
  await act(gm, () => combat.nextTurn());
  expect(gm.run(() => combat.combatant.name)).toBe(HERO);
  await act(gm, () => combat.nextTurn());
  await act(gm, () => combat.previousTurn());
  expect(gm.run(() => [combat.round, combat.combatant.name])).toEqual([1, HERO]);

  const tracker = () =>
    gm.run(() => {
      const element = document.body.appendChild(document.createElement("div"));
      element.innerHTML = `<ol>${combat.turns.map(({ id }) => `<li data-combatant-id="${id}"></li>`).join("")}</ol>`;
      Hooks.callAll("renderCombatTracker", { viewed: combat }, element);
      element.remove();
      return element;
    });
  const rows = () => tracker().querySelectorAll("li").length;
  expect(rows()).toBe(2);
  await gm.click(tracker(), "Horde's turn");
  expect(gm.lastMessage.system.moves).toHaveLength(2);
  await act(gm, () => gm.select("Thug 2"));
  await gm.click(tracker(), "Split selected");
  expect(rows()).toBe(3);
  await act(gm, () => gm.select(HERO, ...THUGS));
  await gm.click(tracker(), "Group selected");
  expect(rows()).toBe(1);
});
