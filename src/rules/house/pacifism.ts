import type { Task } from "../core/roll";

export const VOWS = ["total", "selfDefence", "noKilling"] as const;
export type Vow = (typeof VOWS)[number];

/** Self-defence allows deadly force, so a death does not break that vow. */
export function breaksDown(vow: Vow | ""): boolean {
  return vow === "total" || vow === "noKilling";
}

/** Twice a d10. A second death never shortens a breakdown. */
export function breakdownDays(die: number, daysLeft: number): number {
  return Math.max(2 * die, daysLeft);
}

/** The Simple Willpower Test that comes before any violence during a breakdown. */
export function violenceTask(daysLeft: number): Task | null {
  return daysLeft > 0 ? { attributes: ["willpower", "willpower"], action: false } : null;
}
