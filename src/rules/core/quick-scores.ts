import { MENTAL } from "./attributes";
import type { Roller, Task } from "./roll";
import { keyOfSkill } from "./skills";
import { sum } from "./terms";

export const QUICK_SCORES = ["muscle", "combat", "brains"] as const;
export type QuickScore = (typeof QUICK_SCORES)[number];

const COMBAT_SKILLS = ["brawling", "guns", "meleeWeapons", "martialArts", "dodge", "throwing"];
const MENTAL_SKILLS = [
  "computers",
  "doctor",
  "knowledge",
  "languages",
  "notice",
  "occultism",
  "science",
  "computerHacking",
  "computerProgramming",
  "electronics",
  "engineer",
  "humanities",
  "mythAndLegend",
  "research",
  "rituals",
];

/** Stands in for the die. */
const TYPICAL_ROLL = 6;

function average(values: readonly number[]): number {
  return values.length === 0 ? 0 : Math.round(sum(values) / values.length);
}

/** Untrained skills stay out of the averages, or a marksman who cannot fence would shoot badly. */
export function quickScores({ scores, skills }: Pick<Roller, "scores" | "skills">): Record<QuickScore, number> {
  const trained = (keys: readonly string[]): number =>
    average(skills.filter(({ key, level }) => level > 0 && keys.includes(key)).map(({ level }) => level));
  return {
    muscle: 2 * scores.strength + TYPICAL_ROLL,
    combat: scores.dexterity + trained(COMBAT_SKILLS) + TYPICAL_ROLL,
    brains: average(MENTAL.map((attribute) => scores[attribute])) + trained(MENTAL_SKILLS) + TYPICAL_ROLL,
  };
}

/** The Strength behind a Muscle score, which is what damage and Life go by. */
export function strengthFor(muscle: number): number {
  return Math.max(1, Math.floor((muscle - TYPICAL_ROLL) / 2));
}

/** The score that stands in for a roll. A fighting or learned skill decides, and otherwise the first attribute. */
export function scoreFor({ attributes: [first], skill = "" }: Pick<Task, "attributes" | "skill">): QuickScore {
  const key = keyOfSkill(skill);
  if (COMBAT_SKILLS.includes(key)) return "combat";
  if (MENTAL_SKILLS.includes(key) || (first && MENTAL.includes(first))) return "brains";
  return first === "dexterity" ? "combat" : "muscle";
}
