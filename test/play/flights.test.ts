import { expect, it } from "vitest";
import { GIANT, GODDESS, HEAVY, life, openTable, problem, shoot, texts } from "./helpers.ts";

const harm = (client, card, key) => client.card(card).querySelector(`[data-hit=${key}]`);

it("a flight meets what the blow has left of a shield", async () => {
  const { gm } = await openTable();
  await gm.set("measure", false);
  gm.dice(10);
  const card = await shoot(gm, GIANT, "Quarry Maul", { targets: [GODDESS] });
  await gm.click(card, "In the way…");
  await gm.click(gm.dialog, "Add a barrier");
  await gm.click(gm.dialog, "Remove this barrier", { nth: 1 });
  expect(texts(gm.dialog, ".barriers > li")).toHaveLength(1);
  await gm.fill(gm.dialog, "Yards away", 0);
  await gm.fill(gm.dialog, "Damage die", "roll");
  // Half way up the d10 is a 3 on the d6.
  gm.dice(5);
  await gm.click(gm.dialog, "Throw");
  expect(texts(harm(gm, card, "flight"), ".losses")).toEqual(["Life 40 → −9"]);
  await gm.click(harm(gm, card, "flight"), "Apply");
  expect(life(gm, GODDESS)).toBe(77 - (81 - 10 - 30 - 4) - (63 - 10 - 4));
});

it("Strength 90 throws a thug through two brick walls, and one Undo takes it all back", async () => {
  const { gm, player } = await openTable();
  await gm.set("measure", false);
  await gm.update(HEAVY, { "system.attributes.strength.value": 90 });
  await gm.update("Thug", { "system.attributes.constitution.value": 15 });
  gm.dice(10);
  const card = await shoot(gm, HEAVY, "punch", { targets: ["Thug 1"] });
  expect(gm.text(card)).toContain("Knocked back 150 yd");
  await gm.click(card, "In the way…");
  await gm.fill(gm.dialog, "Yards away", 20);
  await gm.fill(gm.dialog, "Inches thick", -2);
  expect(problem(gm)).toContain("thickness must be a whole number");
  await gm.fill(gm.dialog, "Inches thick", 2);
  await gm.click(gm.dialog, "Add a barrier");
  expect(texts(gm.dialog, ".flight li")).toHaveLength(2);
  await gm.click(gm.dialog, "Add a barrier");
  await gm.fill(gm.dialog, "Yards further", 500, { nth: 1 });
  await gm.click(gm.dialog, "Throw");
  expect(texts(gm.card(card), ".flight li")).toEqual([
    "Brick wall, 2 in at 20 yd takes 71 and breaks; 107 yd to fly.",
    "Brick wall, 2 in at 40 yd takes 71 and breaks; 64 yd to fly.",
    "Brick wall, 2 in is beyond the flight.",
  ]);
  expect(gm.text(card)).toContain("Lands 104 yd away.");
  expect(player.text(card)).not.toMatch(/Knocked|wall/);

  for (const key of ["blow", "flight"]) await gm.click(harm(gm, card, key), "Apply");
  expect(life(gm, "Thug 1")).toBe(78 - 185 - 142);
  await gm.click(harm(gm, card, "blow"), "Undo");
  expect(life(gm, "Thug 1")).toBe(78);

  await gm.set("knockback", false);
  expect(gm.text(await shoot(gm, HEAVY, "punch", { targets: ["Thug 2"] }))).not.toContain("Knocked back");
});
