// Ten times the work may cost at most twelve times the time.
import { HERO, type Seat } from "../drive/seat.ts";
import { arm, fillLog, fire, press, requireLanded, VICTIM } from "./fights.ts";
import type { Figure } from "./figure.ts";
import { Meter } from "./meter.ts";

const MOST_GROWTH = 12;

/** `timeAt` is called for the small size and then for the large, in one world. */
export async function growth(name: string, small: number, timeAt: (size: number) => Promise<number>): Promise<Figure> {
  const [before, after] = [await timeAt(small), await timeAt(small * 10)];
  const ratio = after / before;
  return {
    name: `${name}, ${small} → ${small * 10}`,
    measured: `${before.toFixed(1)} → ${after.toFixed(1)} ms (× ${ratio.toFixed(1)})`,
    target: `≤ × ${MOST_GROWTH}`,
    met: ratio <= MOST_GROWTH,
  };
}

async function timeDrawing(seat: Seat, meter: Meter, ids: string[]): Promise<number> {
  await seat.settle();
  return meter.time(() =>
    seat.controls.evaluate(async (table, cards) => {
      await table.redraw(cards);
      await table.painted();
    }, ids),
  );
}

async function requireCount(seat: Seat, selector: string, least: number): Promise<void> {
  const count = await seat.page.locator(selector).count();
  if (count < least) throw new Error(`Expected ${least} of ${selector}, but ${count} were drawn.`);
}

export async function itemsOnSheet(seat: Seat): Promise<Figure[]> {
  const meter = await Meter.on(seat.page);
  const timeAt = async (size: number): Promise<number> => {
    await seat.controls.evaluate(async (table, name) => {
      const actor = table.who(name);
      await actor.deleteEmbeddedDocuments(
        "Item",
        actor.items.contents.map(({ id }) => id),
      );
    }, HERO);
    // Weapons have the busiest rows, and are on the tab that a sheet opens at.
    const weapons = Array.from({ length: size }, (_, index) => ({
      name: `Gun ${index}`,
      type: "weapon",
      system: { base: 12, rounds: { max: 6 } },
    }));
    await seat.give(HERO, weapons);
    await seat.sheet(HERO);
    await requireCount(seat, ".unisystem-sheet [data-command=attack]", size);
    return meter.time(() =>
      seat.controls.evaluate(async (table, name) => {
        await table.who(name).sheet.render(true);
        await table.painted();
      }, HERO),
    );
  };
  return [await growth("Draw a sheet: items", 30, timeAt)];
}

export async function targetsOnCard(seat: Seat): Promise<Figure[]> {
  const meter = await Meter.on(seat.page);
  const mob = Array.from({ length: 100 }, (_, index) => `Mook ${index}`);
  await arm(seat);
  await seat.controls.evaluate((table, names) => table.place("Thug", names), mob);
  const timeAt = async (size: number): Promise<number> => {
    const id = await fire(seat, mob.slice(0, size));
    const time = await timeDrawing(seat, meter, [id]);
    await requireCount(seat, `[data-message-id="${id}"] [data-command=apply]`, size);
    return time;
  };
  return [await growth("Draw a card: targets", 10, timeAt)];
}

export async function bulletsInVolley(seat: Seat): Promise<Figure[]> {
  const meter = await Meter.on(seat.page);
  await arm(seat);
  await seat.controls.evaluate((table) => table.set("autoTests", false));
  const timeApplying = async (size: number): Promise<number> => {
    const id = await fire(seat, [VICTIM], size);
    await seat.settle();
    const time = await meter.time(
      () => press(seat, id, "apply"),
      async () => {
        await requireLanded(seat, size);
        await press(seat, id, "undo");
      },
    );
    // Left in the log, it would be redrawn with the next volley's card.
    await seat.click("Delete message", seat.card(id));
    return time;
  };
  return [
    await growth("Apply a volley: bullets", 20, timeApplying),
    await growth("Draw a volley: bullets", 20, async (size) =>
      timeDrawing(seat, meter, [await fire(seat, [VICTIM], size)]),
    ),
  ];
}

export async function cardsInLog(seat: Seat): Promise<Figure[]> {
  const meter = await Meter.on(seat.page);
  const ids: string[] = [];
  await arm(seat);
  const timeAt = async (size: number): Promise<number> => {
    ids.push(...(await fillLog(seat, size - ids.length, (index) => `Thug ${(index % 3) + 1}`)));
    await requireCount(seat, ".attack-card", size);
    return timeDrawing(seat, meter, ids);
  };
  return [await growth("Draw the whole log: cards", 50, timeAt)];
}
