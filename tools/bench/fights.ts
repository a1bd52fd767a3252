// Attacks of any size, for the measures that need one.
import { HERO, type Seat } from "../drive/seat.ts";

export const GUN = "Endless Gun";
export const VICTIM = "Thug 1";

/** A gun with no magazine and no recoil, and a die with which it always hits. */
export async function arm(seat: Seat): Promise<void> {
  await seat.loadDice(7);
  await seat.give(HERO, [{ name: GUN, type: "weapon", system: { base: 16, bonus: 4, recoil: 0, rounds: { max: 0 } } }]);
}

/** Single shots, which cost more than bursts: each has its own total and its own line on the card. */
export function fire(seat: Seat, targets: string[], shots = 1): Promise<string> {
  return seat.attack({ actor: HERO, weapon: GUN, targets, shots });
}

/** Presses a card's button from inside the page, so that no search by Playwright is timed, and awaits what follows. */
export function press(seat: Seat, id: string, command: "apply" | "applyAll" | "applyVictim" | "undo"): Promise<void> {
  return seat.controls.evaluate(async (table, selector) => {
    const button = document.querySelector<HTMLElement>(selector);
    if (!button) throw new Error(`Nothing matches ${selector}.`);
    button.click();
    const deadline = Date.now() + 60_000;
    do await table.settle();
    while (document.querySelector(selector) && Date.now() < deadline);
    if (document.querySelector(selector)) throw new Error(`Pressing ${selector} did nothing.`);
  }, `[data-message-id="${id}"] [data-command=${command}]`);
}

/** A volley in which some bullets missed would be less work than its figure claims. */
export async function requireLanded(seat: Seat, bullets: number): Promise<void> {
  const runs = await seat.controls.evaluate(
    (table, name) => table.who(name).system.receipts.at(-1)?.steps.runs,
    VICTIM,
  );
  const landed = (runs ?? []).reduce((total, { outcome, count }) => total + (outcome === "hit" ? count : 0), 0);
  if (landed !== bullets) throw new Error(`${landed} of ${bullets} bullets landed.`);
}

export async function fillLog(seat: Seat, cards: number, targetOf: (index: number) => string): Promise<string[]> {
  const ids: string[] = [];
  for (let index = 0; index < cards; index++) ids.push(await fire(seat, [targetOf(index)]));
  await seat.settle();
  return ids;
}
