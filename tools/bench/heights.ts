// How much of the chat column a card takes, with its message's header.
import type { Locator } from "@playwright/test";
import { HERO, type Seat } from "../drive/seat.ts";
import type { Figure } from "./figure.ts";

async function height(seat: Seat, name: string, card: Locator, most: number): Promise<Figure> {
  await seat.settle();
  const pixels = Math.ceil((await card.boundingBox())?.height ?? NaN);
  return { name, measured: `${pixels} px`, target: `≤ ${most} px`, met: pixels <= most };
}

export async function cardHeights(seat: Seat): Promise<Figure[]> {
  await seat.loadDice(6);
  const roll = seat.card(await seat.controls.evaluate((table, hero) => table.roll(hero, "notice"), HERO));
  const shot = seat.card(await seat.attack({ actor: HERO, weapon: "pistol", targets: ["Thug 3"] }));
  await shot.locator(".sighting", { hasText: "cover" }).waitFor();
  const waiting = [
    await height(seat, "Card of a plain roll", roll, 120),
    await height(seat, "Card of a shot at a thug in cover", shot, 220),
  ];
  await seat.click("Apply", shot);
  await shot.locator(".settled").waitFor();
  await seat.page.mouse.move(0, 0);
  await shot.locator(".settled:not(.held)").waitFor();
  return [...waiting, await height(seat, "That card, settled", shot, 90)];
}
