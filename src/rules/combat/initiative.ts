import type { Task } from "../core/roll";

export const INITIATIVE: Task = { attributes: ["dexterity"], action: false, test: "initiative" };

export interface Fighter {
  initiative: number | null;
  dexterity: number;
}

/** Highest first, and higher Dexterity on a tie. Whoever has not rolled goes last. */
export function turnOrder(a: Fighter, b: Fighter): number {
  if (a.initiative === b.initiative) return b.dexterity - a.dexterity;
  return (b.initiative ?? -Infinity) > (a.initiative ?? -Infinity) ? 1 : -1;
}
