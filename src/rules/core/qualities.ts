export interface Levelled {
  level: number;
  /** 0 is no limit. */
  maxLevel: number;
  vow: string;
}

/** A vow, or a Quality whose highest level is 1, is held or not. Any other limit only brings a warning. */
export function hasLevels({ maxLevel, vow }: Omit<Levelled, "level">): boolean {
  return !vow && maxLevel !== 1;
}

/** The level that is paid for and played. */
export function levelHeld(quality: Levelled): number {
  return hasLevels(quality) ? quality.level : Math.min(1, quality.level);
}

export interface Priced {
  cost: number;
  /** For each level past the fifth, where that differs. */
  laterCost?: number | null | undefined;
}

const CHEAP_LEVELS = 5;

/** All of its levels together. */
export function qualityPrice({ cost, laterCost }: Priced, level: number): number {
  const later = Math.max(0, level - CHEAP_LEVELS);
  return cost * (level - later) + (laterCost ?? cost) * later;
}
