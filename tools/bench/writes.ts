// What one shot and one Apply write and redraw.
import { HERO, type Seat } from "../drive/seat.ts";
import { arm, fillLog, fire, press, requireLanded, VICTIM } from "./fights.ts";
import type { Figure } from "./figure.ts";

const EFFECT_HOOKS = ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"];

async function writesFor(seat: Seat, bullets: number): Promise<Figure> {
  const statuses = (): Promise<string[]> =>
    seat.controls.evaluate((table, name) => [...table.who(name).statuses], VICTIM);
  const id = await fire(seat, [VICTIM], bullets);
  await seat.settle();
  const before = await statuses();
  const tallies = await seat.controls.evaluateHandle(
    (table, hooks) => ({ actor: table.tally("updateActor"), effects: table.tally(...hooks) }),
    EFFECT_HOOKS,
  );
  await press(seat, id, "apply");
  // The icons follow the card, and either hit must give some.
  await seat.page.waitForFunction(({ effects }) => effects.count > 0, tallies);
  await seat.settle();
  const { actor, effects } = await tallies.jsonValue();
  const after = await statuses();
  await requireLanded(seat, bullets);
  await press(seat, id, "undo");

  const changed = [...before, ...after].filter((status) => before.includes(status) !== after.includes(status)).length;
  return {
    name: `Writes for a hit of ${bullets} ${bullets === 1 ? "bullet" : "bullets"}`,
    measured: `actor ${actor.count}, effects ${effects.count}`,
    target: `actor 1, effects ≤ ${changed} (statuses changed)`,
    met: actor.count === 1 && effects.count <= changed,
  };
}

/** The card comes first. The actor is written before its gun, with that write on a list, and again to clear the list. */
export async function writesPerShot(seat: Seat): Promise<Figure[]> {
  const tallies = await seat.controls.evaluateHandle((table) => ({
    card: table.tally("createChatMessage", "updateChatMessage"),
    actor: table.tally("updateActor"),
    item: table.tally("updateItem"),
  }));
  await seat.attack({ actor: HERO, weapon: "pistol", targets: [VICTIM] });
  await seat.settle();
  const { card, actor, item } = await tallies.jsonValue();
  const [measured, target] = [
    `card ${card.count}, actor ${actor.count}, item ${item.count}`,
    "card 1, actor 2, item 1",
  ];
  return [{ name: "Writes for a shot", measured, target, met: measured === target }];
}

export async function writesPerHit(seat: Seat): Promise<Figure[]> {
  await arm(seat);
  // A wound test is a roll and a write of its own.
  await seat.controls.evaluate((table) => table.set("autoTests", false));
  return [await writesFor(seat, 1), await writesFor(seat, 200)];
}

export async function redrawsPerHit(seat: Seat): Promise<Figure[]> {
  // The other thugs share the victim's base actor, which makes them the likeliest to be redrawn by mistake.
  const targetOf = (index: number): string => (index % 20 === 0 ? VICTIM : `Thug ${2 + (index % 2)}`);
  await arm(seat);
  const ids = await fillLog(seat, 100, targetOf);
  const naming = ids.filter((_, index) => targetOf(index) === VICTIM);
  const contents = await seat.page.evaluateHandle(() => new Set(document.querySelectorAll(".attack-card")));
  await press(seat, naming[0] ?? "", "apply");
  const redrawn = await contents.evaluate((old) =>
    [...document.querySelectorAll(".attack-card")]
      .filter((card) => !old.has(card))
      .map((card) => card.closest("[data-message-id]")?.getAttribute("data-message-id")),
  );
  return [
    {
      name: `Cards redrawn by one Apply, of ${ids.length}`,
      measured: String(redrawn.length),
      target: `the ${naming.length} that wait on the actor`,
      met: redrawn.join() === naming.join(),
    },
  ];
}
