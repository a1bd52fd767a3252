// The sources have no conditions. These figures are unconfirmed, and any of them can be unticked before a roll.
import { type Term, term } from "../core/terms";

export const CONDITIONS = ["prone", "grappled", "blinded", "shaken"] as const;
export type Condition = (typeof CONDITIONS)[number];

/** The rolls of a fight. */
export type Move = "closeAttack" | "rangedAttack" | "defence";

interface Effect {
  penalty: number;
  hinders: readonly Move[] | "everyAction";
  stopsDodging?: boolean;
  endsWithScene?: boolean;
}

export const CONDITION_EFFECTS: Readonly<Record<Condition, Effect>> = {
  prone: { penalty: -4, hinders: ["closeAttack", "defence"] },
  grappled: { penalty: -2, hinders: ["closeAttack", "rangedAttack", "defence"], stopsDodging: true },
  blinded: { penalty: -4, hinders: ["closeAttack", "rangedAttack", "defence"] },
  shaken: { penalty: -2, hinders: "everyAction", endsWithScene: true },
};

/** What these conditions take off an action. */
export function conditionTerms(conditions: readonly Condition[], move: Move | undefined): Term[] {
  return conditions.flatMap((condition) => {
    const { penalty, hinders } = CONDITION_EFFECTS[condition];
    return hinders === "everyAction" || (move && hinders.includes(move)) ? term(condition, penalty) : [];
  });
}

export function canDodge(conditions: readonly Condition[]): boolean {
  return !conditions.some((condition) => CONDITION_EFFECTS[condition].stopsDodging);
}
