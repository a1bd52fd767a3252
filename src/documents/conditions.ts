// Conditions are statuses, so the token menu gives and takes them too. One that a hit gave names the hit's receipt.
import { CONDITION_STATUSES, COVER_STATUSES, conditionsOf } from "../models/status-ids";
import { icon } from "../platform/assets";
import { alwaysShown } from "../platform/generations";
import type { Condition } from "../rules/combat/conditions";
import { newlyGiven, takenBack } from "../rules/state/given-conditions";
import type { Receipt } from "../rules/state/receipts";
import type { Person } from "./actor";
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

async function remove(actor: Person, effects: readonly ActiveEffect.Implementation[]): Promise<void> {
  const ids = effects.map(({ id }) => id ?? "");
  if (ids.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", ids);
}

/** For a caller that holds the actor. It does nothing to someone who has the condition already. */
async function giveCondition(actor: Person, condition: Condition, givenBy: string = ""): Promise<void> {
  if (conditionsOf(actor).includes(condition)) return;
  const effect = { ...statusEffect(CONDITION_STATUSES[condition]), flags: { unisystem: { givenBy } } };
  await actor.createEmbeddedDocuments("ActiveEffect", [effect]);
}

/** For a caller that holds the actor. */
export function endCondition(actor: Person, condition: Condition): Promise<void> {
  return remove(actor, effectsOf(actor, condition));
}

/** Gives the conditions of hits that were applied, and takes back only those that an undone hit gave. */
export async function followHits(actor: Person, before: readonly Receipt[], after: readonly Receipt[]): Promise<void> {
  for (const { condition, by, heir } of takenBack(before, after)) {
    const given = effectsOf(actor, condition).filter(({ flags }) => flags.unisystem?.givenBy === by);
    if (heir) await Promise.all(given.map((effect) => effect.update({ flags: { unisystem: { givenBy: heir } } })));
    else await remove(actor, given);
  }
  for (const { condition, by } of newlyGiven(before, after)) await giveCondition(actor, condition, by);
}
