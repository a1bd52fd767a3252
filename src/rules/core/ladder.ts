export const GRADES = [
  "failure",
  "adequate",
  "decent",
  "good",
  "veryGood",
  "excellent",
  "extraordinary",
  "mindBoggling",
  "outrageous",
  "superheroic",
  "godLike",
] as const;
export type Grade = (typeof GRADES)[number];

/** The named rungs. The ladder itself has no top. */
export const RUNGS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export const SUCCESS = 9;

/** The lowest total for a number of success levels: 9, 11, 13, 15, 17, 21, then every 3. */
export function lowestTotal(levels: number): number {
  return levels <= 5 ? SUCCESS + 2 * (levels - 1) : 21 + 3 * (levels - 6);
}

export function successLevels(total: number): number {
  if (total < SUCCESS) return 0;
  if (total < 21) return Math.min(5, 1 + Math.floor((total - SUCCESS) / 2));
  return 6 + Math.floor((total - 21) / 3);
}

/** A demanded grade is a gate: it takes nothing from a roll that clears it. */
export function gate(levels: number, need: number): number {
  return levels >= need ? levels : 0;
}

/** The penalty that is as hard to beat as a demanded grade. */
export function gradePenalty(need: number): number {
  return SUCCESS - lowestTotal(Math.max(1, need));
}

export function gradeOf(levels: number): Grade {
  return GRADES[levels] ?? "godLike";
}

/** The GM's usual modifiers, each the mild end of its band. */
export const DIFFICULTIES = [
  ["easy", 5],
  ["moderate", 3],
  ["average", 1],
  ["challenging", 0],
  ["difficult", -1],
  ["veryDifficult", -3],
  ["heroic", -6],
  ["nearImpossible", -10],
] as const;
