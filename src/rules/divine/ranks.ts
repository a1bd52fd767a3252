import { wholeNumber } from "../core/refusal";
import type { Settings } from "../core/rulesets";

const LUCK_PER_RANK = 5;
const DRAMA_PER_RANK = 10;

/** Added to every attribute once, whatever the rank. */
export const DIVINE_BONUS = 3;

export function rankLuck(rank: number): number {
  return LUCK_PER_RANK * rank;
}

export interface Standing {
  drama: number;
  highestRank: number;
}

/** Drama is granted only above the highest rank ever held, so losing and regaining one earns nothing. */
export function takeRank({ drama, highestRank }: Standing, rank: number, { useDrama }: Settings): Standing {
  const gained = Math.max(0, wholeNumber(rank, "rank", 0) - highestRank);
  return { drama: drama + (useDrama ? DRAMA_PER_RANK * gained : 0), highestRank: highestRank + gained };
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
