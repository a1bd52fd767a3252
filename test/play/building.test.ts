import { expect, it } from "vitest";
import { HERO, act, lastCard, notice, openTable, rounds, state, statuses, tab, texts, wield } from "./helpers.ts";

it("a GM's own conditional Quality is a checkbox in the dialog, alongside any other", async () => {
  const { gm } = await openTable();
  await gm.give("Thug", "qualities:Acute Sense");
  const [owl] = await act(gm, () =>
    gm.who("Thug").createEmbeddedDocuments("Item", [{ name: "Night Owl", type: "quality" }]),
  );
  const item = await gm.sheet(owl);
  for (const rows of [1, 2]) {
    await gm.click(item, "Add a modifier");
    expect(texts(item, ".boxed")).toHaveLength(rows);
  }
  await gm.click(item, "Remove this modifier", { nth: 0 });
  expect(texts(item, ".boxed")).toHaveLength(1);
  await gm.fill(item, "When", "after dark");
  expect(state(gm, "Thug").bonuses).toContainEqual(expect.objectContaining({ when: "after dark" }));

  await gm.click(await gm.sheet("Thug 1"), /^Per(?!suade|form)/);
  for (const box of [/after dark/, /Acute Sense/]) await gm.fill(gm.dialog, box, true);
  gm.dice(3);
  await gm.click(gm.dialog, "Roll");
  expect(texts(lastCard(gm), ".total")).toEqual(["9"]);
});

it("gear has a carried total", async () => {
  const { gm } = await openTable();
  const actor = await act(gm, () => Actor.create({ name: "Mule", type: "character" }));
  await act(gm, () =>
    actor.createEmbeddedDocuments("Item", [{ name: "Brick", type: "gear", system: { weight: 1.5 } }]),
  );
  const sheet = await tab(gm, "Mule", "Gear");
  await gm.fill(sheet, "Quantity of Brick", 3);
  expect(gm.text(sheet)).toContain("Carried: 4.5 kg");
});

it("levels owed to age are assigned apart from the points spent", async () => {
  const { player } = await openTable();
  const sheet = await tab(player, HERO, "Qualities");
  await player.fill(sheet, "Age", -1);
  expect(notice(player)).toContain("Age must be a whole number from 0");
  await player.fill(sheet, "Age", 41);
  expect(player.text(sheet)).toContain("owed to age: 2");
  for (let level = 0; level < 3; level++) await player.click(sheet, "Lose a level of Dexterity to age");
  expect(notice(player)).toContain("No levels are owed");
  expect(state(player, HERO)).toMatchObject({ scores: { dexterity: 2 }, attributes: { dexterity: { value: 4 } } });
  expect(player.text(sheet)).toContain("The next loss falls at 50");
  await player.click(sheet, "Take back a level of Dexterity");
  expect(player.text(sheet)).toContain("owed to age: 1");
});

it("a breakdown stands between a pacifist and an attack until the days run out", async () => {
  const { gm } = await openTable();
  const sheet = await tab(gm, HERO, "Qualities");
  await gm.click(sheet, "Trigger a breakdown");
  expect(gm.text(gm.dialog)).toContain("has no vow");
  await gm.click(gm.dialog, "Cancel");
  await gm.give(HERO, "qualities:Pacifism (No Killing)");
  gm.dice(1);
  await gm.click(sheet, "Trigger a breakdown");
  expect(statuses(gm, HERO)).toEqual(["unisystem-breakdown"]);
  expect(gm.text(sheet.querySelector(".states"))).toContain("Breakdown 2 days");

  await gm.click(sheet, "Action");
  await wield(gm, HERO, "Pistol");
  expect(gm.text(gm.dialog)).toContain("Vow: never to kill");
  await gm.fill(gm.dialog, /Heroic Feat/, true);
  gm.dice(4);
  await gm.click(gm.dialog, "Roll");
  expect(notice(gm)).toContain("cannot face the violence");
  expect(gm.dialog).toBeNull();
  expect(rounds(gm, HERO, "Pistol")).toBe(12);
  expect(state(gm, HERO).drama.value).toBe(10);
  gm.dice(5);
  await wield(gm, HERO, "Pistol", { shift: true });
  expect(rounds(gm, HERO, "Pistol")).toBe(11);

  for (const left of [["unisystem-breakdown"], []]) {
    await gm.api.passTime({ days: 1 });
    expect(statuses(gm, HERO)).toEqual(left);
  }
});
