export const ROLES = ["pilot", "mechanic", "doctor", "gunHand", "talker"] as const;
export type Role = (typeof ROLES)[number];

/** Past this a level costs triple, which is the player's choice to make. */
export const ROLE_LEVEL = 5;

/** A role's skills that Classic lacks, and the nearest that it has. */
export const NEAREST_SKILL: Partial<Record<string, string>> = {
  influence: "smoothTalking",
  crime: "streetwise",
  knowledge: "research",
};

export interface Wish {
  /** The level that the role has on its own budget. */
  weight: number;
  /** For each level. */
  cost: number;
  most: number;
}

/** Buys a level at a time, of whatever is furthest behind its weight, until the points pay for no more. */
export function spread(wishes: readonly Wish[], points: number): number[] {
  const bought = wishes.map((wish) => ({ ...wish, level: 0 }));
  for (let left = points; ;) {
    const [next] = bought
      .filter(({ level, most, cost }) => level < most && cost <= left)
      .toSorted((a, b) => a.level / a.weight - b.level / b.weight || b.weight - a.weight);
    if (!next) return bought.map(({ level }) => level);
    next.level += 1;
    left -= next.cost;
  }
}
