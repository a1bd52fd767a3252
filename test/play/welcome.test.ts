import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readPack } from "../../tools/packs/sources.ts";
import { HERO } from "../harness/cast.ts";
import { openTable } from "../harness/index.ts";

const ID = "unisystemBayNine";
const PLAN = "systems/unisystem/scenes/cargo-bay.svg";
const CREW = [HERO, "Bram Tollefsen", "Ilse Marchetti", "Juno Okimoto", "Wen Castellane"];
const names = (documents) => documents.map(({ name }) => name);

/** A new welcome card, in a world with no actor and no scene unless it is `furnished`. */
async function open({ furnished = false, ...options } = {}) {
  const table = await openTable(options);
  const { gm, settle } = table;
  const act = async (task) => {
    const done = gm.run(task);
    await settle();
    return done;
  };
  if (!furnished) {
    for (const each of [...gm.game.scenes, ...gm.game.actors]) await act(async () => each.delete());
  }
  await act(() => gm.load("features/welcome/welcome-card").postWelcome());
  return { ...table, act, card: gm.lastMessage, viewed: () => gm.run(() => canvas.scene?.id) };
}

describe.each([13, 14])("the ready scene on V%i", (generation) => {
  test("one click builds it, lit and walled, and shows it", async () => {
    const { gm, card, viewed } = await open({ generation });
    await gm.click(card, "Ready scene");
    const scene = gm.game.scenes.get(ID);
    expect(await viewed()).toBe(ID);
    expect(names(gm.game.actors)).toEqual([...CREW, "Thug"]);
    expect(
      scene.tokens.map(({ name, actorLink, sight, actorId }) => [
        name,
        actorLink,
        sight.enabled,
        gm.game.actors.get(actorId).name,
      ]),
    ).toEqual([
      ...CREW.map((name) => [name, true, true, name]),
      ...[1, 2, 3].map((number) => [`Thug ${number}`, false, false, "Thug"]),
    ]);
    expect(scene.walls.filter(({ door }) => door)).toHaveLength(1);
    expect(scene.environment.globalLight.enabled).toBe(true);
    expect((generation === 14 ? scene.levels[0] : scene).background.src).toBe(PLAN);
    if (generation === 14)
      expect(new Set(scene.tokens.map(({ level }) => level))).toEqual(new Set([scene.levels[0]._id]));
  });
});

test("impatient and later clicks open it and make nothing more", async () => {
  const { gm, card, settle, act, viewed, writes } = await open({ latency: 150, furnished: true });
  const [first] = gm.game.scenes;
  gm.press(card, "Ready scene");
  gm.press(card, "Ready scene");
  await settle();
  expect(
    names(gm.game.actors)
      .filter((name) => [...CREW, "Thug"].includes(name))
      .sort(),
  ).toEqual([...CREW, "Thug"].sort());
  await act(async () => gm.game.scenes.get(ID).update({ name: "Mine now" }));
  await act(async () => first.view());
  const before = writes.length;
  await gm.click(card, "Ready scene");
  expect([await viewed(), writes.length]).toEqual([ID, before]);
});

test("a later click gives back the actors of tokens that have lost theirs", async () => {
  const { gm, card, act } = await open({ furnished: true });
  await gm.click(card, "Ready scene");
  for (const name of ["Juno Okimoto", "Thug"]) await act(async () => gm.game.actors.getName(name).delete());
  await gm.click(card, "Ready scene");
  const cast = gm.game.scenes.get(ID).tokens.map(({ actorId }) => gm.game.actors.get(actorId)?.name);
  expect(cast).toEqual([...CREW, "Thug", "Thug", "Thug"]);
});

test("a thug whom the GM has made into someone else stays off it", async () => {
  const { gm, card, act } = await open({ furnished: true });
  await act(async () => gm.game.actors.getName("Thug").update({ name: "The traitor" }));
  await gm.click(card, "Ready scene");
  expect(gm.game.actors.get(gm.game.scenes.get(ID).tokens.getName("Thug 1").actorId).name).toBe("Thug");
});

test.each([
  ["an actor", ({ entries }) => entries[0].name === "Juno Okimoto"],
  ["the scene", ({ documentName }) => documentName === "Scene"],
])("after a failure to write %s, another click finishes it", async (_, fails) => {
  const { gm, card, failWrites } = await open();
  failWrites(fails, 1);
  await gm.click(card, "Ready scene");
  expect(gm.game.scenes.size).toBe(0);
  expect(gm.notices).toEqual([{ kind: "warn", text: expect.stringMatching(/Click again.*refused the write/) }]);
  await gm.click(card, "Ready scene");
  expect(names(gm.game.actors)).toEqual([...CREW, "Thug"]);
  expect(gm.game.scenes.get(ID).tokens.size).toBe(8);
});

test("every crate in the floor plan has its four walls", () => {
  const walls = JSON.parse(readFileSync("scenes/cargo-bay.json", "utf8")).scene.walls.map(({ c }) => c);
  const crates = [...readFileSync("scenes/cargo-bay.svg", "utf8").matchAll(/<rect class="crate"(.*?) fill/g)];
  const edges = crates.flatMap(([, attributes]) => {
    const [x, y, width, height] = attributes.match(/\d+/g).map(Number);
    const corners = [
      [x, y],
      [x + width, y],
      [x + width, y + height],
      [x, y + height],
    ];
    return corners.map((corner, index) => [...corner, ...corners[(index + 1) % 4]]);
  });
  // The last three are the office's wall and door.
  expect(edges).toEqual(walls.slice(0, -3));
});

test("the job opens from the card, and each of its links asks for a roll, even in an empty world", async () => {
  const { gm, card, act } = await open();
  await gm.click(card, "A first job");
  const journal = await gm.run(() => document.querySelector(".journal"));
  expect(journal.textContent).toContain("Oda Brannock");
  const html = readPack("jobs")[0]
    .pages.map(({ text }) => text.content)
    .join("");
  const page = await act(async () => {
    const element = document.createElement("div");
    element.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(html);
    return document.body.appendChild(element);
  });
  const links = [...page.querySelectorAll("[data-test]")];
  expect(links).toHaveLength(html.match(/\[\[/g).length);
  await gm.click(card, "Ready scene");
  await gm.select(HERO);
  for (const link of links) {
    await act(async () => link.click());
    expect([gm.lastMessage.type, gm.text(gm.lastMessage)]).toEqual([
      "request",
      expect.stringContaining(link.textContent),
    ]);
  }
  page.remove();
});
