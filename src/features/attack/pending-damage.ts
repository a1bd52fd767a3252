// The hook through which a module changes or cancels a hit. The card and Apply both read its answer.
import type { Attack } from "../../chat/parts";
import type { Target } from "../../documents/actor";
import type { Blow } from "../../rules/core/blow";
import type { HitKind, PendingDamage } from "./hits";

export interface ModulesWord {
  cancelled: boolean;
  /** The blow, if a module changed it. */
  altered: Blow | undefined;
}

export function askModules(card: Attack, actor: Target, kind: HitKind): ModulesWord {
  const { blow } = card.system;
  const pending: PendingDamage = { message: card.message, part: card.index, kind, blow: { ...blow } };
  const cancelled = !Hooks.call("unisystem.preCalculateDamage", actor, pending);
  return { cancelled, altered: JSON.stringify(pending.blow) === JSON.stringify(blow) ? undefined : pending.blow };
}
