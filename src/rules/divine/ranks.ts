import { wholeNumber } from "../core/refusal";
import type { Settings } from "../core/rulesets";

const LUCK_PER_RANK = 5;
const DRAMA_PER_RANK = 10;

/** Added to every attribute once, whatever the rank. */
export const DIVINE_BONUS = 3;

export function rankLuck(rank: number): number {
  return LUCK_PER_RANK * rank;
}

export interface RankRecord {
  drama: number;
  highestRank: number;
}

/** Drama is granted only above the highest rank ever held, so losing and regaining one earns nothing. */
export function takeRank({ drama, highestRank }: RankRecord, rank: number, { useDrama }: Settings): RankRecord {
  const gained = Math.max(0, wholeNumber(rank, "rank", 0) - highestRank);
  return { drama: drama + (useDrama ? DRAMA_PER_RANK * gained : 0), highestRank: highestRank + gained };
}

/** Ranks above `truly` were a mistake, so their Drama goes back, as far as it has not been spent. */
export function unmakeRanks({ drama, highestRank }: RankRecord, truly: number, { useDrama }: Settings): RankRecord {
  const mistaken = highestRank - wholeNumber(truly, "rank", 0, highestRank);
  return { drama: Math.max(0, drama - (useDrama ? DRAMA_PER_RANK * mistaken : 0)), highestRank: truly };
}

/** A name that ends in a number follows the rank. Any other is the GM's own. */
export function rankName(name: string, rank: number): string {
  return name.replace(/\b\d+$/, String(rank));
}

/** Ten percent is a level. What is over stays banked, and does nothing in play. */
export function percentLevels(percent: number): { levels: number; banked: number } {
  const whole = percent - (percent % 10);
  return { levels: whole / 10, banked: percent - whole };
}

export type Tier = "preHeroic" | "heroic" | "legendary" | "mythical" | "transcendental";

export function tierOf(points: number): Tier {
  if (points >= 360) return "transcendental";
  if (points >= 160) return "mythical";
  if (points >= 110) return "legendary";
  return points >= 70 ? "heroic" : "preHeroic";
}
