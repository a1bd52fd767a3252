// Foundry's side of someone's effects: the time at which one is given, and the statuses that stand for them.
import { ruleset } from "../platform/settings";
import { explain, notify } from "../platform/text";
import { traitsUnder } from "../rules/core/traits";
import { type Effect, type EffectRule, inForce } from "../rules/effects/effect";
import { type Giving, begun, withAdded } from "../rules/effects/giving";
import type { Person } from "./actor";
import type { Pending } from "./change";
import { type EffectItem, findEffect, libraryEffects, stagesFor, statusOf } from "./library";
import { momentOf } from "./turns";

/** A combat counts it from its giver's turn, or else from its bearer's. */
export function givingNow(id: string, bearer: Person, giver?: Actor.Implementation | null): Giving {
  const counted = [giver, bearer].flatMap((actor) => {
    const moment = actor?.isPerson() ? momentOf(actor) : null;
    return actor && moment ? { combat: moment.combat, round: moment.round, giver: actor.uuid } : [];
  });
  return { id, time: game.time.worldTime, round: counted[0] ?? null };
}

/** What is worn, and regeneration. These are never stored, since they go with their item. */
export function carriedEffects({ system }: Person): EffectRule[] {
  const { regenerates } = traitsUnder(ruleset(), system.traits);
  const rule = regenerates > 0 ? findEffect("regenerating") : undefined;
  return [...system.wornEffects, ...(rule ? [{ ...rule, tick: { ...rule.tick, life: -regenerates } }] : [])];
}

export function hasEffect({ system }: Person, key: string): boolean {
  return system.effects.some((effect) => effect.key === key);
}

/** The icon that the system put on the token for an effect. */
export function isEffectIcon({ flags }: ActiveEffect.Implementation): boolean {
  return flags.unisystem?.icon === true;
}

/** The Active Effects that are this status and nothing else. One that does more is its maker's to remove. */
export function plainStatuses(actor: Person, status: string): ActiveEffect.Implementation[] {
  return actor.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(status));
}

export function removals(effects: readonly ActiveEffect.Implementation[]): Pending[] {
  return effects.map(({ id }) => ({ type: "delete", into: "ActiveEffect", data: { _id: id ?? "" } }));
}

/** A status that was set by hand goes with its effect, or it would give the effect again. */
export function endedStatuses(actor: Person, after: readonly Effect[]): Pending[] {
  const ended = inForce(actor.system.effects).filter(({ key }) => !after.some((each) => each.key === key));
  return removals(
    ended.flatMap((effect) => plainStatuses(actor, statusOf(effect))).filter((each) => !isEffectIcon(each)),
  );
}

/** A status from the token menu or a module gives its effect, for as long as it stays. */
export function followingStatuses(actor: Person, effects: readonly Effect[]): Effect[] {
  const kept = effects.filter((effect) => !effect.byStatus || actor.statuses.has(statusOf(effect)));
  if (actor.statuses.size === 0) return kept;
  const isNew = (item: EffectItem): boolean =>
    actor.statuses.has(statusOf(item)) &&
    !kept.some(({ key }) => key === item.key) &&
    !plainStatuses(actor, statusOf(item)).some(isEffectIcon);
  try {
    const given = libraryEffects()
      .filter(isNew)
      .flatMap(({ key }) => begun(stagesFor(key), givingNow("", actor)));
    // Whoever set it has decided, so there is nothing to resist.
    return withAdded(
      kept,
      given.map((effect) => ({ ...effect, owes: "", byStatus: true })),
      actor.tableName,
    );
  } catch (error) {
    notify("warn", explain(error));
    return kept;
  }
}
