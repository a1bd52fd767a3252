// The two slowest things to run by hand: a blow through walls, and a gang's fire.
import { HEAVY, HERO, type Seat } from "../drive/seat.ts";
import { count } from "./effort.ts";
import type { Figure } from "./figure.ts";

const YARD = 100;

/** The house rules' own example, on open ground below the cargo bay. */
export async function knockback(seat: Seat): Promise<Figure[]> {
  const walls = [22.5, 42.5].map((yards) => ({ c: [yards * YARD, 11 * YARD, yards * YARD, 14 * YARD] }));
  await seat.controls.evaluate((table, built) => table.build(built), walls);
  await seat.controls.evaluate(
    (table, heavy) => table.stage({ width: 20_000, height: 1400 }, { [heavy]: [100, 1200], "Thug 1": [200, 1200] }),
    HEAVY,
  );
  await seat.update(HEAVY, { "system.attributes.strength.value": 90 });
  await seat.update("Thug 1", { "system.attributes.constitution.value": 15 });
  await seat.loadDice(10);
  await seat.click(`Select ${HEAVY}`);
  const clicks = await count(seat, "Blow through two walls, token moved", { clicks: 4, typed: 0 }, async () => {
    await seat.click("Target Thug 1");
    await seat.page.locator("[data-command=attack]", { hasText: "Punch" }).click();
    await seat.click("Roll");
    await seat.click("Apply");
    await seat.page.locator("[data-command=undo][data-key=flight]").waitFor();
  });
  await seat.settle();
  const yards = ((await seat.controls.evaluate((table) => table.across("Thug 1") ?? NaN)) - 200) / YARD;
  return [...clicks, { name: "Where that token lands", measured: `${yards} yd`, target: "104 yd", met: yards === 104 }];
}

export async function volley(seat: Seat): Promise<Figure[]> {
  const thugs = ["Thug 1", "Thug 2", "Thug 3", "Thug 4"];
  await seat.controls.evaluate((table) => table.place("Thug", ["Thug 4"], [{ x: 800, y: 400 }]));
  await seat.loadDice(10);
  for (const name of thugs) await seat.click(`Select ${name}`);
  for (const name of [HERO, HEAVY]) await seat.click(`Target ${name}`);
  const messages = seat.page.locator(".chat-log [data-message-id]");
  const before = await messages.count();

  await seat.click("Attack with selected");
  await messages
    .last()
    .locator(".attack")
    .nth(thugs.length - 1)
    .waitFor();
  await seat.settle();
  const [cards, height] = [
    (await messages.count()) - before,
    Math.ceil((await messages.last().boundingBox())?.height ?? NaN),
  ];
  const measured = `${cards} ${cards === 1 ? "card" : "cards"}, ${height} px`;
  return [
    { name: "Four thugs fire at the crew", measured, target: "1 card, ≤ 320 px", met: cards === 1 && height <= 320 },
  ];
}
