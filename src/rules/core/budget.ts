import { type Priced, qualityPrice } from "./qualities";
import { sum } from "./terms";

export const CATEGORIES = ["attributes", "qualities", "drawbacks", "skills", "powers"] as const;
export type Category = (typeof CATEGORIES)[number];
export type Points = Record<Category, number>;

export const BUDGET_KEYS = [
  "fireflyCrew",
  "sidekick",
  "hero",
  "veteran",
  "norm",
  "survivor",
  "inspired",
  "supernatural",
  "greaterSupernatural",
  "preHeroic",
  "heroic",
  "legendary",
  "mythical",
  "transcendental",
] as const;
export type BudgetKey = (typeof BUDGET_KEYS)[number];

/** `drama` is what such a character starts with, where the budget says. */
export const BUDGETS: Record<BudgetKey, Points & { drama?: number }> = {
  fireflyCrew: { attributes: 15, qualities: 15, drawbacks: 10, skills: 20, powers: 0, drama: 10 },
  sidekick: { attributes: 15, qualities: 10, drawbacks: 10, skills: 15, powers: 0, drama: 20 },
  hero: { attributes: 20, qualities: 20, drawbacks: 10, skills: 20, powers: 0, drama: 10 },
  veteran: { attributes: 25, qualities: 25, drawbacks: 10, skills: 40, powers: 0, drama: 20 },
  norm: { attributes: 14, qualities: 5, drawbacks: 10, skills: 30, powers: 0 },
  survivor: { attributes: 20, qualities: 15, drawbacks: 10, skills: 35, powers: 0 },
  inspired: { attributes: 20, qualities: 10, drawbacks: 10, skills: 25, powers: 15 },
  supernatural: { attributes: 30, qualities: 20, drawbacks: 15, skills: 40, powers: 30 },
  greaterSupernatural: { attributes: 30, qualities: 20, drawbacks: 15, skills: 60, powers: 90 },
  preHeroic: { attributes: 15, qualities: 5, drawbacks: 10, skills: 30, powers: 0 },
  heroic: { attributes: 20, qualities: 15, drawbacks: 10, skills: 35, powers: 10 },
  legendary: { attributes: 30, qualities: 20, drawbacks: 15, skills: 40, powers: 30 },
  mythical: { attributes: 30, qualities: 20, drawbacks: 15, skills: 60, powers: 90 },
  transcendental: { attributes: 60, qualities: 50, drawbacks: 15, skills: 100, powers: 150 },
};

/** An attribute or skill costs 1 a level up to 5, then 3 a level. */
export function levelCost(level: number): number {
  return Math.max(0, level) + 2 * Math.max(0, level - 5);
}

/** A Special skill costs 2 a level up to 5, then 5 a level. */
export function specialCost(level: number): number {
  return 2 * Math.max(0, level) + 3 * Math.max(0, level - 5);
}

const SPECIALITY_COST = 1;

export interface Equipment {
  rare: number;
  quantity: number;
  loot: boolean;
}

/** Each Rare(N) item is its own N-point Technology Quality, unless it was found in play. */
export function rareCost(equipment: readonly Equipment[]): number {
  return sum(equipment.map(({ rare, quantity, loot }) => (loot ? 0 : rare * quantity)));
}

export interface Build {
  attributes: readonly number[];
  skills: readonly number[];
  specialSkills?: readonly number[];
  specialities?: number;
  qualities: readonly (Priced & { level: number; drawback: boolean })[];
  equipment: readonly Equipment[];
  powers: readonly number[];
}

export function pointsSpent(build: Build): Points {
  const qualities = (drawbacks: boolean): number =>
    sum(build.qualities.filter(({ drawback }) => drawback === drawbacks).map((each) => qualityPrice(each, each.level)));
  return {
    attributes: sum(build.attributes.map(levelCost)),
    qualities: qualities(false) + rareCost(build.equipment),
    drawbacks: qualities(true),
    skills: sum([
      ...build.skills.map(levelCost),
      ...(build.specialSkills ?? []).map(specialCost),
      SPECIALITY_COST * (build.specialities ?? 0),
    ]),
    powers: sum(build.powers),
  };
}

export interface Account {
  lines: { category: Category; spent: number; allowed: number; over: number }[];
  /** Starting experience pays for whatever is over budget, Drawbacks aside. Below 0, it does not stretch. */
  experienceLeft: number;
  total: number;
}

export function account(spent: Points, budget: Points, experience: number): Account {
  const lines = CATEGORIES.map((category) => {
    const earned = category === "qualities" ? Math.min(spent.drawbacks, budget.drawbacks) : 0;
    const allowed = budget[category] + earned;
    return { category, spent: spent[category], allowed, over: Math.max(0, spent[category] - allowed) };
  });
  const bought = lines.filter(({ category }) => category !== "drawbacks");
  return {
    lines,
    experienceLeft: experience - sum(bought.map(({ over }) => over)),
    total: sum(bought.map((line) => line.spent)),
  };
}
