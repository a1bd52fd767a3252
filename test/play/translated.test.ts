import { expect, test } from "vitest";
import { HERO, openTable } from "../harness/index.ts";

const open = () => openTable({ lang: "es" });
const pistolOf = (client) => client.who(HERO).items.find((item) => item.system.key === "pistol");

async function sheetOf(client, settle, document) {
  client.run(() => void document.sheet.render(true));
  await settle();
  return document.sheet.element;
}

test("a macro finds a weapon in English, and the sheet and card show it in Spanish", async () => {
  const { gm, player, settle } = await open();
  const card = await player.api.attack({ actor: player.who(HERO), weapon: "Pistol", targets: [player.who("Thug 1")] });
  await settle();
  expect(gm.message(card).system.name).toBe("Pistol");
  expect(gm.message(card).system.mentions.map(({ name }) => name)).toContain("Thug 1");
  expect(gm.text(card)).toMatch(/Pistola.*Matón 1/s);
  expect(player.text(await player.sheet(HERO))).toContain("Pistola");
});

test("an item's sheet shows the translation, edits the source, and shows an edit as it is", async () => {
  const { gm, settle } = await open();
  const item = pistolOf(gm);
  const sheet = await sheetOf(gm, settle, item);
  expect(sheet.querySelector("input[name=name]").value).toBe("Pistola");
  expect(sheet.querySelector("prose-mirror").textContent).toContain("El arma de diario");
  expect(sheet.querySelector("prose-mirror").value).toContain("The everyday sidearm");
  await gm.fill(sheet, "Nombre", "Pistola ");
  expect(item.name).toBe("Pistol");
  await gm.fill(sheet, "Nombre", "Knife");
  expect(gm.run(() => [item.name, item.label])).toEqual(["Knife", "Knife"]);
  expect(gm.run(() => item.shownDescription)).toContain("El arma de diario");
  gm.run(() => void item.update({ "system.description": "<p>Mine.</p>" }));
  await settle();
  expect(gm.run(() => item.shownDescription)).toBe("<p>Mine.</p>");
});

test.each([
  ["guns", "Escopeta recortada", "Sawed-off Shotgun"],
  ["classic-skills", "Arma de mano", "Hand Weapon"],
  ["creatures", "Lobo del páramo", "Moor Wolf"],
])("the %s compendium lists %s, and keeps its index in English", async (name, shown, stored) => {
  const { gm, settle } = await open();
  const pack = gm.game.packs.get(`unisystem.${name}`);
  gm.run(() => pack.render(true));
  await settle();
  const rows = gm.run(() => [...document.querySelectorAll(`#compendium-${name} .entry-name`)]);
  expect(rows.map((row) => row.textContent)).toContain(shown);
  expect(pack.index.contents.map((entry) => entry.name)).toContain(stored);
});
