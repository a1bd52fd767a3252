// What it costs to measure an attack on a large map.
import type { Seat } from "../drive/seat.ts";
import { arm, fire } from "./fights.ts";
import type { Figure } from "./figure.ts";
import { Meter } from "./meter.ts";
import { growth } from "./scaling.ts";

const FRAME_MS = 16;
const MOB = Array.from({ length: 20 }, (_, index) => `Mook ${index}`);

/** Short walls beside the lines of fire: too near to be passed over, and stopping none, so every line tries them all. */
function rubble(from: number, to: number): object[] {
  return Array.from({ length: to - from }, (_, index) => {
    const [x, y] = [3500 + (((from + index) * 7919) % 2400), 600 + (((from + index) * 104_729) % 1399)];
    return { c: [x, y, x + 50, y - 30] };
  });
}

/** The last target is walled off, so the attack is refused once all are measured, and no card is timed. */
async function measureOnly(seat: Seat): Promise<void> {
  const outcome = await fire(seat, MOB).catch(String);
  if (!outcome.includes("No line of fire")) throw new Error(`The attack was not refused for its walls: ${outcome}`);
}

export async function wallsOnMap(seat: Seat): Promise<Figure[]> {
  const meter = await Meter.on(seat.page);
  await arm(seat);
  const spots = MOB.map((_, index) => ({ x: 6000, y: 4000 + index * 100 }));
  await seat.controls.evaluate((table, { names, at }) => table.place("Thug", names, at), { names: MOB, at: spots });
  await seat.controls.evaluate((table, walls) => table.build(walls), [{ c: [5990, 5800, 5990, 6100] }]);
  let [built, slowest] = [0, 0];
  const timeAt = async (size: number): Promise<number> => {
    await seat.controls.evaluate((table, walls) => table.build(walls), rubble(built, size));
    built = size;
    await seat.settle();
    return (slowest = await meter.time(() => measureOnly(seat)));
  };
  const figure = await growth(`Measure ${MOB.length} targets: walls`, 500, timeAt);
  return [{ ...figure, target: `${figure.target}, < ${FRAME_MS} ms`, met: figure.met && slowest < FRAME_MS }];
}
