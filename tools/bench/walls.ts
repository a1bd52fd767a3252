// What it costs to measure an attack on a large map.
import { HERO, type Seat } from "../drive/seat.ts";
import { GUN, arm } from "./fights.ts";
import type { Figure } from "./figure.ts";
import { Meter } from "./meter.ts";
import { growth } from "./scaling.ts";

const FRAME_MS = 16;
const SHOOTER = "Marksman";
const MOB = Array.from({ length: 20 }, (_, index) => `Mook ${index}`);

/** Short walls beside the lines of fire. They stop none, so the search never ends early. */
function rubble(from: number, to: number): object[] {
  return Array.from({ length: to - from }, (_, index) => {
    const [x, y] = [6500 + (((from + index) * 7919) % 2400), 3600 + (((from + index) * 104_729) % 1399)];
    return { c: [x, y, x + 50, y - 30] };
  });
}

/** The last target is walled off, so the attack is refused once all are measured, and no card is timed. */
async function measureOnly(seat: Seat): Promise<void> {
  const outcome = await seat.attack({ actor: SHOOTER, weapon: GUN, targets: MOB }).catch(String);
  if (!outcome.includes("No line of fire")) throw new Error(`The attack was not refused for its walls: ${outcome}`);
}

export async function wallsOnMap(seat: Seat): Promise<Figure[]> {
  const meter = await Meter.on(seat.page);
  await arm(seat);
  // All stand off the practice map, whose crates would stop the lines early.
  const spots = MOB.map((_, index) => ({ x: 9000, y: 7000 + index * 100 }));
  await seat.controls.evaluate((table, { names, at }) => table.place("Thug", names, at), { names: MOB, at: spots });
  await seat.controls.evaluate((table, [hero, name]) => table.place(hero, [name], [{ x: 3400, y: 3400 }]), [
    HERO,
    SHOOTER,
  ] as const);
  await seat.controls.evaluate((table, walls) => table.build(walls), [{ c: [8990, 8800, 8990, 9100] }]);
  let [built, slowest] = [0, 0];
  const timeAt = async (size: number): Promise<number> => {
    await seat.controls.evaluate((table, walls) => table.build(walls), rubble(built, size));
    built = size;
    await seat.settle();
    return (slowest = await meter.time(() => measureOnly(seat)));
  };
  const figure = await growth(`Measure ${MOB.length} targets: walls`, 500, timeAt);
  // This is refused too if the rubble has stopped the lines, which would have been less work.
  await seat.attack({ actor: SHOOTER, weapon: GUN, targets: MOB.slice(0, -3) });
  return [{ ...figure, target: `${figure.target}, < ${FRAME_MS} ms`, met: figure.met && slowest < FRAME_MS }];
}
