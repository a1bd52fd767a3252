// The sources have no conditions. These figures are unconfirmed, and any of them can be unticked before a roll.
import type { Penalty } from "../core/penalties";
import { term } from "../core/terms";

export const CONDITIONS = ["prone", "grappled", "blinded", "shaken", "crippledArm", "crippledLeg"] as const;
export type Condition = (typeof CONDITIONS)[number];

interface Effect {
  penalty: number;
  hinders: Penalty["hinders"];
  stopsDodging?: boolean;
  endsWithScene?: boolean;
}

export const CONDITION_EFFECTS: Readonly<Record<Condition, Effect>> = {
  prone: { penalty: -4, hinders: ["closeAttack", "defence"] },
  grappled: { penalty: -2, hinders: ["closeAttack", "rangedAttack", "defence"], stopsDodging: true },
  blinded: { penalty: -4, hinders: ["closeAttack", "rangedAttack", "defence"] },
  shaken: { penalty: -2, hinders: "everyAction", endsWithScene: true },
  // What a crippled limb can no longer do is for the GM to say.
  crippledArm: { penalty: 0, hinders: [] },
  crippledLeg: { penalty: 0, hinders: [] },
};

export function conditionPenalty(condition: Condition): Penalty {
  const { penalty, hinders } = CONDITION_EFFECTS[condition];
  return { term: term(condition, penalty), hinders };
}

export function canDodge(conditions: readonly Condition[]): boolean {
  return !conditions.some((condition) => CONDITION_EFFECTS[condition].stopsDodging);
}
