// Conditions are statuses, so the token menu gives and takes them too. One that a hit gave names the hit's receipt.
import { CONDITION_STATUSES, COVER_STATUSES, conditionsOf } from "../models/status-ids";
import { icon } from "../platform/assets";
import { alwaysShown } from "../platform/generations";
import type { Condition } from "../rules/combat/conditions";
import { newlyGiven, takenBack } from "../rules/state/given-conditions";
import type { Receipt } from "../rules/state/receipts";
import type { Person } from "./actor";
import type { Pending } from "./change";
import { statusEffect } from "./status-effect";

const MENU = [
  { id: CONDITION_STATUSES.grappled, name: "UNISYSTEM.Status.grappled", picture: "grappled" },
  { id: CONDITION_STATUSES.shaken, name: "UNISYSTEM.Status.shaken", picture: "shaken" },
  { id: COVER_STATUSES.cover, name: "UNISYSTEM.Status.cover", picture: "cover" },
  { id: COVER_STATUSES.heavyCover, name: "UNISYSTEM.Status.heavyCover", picture: "heavy-cover" },
];

/** Only a called shot gives these, so they stay out of the token menu of a table that has none. */
const INJURIES = [
  { id: CONDITION_STATUSES.crippledArm, name: "UNISYSTEM.Status.crippledArm", picture: "crippled-arm", hud: false },
  { id: CONDITION_STATUSES.crippledLeg, name: "UNISYSTEM.Status.crippledLeg", picture: "crippled-leg", hud: false },
];

export function registerConditions(): void {
  for (const { picture, ...status } of [...MENU, ...INJURIES])
    CONFIG.statusEffects.push({ ...status, img: icon(picture), ...alwaysShown() });
}

/** The effects that are this condition and nothing else. One with other statuses is its maker's to remove. */
function effectsOf(actor: Person, condition: Condition): ActiveEffect.Implementation[] {
  return actor.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(CONDITION_STATUSES[condition]));
}

export function removals(effects: readonly ActiveEffect.Implementation[]): Pending[] {
  return effects.map(({ id }) => ({ type: "delete", into: "ActiveEffect", data: { _id: id ?? "" } }));
}

export function endingCondition(actor: Person, condition: Condition): Pending[] {
  return removals(effectsOf(actor, condition));
}

/** Gives the conditions of hits that were applied, and takes back only those that an undone hit gave. */
export function conditionWrites(actor: Person, after: readonly Receipt[]): Pending[] {
  const before = actor.system.receipts;
  const taken = takenBack(before, after).flatMap(({ condition, by, heir }): Pending[] => {
    const given = effectsOf(actor, condition).filter(({ flags }) => flags.unisystem?.givenBy === by);
    const inherited = ({
      id,
    }: ActiveEffect.Implementation): { _id: string; flags: ActiveEffect.UpdateData["flags"] } => ({
      _id: id ?? "",
      flags: { unisystem: { givenBy: heir } },
    });
    return heir
      ? given.map((effect) => ({ type: "update", into: "ActiveEffect", data: inherited(effect) }))
      : removals(given);
  });
  const given = newlyGiven(before, after)
    .filter(({ condition }) => !conditionsOf(actor).includes(condition))
    .map(({ condition, by }): Pending => {
      const data = {
        ...statusEffect(CONDITION_STATUSES[condition]),
        _id: foundry.utils.randomID(),
        flags: { unisystem: { givenBy: by } },
      };
      return { type: "create", into: "ActiveEffect", data };
    });
  return [...taken, ...given];
}
