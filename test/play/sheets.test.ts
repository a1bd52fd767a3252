import { expect, test } from "vitest";
import { HERO, act, life, notice, openTable, rounds, state, texts } from "./helpers.ts";

const itemSheet = (client, name) =>
  act(client, async () => (await client.who(HERO).items.getName(name).sheet.render(true)).element);

test.each([
  ["-5", 15],
  ["+2", 22],
  ["12", 12],
  ["=-5", -5],
  ["−5", 15],
  ["1,5", 20],
  ["lots", 20],
  ["", 20],
])("at 20 Life, %j leaves %i", async (typed, left) => {
  const { gm, player } = await openTable({ latency: 150, chat: false });
  await gm.update(HERO, { "system.life.value": 20 });
  const sheet = await player.sheet(HERO);
  await player.fill(sheet, "Life", typed);
  expect([life(gm, HERO), sheet.querySelector("[name='system.life.value']").value]).toEqual([left, String(left)]);
  expect((notice(player) ?? "").startsWith("Life must be a whole number")).toBe(left === 20);
});

test("stun and rounds take changes, and a weight takes a comma", async () => {
  const { player } = await openTable({ latency: 150, chat: false });
  const sheet = await player.sheet(HERO);
  for (const [typed, stun] of [
    ["+4", 4],
    ["+3", 7],
    ["-9", 0],
  ]) {
    await player.fill(sheet, /^Stun/, typed);
    expect(state(player, HERO).stun).toBe(stun);
  }
  const [pistol, full] = [await itemSheet(player, "Pistol"), rounds(player, HERO, "Pistol")];
  for (const [typed, left] of [
    ["-2", full - 2],
    ["+99", full],
    ["-99", 0],
  ]) {
    await player.fill(pistol, "Rounds", typed);
    expect(rounds(player, HERO, "Pistol")).toBe(left);
  }
  await player.fill(pistol, /^Weight/, "1,5");
  expect(player.who(HERO).items.getName("Pistol").system.weight).toBe(1.5);
});

test.each(["character", "npc", "vehicle", "place"])(
  "a %s's effects can be opened, switched off and deleted",
  async (type) => {
    const { gm } = await openTable({ chat: false });
    const actor = await act(gm, () => Actor.create({ name: "Subject", type, effects: [{ name: "Blessed" }] }));
    const sheet = await gm.sheet("Subject");
    await gm.click(sheet, "Open Blessed");
    expect(actor.effects.contents[0].sheet.rendered).toBe(true);
    await gm.click(sheet, "Switch Blessed on or off");
    expect([actor.effects.contents[0].disabled, texts(sheet, ".switch")]).toEqual([true, ["Off"]]);
    // A blank character opens in edit mode, and a place has none.
    if (type === "vehicle") await gm.click(sheet, "Edit", { nth: 0 });
    await gm.click(sheet, "Delete Blessed");
    await gm.click(gm.dialog, "Delete");
    expect([actor.effects.size, texts(sheet, ".switch")]).toEqual([0, []]);
  },
);

test("a token's sheet has its name, and lists none of the system's own icons", async () => {
  const { gm } = await openTable({ chat: false });
  await gm.update("Thug 2", { "system.aiming": true });
  const sheet = await gm.sheet("Thug 2");
  expect(gm.who("Thug 2").effects.size).toBe(1);
  expect(texts(sheet, ".window-title, .switch")).toEqual(["Thug 2"]);
});

test("an open vehicle sheet follows its crew", async () => {
  const { gm } = await openTable({ chat: false });
  const crewman = await act(gm, () => Actor.create({ name: "Ode", type: "character" }));
  await act(gm, () => Actor.create({ name: "Skiff", type: "vehicle", system: { crew: [crewman.uuid] } }));
  const sheet = await gm.sheet("Skiff");
  const crew = () => texts(sheet, "[data-row^=Actor] .label");
  await gm.update("Ode", { name: "Odile" });
  expect(crew()).toEqual(["Odile"]);
  await act(gm, () => crewman.delete());
  expect(crew()).toEqual([]);
});

/** Sends an event as this user's browser would, and says whether anything prevented it. */
function send(client, target, type, details = {}) {
  return client.run(
    () => !target.dispatchEvent(Object.assign(new Event(type, { bubbles: true, cancelable: true }), details)),
  );
}

/** Types over what a box holds, and stays in it. */
function typeIn(client, box, text) {
  client.run(() => box.focus());
  send(client, box, "beforeinput");
  box.value = text;
  send(client, box, "input");
}

test.each([
  [35, "-5", "ArrowDown", 29],
  [20, "-5", "ArrowUp", 16],
  [20, "+2", "ArrowUp", 23],
  [20, "-1", "ArrowUp", 20],
  [20, "12", "ArrowDown", 11],
  [20, "=-5", "ArrowDown", -6],
  [-5, null, "ArrowDown", -6],
  [-5, "-5", "Enter", -10],
])("at %i Life, %j and %s leaves %i", async (start, typed, key, left) => {
  const { gm, player, settle } = await openTable({ chat: false });
  await gm.update(HERO, { "system.life.value": start });
  const box = (await player.sheet(HERO)).querySelector("[name='system.life.value']");
  if (typed) typeIn(player, box, typed);
  send(player, box, "keydown", { key });
  await settle();
  expect(life(gm, HERO)).toBe(left);
});

test.each(["keydown", "focusout"])("22 typed over 22 is saved on %s, though Life has moved", async (type) => {
  const { gm, player, settle } = await openTable({ chat: false });
  await gm.update(HERO, { "system.life.value": 22 });
  const box = (await player.sheet(HERO)).querySelector("[name='system.life.value']");
  typeIn(player, box, "22");
  await gm.update(HERO, { "system.life.value": 17 });
  send(player, box, type, { key: "Enter" });
  await settle();
  expect(life(gm, HERO)).toBe(22);
});

test.each([
  ["+20", 120],
  ["-45", 55],
  ["20", 20],
  ["-101", 100],
])("with 100 credits, %j leaves %i", async (typed, left) => {
  const { gm, player } = await openTable({ chat: false });
  await gm.update(HERO, { "system.credits": 100 });
  const sheet = await player.sheet(HERO);
  await player.click(sheet, "Gear");
  await player.fill(sheet, "Credits", typed);
  expect(gm.who(HERO).system.credits).toBe(left);
  expect((notice(player) ?? "").startsWith("Credits must be")).toBe(left === 100);
});

async function openKnack(values) {
  const table = await openTable({ latency: 150, chat: false });
  const { gm, player } = table;
  const system = { modifiers: values.map((value) => ({ target: "rolls", value })) };
  await act(gm, () => gm.who(HERO).createEmbeddedDocuments("Item", [{ name: "Knack", type: "quality", system }]));
  const stored = () =>
    gm
      .who(HERO)
      .items.getName("Knack")
      .system.modifiers.map(({ value, when }) => `${value}${when}`);
  return { ...table, stored, gms: await itemSheet(gm, "Knack"), players: await itemSheet(player, "Knack") };
}

const removeRow = (client, sheet, index) =>
  client.run(() => sheet.querySelectorAll("[data-command=removeModifier]")[index].click());

test.each([
  [[1, 2, 3], 1, ["1", "3At night"]],
  [[1, 2, 3], 0, ["2", "3At night"]],
  [[1, 1, 1], 1, ["1", "1At night"]],
  [[1, 2, 3, 4], 3, ["1", "2", "3At night"]],
])("text typed in the third of modifiers %j stays with it when row %i goes", async (values, deleted, left) => {
  const { gm, player, gms, players, stored, settle } = await openKnack(values);
  const box = players.querySelector("[name='system.modifiers.2.when']");
  typeIn(player, box, "At night");
  removeRow(gm, gms, deleted);
  await settle();
  expect([box.isConnected, box.value]).toEqual([true, "At night"]);
  send(player, box, "change");
  await settle();
  expect(stored()).toEqual(left);
});

test("a save or a second deletion that waits behind a row's deletion touches no other row", async () => {
  const { gm, player, gms, players, stored, settle } = await openKnack([1, 2, 3]);
  removeRow(gm, gms, 0);
  removeRow(player, players, 0);
  const box = players.querySelector("[name='system.modifiers.1.when']");
  typeIn(player, box, "At night");
  send(player, box, "change");
  await settle();
  expect(stored()).toEqual(["2At night", "3"]);
  expect([...gm.notices, ...player.notices]).toHaveLength(1);
});

test.each([
  ["name", "item", "That item no longer exists."],
  ["system.cost", "item", "That item no longer exists."],
  ["name", "actor", "That actor is no longer in the world."],
])("typing in %s while the %s is deleted says so", async (name, deleted, said) => {
  const { gm, player, players, settle } = await openKnack([1]);
  const box = players.querySelector(`[name='${name}']`);
  typeIn(player, box, "7");
  // A browser reports the change as the closing sheet takes the focus away.
  box.addEventListener("blur", () => send(player, box, "change"));
  await act(gm, () => (deleted === "item" ? gm.who(HERO).items.getName("Knack") : gm.who(HERO)).delete());
  await settle();
  expect(notice(player)).toBe(said);
});

function openEditor(client, sheet, path) {
  const find = () => sheet.querySelector(`prose-mirror[name='system.${path}']`);
  const toggle = () => client.run(() => find().querySelector("button").click());
  toggle();
  return { find, toggle, write: (html) => (find().querySelector("[contenteditable]").innerHTML = html) };
}

const html = (words) =>
  words
    .split(" ")
    .filter(Boolean)
    .map((word) => `<p>${word}</p>`)
    .join("");

test.each([
  ["Ana Bo", "Ana Bo Mine", "Ana Theirs Bo", "Ana Theirs Bo Mine"],
  ["Ana Bo", "Anna Bo", "Ana Bob", "Anna Bob"],
  ["Ana", "Anna", "Anya", "Anya Anna"],
  ["Ana Bo Cy", "Bo Cy", "Ana Bo", "Bo"],
  ["", "Mine", "Theirs", "Theirs Mine"],
])("Ties of %j, edited to %j while the GM saves %j, become %j", async (original, mine, theirs, merged) => {
  const { gm, player, settle } = await openTable({ chat: false });
  await gm.update(HERO, { "system.ties": html(original) });
  const sheet = await player.sheet(HERO);
  await player.click(sheet, "Story");
  const editor = openEditor(player, sheet, "ties");
  editor.write(html(mine));
  await gm.update(HERO, { "system.ties": html(theirs) });
  editor.toggle();
  await settle();
  expect(gm.who(HERO).system.ties).toBe(html(merged));
  expect(editor.find().querySelector(".editor-content").innerHTML).toBe(html(merged));
  expect(notice(player)).toMatch(/^Someone else/);
});

test("only an editor with unsaved text warns before a reload", async () => {
  const { player, settle } = await openTable({ chat: false });
  const editor = openEditor(player, await itemSheet(player, "Pistol"), "description");
  const warns = () =>
    send(
      player,
      player.run(() => window),
      "beforeunload",
    );
  expect(warns()).toBe(false);
  editor.write("<p>Mine.</p>");
  expect(warns()).toBe(true);
  editor.toggle();
  await settle();
  expect([warns(), player.notices.length]).toEqual([false, 0]);
});

test("a shipped description that is saved unchanged stays translated, though the editor respells it", async () => {
  const { gm, settle, writes } = await openTable({ lang: "es" });
  const shipped = await act(gm, () => gm.game.packs.get("unisystem.guns").getDocuments());
  const gun = shipped.find(({ system }) => system.description.includes("&#39;"));
  const item = await act(gm, () => Item.create(gun.toObject()));
  const editor = openEditor(gm, await act(gm, async () => (await item.sheet.render(true)).element), "description");
  const written = writes.length;
  editor.toggle();
  await settle();
  const shown = editor.find().querySelector(".editor-content").innerHTML;
  expect(writes).toHaveLength(written);
  expect(shown).toBe(gm.run(() => item.shownDescription));
  expect(shown).not.toBe(gun.system.description.replaceAll("&#39;", "'"));
});
