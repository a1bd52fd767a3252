// Plays each action with the mouse and keyboard, while the page counts the events that reach it.
import type { Locator } from "@playwright/test";
import { GIANT, GODDESS, HEAVY, HERO, type Seat } from "../drive/seat.ts";
import type { Figure } from "./figure.ts";

interface Effort {
  clicks: number;
  typed: number;
}

function describe({ clicks, typed }: Effort): string {
  return `${clicks} ${clicks === 1 ? "click" : "clicks"}, ${typed} typed`;
}

export async function count(seat: Seat, name: string, most: Effort, play: () => Promise<void>): Promise<Figure[]> {
  const events = await seat.page.evaluateHandle(() => {
    const seen = { clicks: 0, fields: new Set<EventTarget | null>() };
    window.addEventListener("pointerdown", () => (seen.clicks += 1), true);
    // Ticking a box is an `input` too, but only typing is an InputEvent.
    window.addEventListener("input", (event) => event instanceof InputEvent && seen.fields.add(event.target), true);
    return seen;
  });
  await play();
  const effort = await events.evaluate(({ clicks, fields }) => ({ clicks, typed: fields.size }));
  const met = effort.clicks <= most.clicks && effort.typed <= most.typed;
  return [{ name, measured: describe(effort), target: `≤ ${describe(most)}`, met }];
}

async function ready(seat: Seat, name: string): Promise<Locator> {
  await seat.loadDice(7);
  return seat.sheet(name);
}

function weapon(sheet: Locator, name: string): Locator {
  return sheet.locator("[data-command=attack]", { hasText: name });
}

async function apply(seat: Seat): Promise<void> {
  await seat.click("Apply");
  await seat.page.locator("[data-command=undo]").waitFor();
}

export async function shot(seat: Seat): Promise<Figure[]> {
  const sheet = await ready(seat, HERO);
  return count(seat, "Shot, target to Apply", { clicks: 4, typed: 0 }, async () => {
    await seat.click("Target Thug 1");
    await weapon(sheet, "Pistol").click();
    await seat.click("Roll");
    await apply(seat);
  });
}

export async function shiftShot(seat: Seat): Promise<Figure[]> {
  const sheet = await ready(seat, HERO);
  return count(seat, "Shot with Shift", { clicks: 3, typed: 0 }, async () => {
    await seat.click("Target Thug 1");
    await weapon(sheet, "Pistol").click({ modifiers: ["Shift"] });
    await apply(seat);
  });
}

/** The third thug stands behind a crate, at medium range. The shot rolls a 10, and his wound tests 1s. */
async function dropThug(seat: Seat, automatic: boolean): Promise<Figure[]> {
  await seat.controls.evaluate((table, on) => table.set("autoApply", on), automatic);
  await seat.click(`Select ${HERO}`);
  await seat.loadDice(10, 1);
  const name = `Drop a thug in cover at medium range${automatic ? ", applied automatically" : ""}`;
  return count(seat, name, { clicks: automatic ? 2 : 3, typed: 0 }, async () => {
    await seat.click("Target Thug 3");
    await weapon(seat.page.locator(".unisystem-bar"), "Pistol").click({ modifiers: ["Shift"] });
    if (!automatic) await apply(seat);
    const card = seat.page.locator(".unisystem.card", { hasText: "Thug 3" }).first();
    for (const term of [/medium/i, /cover/i]) await card.filter({ hasText: term }).waitFor();
    await seat.page.waitForFunction((table) => table.who("Thug 3").statuses.has("unconscious"), seat.controls);
  });
}

export function thugInCover(seat: Seat): Promise<Figure[]> {
  return dropThug(seat, false);
}

export function thugInCoverAutomatically(seat: Seat): Promise<Figure[]> {
  return dropThug(seat, true);
}

export async function burst(seat: Seat): Promise<Figure[]> {
  const sheet = await ready(seat, HEAVY);
  return count(seat, "Burst", { clicks: 5, typed: 0 }, async () => {
    await seat.click("Target Thug 1");
    await weapon(sheet, "Assault Rifle").click();
    await seat.dialog.getByLabel("Automatic").click();
    await seat.click("Roll");
    await apply(seat);
  });
}

export async function dodge(seat: Seat): Promise<Figure[]> {
  await seat.loadDice(7);
  const card = seat.card(await seat.attack({ actor: "Thug 1", weapon: "smallPistol", targets: [HERO] }));
  return count(seat, "Dodge", { clicks: 1, typed: 0 }, async () => {
    await seat.click("Dodge", card);
    await card.locator(".chip", { hasText: "Dodge" }).waitFor();
  });
}

export async function blast(seat: Seat): Promise<Figure[]> {
  await seat.viewScene("Clash of Gods");
  const sheet = await ready(seat, GIANT);
  await sheet.locator("[data-command=tab][data-key=divine]").click();
  return count(seat, "Primal blast", { clicks: 4, typed: 1 }, async () => {
    await seat.click(`Target ${GODDESS}`);
    await seat.click("Primal blast");
    // No click or Tab leads to the field: the dialog must put the cursor there.
    await seat.dialog.locator("input:focus").waitFor();
    await seat.page.keyboard.type("5");
    await seat.click("Primal blast", seat.dialog);
    await apply(seat);
  });
}
