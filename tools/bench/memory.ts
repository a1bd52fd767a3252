import { HERO, type Seat } from "../drive/seat.ts";
import type { Figure } from "./figure.ts";
import { type Held, Meter } from "./meter.ts";

const OPENINGS = 200;
const WARM_UPS = 100;
/** The heap wanders by a few percent for hundreds of openings before it levels off. */
const MOST_HEAP_GROWTH = 0.1;

export async function memory(seat: Seat): Promise<Figure[]> {
  const meter = await Meter.on(seat.page);
  const heldAfter = async (openings: number): Promise<Held> => {
    await seat.controls.evaluate(
      async (table, { name, times }) => {
        for (let opening = 0; opening < times; opening++) await (await table.who(name).sheet.render(true)).close();
        await table.settle();
      },
      { name: HERO, times: openings },
    );
    return meter.held();
  };
  // The page gains a few nodes once after its first reading, however many openings follow.
  await heldAfter(WARM_UPS / 2);
  const [before, after] = [await heldAfter(WARM_UPS / 2), await heldAfter(OPENINGS)];
  const count = (name: string, key: "nodes" | "listeners"): Figure => ({
    name: `${name} over ${OPENINGS} openings of a sheet`,
    measured: `${before[key]} → ${after[key]}`,
    target: "no growth",
    met: after[key] <= before[key],
  });
  const megabytes = ({ heapBytes }: Held): string => (heapBytes / 1e6).toFixed(2);
  return [
    {
      name: `Heap over ${OPENINGS} openings of a sheet`,
      measured: `${megabytes(before)} → ${megabytes(after)} MB`,
      target: `≤ ${MOST_HEAP_GROWTH * 100}% more`,
      met: after.heapBytes <= before.heapBytes * (1 + MOST_HEAP_GROWTH),
    },
    count("DOM nodes", "nodes"),
    count("Listeners", "listeners"),
  ];
}
