// A long campaign's log must cost an update or a hit no more than a short one does.
import { HERO, type Seat } from "../drive/seat.ts";
import { arm, fillLog, fire, press, VICTIM } from "./fights.ts";
import type { Figure } from "./figure.ts";
import { Meter } from "./meter.ts";

const [SHORT, LONG] = [50, 5000];
const WAITING = 5;
const MOST_GROWTH = 1.5;
/** One update is too quick to sample. */
const UPDATES_PER_RUN = 10;

interface Cost {
  redrawn: number;
  ms: number;
}

function figures(name: string, short: Cost, long: Cost, redraws: { count: number; target: string }): Figure[] {
  const ratio = long.ms / short.ms;
  const sizes = `messages, ${SHORT} → ${LONG}`;
  return [
    {
      name: `Cards redrawn by ${name}: ${sizes}`,
      measured: `${short.redrawn} → ${long.redrawn}`,
      target: redraws.target,
      met: short.redrawn === redraws.count && long.redrawn === redraws.count,
    },
    {
      name: `System's time for ${name}: ${sizes}`,
      measured: `${short.ms.toFixed(1)} → ${long.ms.toFixed(1)} ms (× ${ratio.toFixed(1)})`,
      target: `≤ × ${MOST_GROWTH}`,
      met: ratio <= MOST_GROWTH,
    },
  ];
}

export async function longLog(seat: Seat): Promise<Figure[]> {
  const meter = await Meter.on(seat.page);
  // Foundry lays out only the newest messages. The table would lay out them all.
  await seat.page.addStyleTag({ content: ".chat-log { display: none }" });
  await arm(seat);
  // Every old card names the victim, who either fired or was missed.
  const old = [await seat.attack({ actor: VICTIM, weapon: "smallPistol", targets: [HERO] })];
  old.push(await seat.attack({ actor: HERO, weapon: "pistol", targets: [VICTIM], modifier: -20 }));
  await fillLog(seat, WAITING - 1, () => VICTIM);
  const hit = await fire(seat, [VICTIM]);
  // The hit is to leave its victim standing, so that it posts no wound test.
  await seat.update(VICTIM, { "system.life.bonus": 200 });
  const drawn = await seat.controls.evaluateHandle((table) => table.drawnCards());

  const cost = async (work: () => Promise<unknown>, restore?: () => Promise<unknown>): Promise<Cost> => {
    await drawn.evaluate((ids) => ids.clear());
    await work();
    const redrawn = await drawn.evaluate((ids) => ids.size);
    await restore?.();
    return { redrawn, ms: await meter.systemTime(work, restore) };
  };
  let edits = 0;
  const idleUpdates = async (): Promise<void> => {
    for (let each = 0; each < UPDATES_PER_RUN; each++) await seat.update(VICTIM, { "system.age": 20 + (++edits % 2) });
    await seat.settle();
  };
  const costsAt = async (size: number): Promise<{ update: Cost; hit: Cost }> => {
    await seat.controls.evaluate((table, log) => table.padLog(log.old, log.size), { old, size });
    await seat.settle();
    const updates = await cost(idleUpdates);
    return {
      update: { ...updates, ms: updates.ms / UPDATES_PER_RUN },
      hit: await cost(
        () => press(seat, hit, "apply"),
        () => press(seat, hit, "undo"),
      ),
    };
  };
  // The first pass only warms the script up, which would otherwise favour the long log.
  await costsAt(SHORT);
  const [short, long] = [await costsAt(SHORT), await costsAt(LONG)];
  return [
    ...figures("an idle update", short.update, long.update, { count: 0, target: "none" }),
    ...figures("a hit", short.hit, long.hit, { count: WAITING, target: `the ${WAITING} that wait on the actor` }),
  ];
}
