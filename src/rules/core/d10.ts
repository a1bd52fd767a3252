import { sum } from "./terms";

const FACES: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** The Rules of 10 and 1: a first 10 or 1 is rolled again, for as long as it repeats. */
export function rollsAgain(faces: readonly number[]): boolean {
  const [first] = faces;
  return (first === 10 || first === 1) && faces.at(-1) === first;
}

/** What a die and its follow-ups count for. A roll with no die counts 0. */
export function dieValue(faces: readonly number[]): number {
  const [first = 0, ...later] = faces;
  if (first === 10) return first + sum(later.map((face) => Math.max(0, face - 5)));
  const lost = sum(later.map((face) => (face === 1 ? -5 : Math.min(0, face - 5))));
  return lost < 0 ? lost : first;
}

export interface Chance {
  value: number;
  chance: number;
}

/** A longer run of 10s or 1s comes once in a million million rolls. */
const LONGEST_RUN = 12;

export function dieChances(openEnded: boolean): Chance[] {
  const after = (rolled: readonly number[]): Chance[] =>
    FACES.flatMap((face) => {
      const faces = [...rolled, face];
      const goesOn = openEnded && rollsAgain(faces) && faces.length < LONGEST_RUN;
      return goesOn ? after(faces) : [{ value: dieValue(faces), chance: 1 / 10 ** faces.length }];
    });
  return mergeChances(after([]));
}

export function mergeChances(chances: readonly Chance[]): Chance[] {
  const merged = new Map<number, number>();
  for (const { value, chance } of chances) merged.set(value, (merged.get(value) ?? 0) + chance);
  return [...merged].map(([value, chance]) => ({ value, chance }));
}
