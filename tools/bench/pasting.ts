// Reading pasted text. The first list is past the limit on items, so all is read and nothing is created.
import type { Seat } from "../drive/seat.ts";
import type { Figure } from "./figure.ts";
import { Meter } from "./meter.ts";
import { growth } from "./scaling.ts";

const OPENING = `Str 3 Dex 3 Con 3\nGear: ${"a,".repeat(1001)}\nSkills: `;
const FILLINGS = {
  lists: "Dodge 3, Guns (Rifle) 4, Fine\nArts 2,\n",
  "one awkward line": "Str ( [ 1 - ** Qualities ",
};

export async function pastedText(seat: Seat): Promise<Figure[]> {
  const meter = await Meter.on(seat.page);
  const figures: Figure[] = [];
  for (const [name, filling] of Object.entries(FILLINGS)) {
    const timeAt = (kb: number): Promise<number> => {
      const call = `game.system.api.importText(${JSON.stringify({ text: OPENING.padEnd(kb * 1000, filling) })})`;
      return meter.time(async () => {
        if ((await seat.page.evaluate(call)) !== null) throw new Error("The text should have been refused.");
      });
    };
    figures.push(await growth(`Read pasted text, ${name}: KB`, 20, timeAt));
  }
  return figures;
}
