// The slowest things to run by hand: a blow through walls, a grenade, and a gang's fire.
import { HEAVY, HERO, type Seat } from "../drive/seat.ts";
import { count } from "./effort.ts";
import type { Figure } from "./figure.ts";

/** Only the members that are used here, inside the page. */
declare const game: { packs: Map<string, { getDocuments(): Promise<{ name: string; toObject(): object }[]> }> };
declare const canvas: { clientCoordinatesFromCanvas(point: { x: number; y: number }): { x: number; y: number } };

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
    .waitFor({ state: "attached" });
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

export async function grenade(seat: Seat): Promise<Figure[]> {
  const items = await seat.page.evaluate(async () => {
    const stock = (await game.packs.get("unisystem.explosives")?.getDocuments()) ?? [];
    return stock.filter(({ name }) => name === "Grenade").map((item) => item.toObject());
  });
  await seat.give(HERO, items);
  await seat.controls.evaluate((table) =>
    table.stage({}, { "Thug 1": [1000, 300], "Thug 2": [1000, 400], "Thug 3": [1100, 400] }),
  );
  await seat.loadDice(9);
  await seat.click(`Select ${HERO}`);
  return count(seat, "A grenade on three thugs, applied", { clicks: 4, typed: 0 }, async () => {
    await seat.page.locator(".unisystem-bar [data-command=attack]", { hasText: "Grenade" }).click();
    await seat.dialog.waitFor();
    await seat.settle();
    const { x, y } = await seat.page.evaluate(() => canvas.clientCoordinatesFromCanvas({ x: 1100, y: 400 }));
    await seat.page.mouse.click(x, y);
    await seat.click("Throw", seat.dialog);
    await seat.click("Apply to all");
    for (const name of ["Thug 1", "Thug 2", "Thug 3"])
      await seat.page.waitForFunction(([table, thug]) => table.who(thug).system.receipts.length > 0, [
        seat.controls,
        name,
      ] as const);
  });
}
