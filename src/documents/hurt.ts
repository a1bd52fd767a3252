// How an update changed an actor's wounds. Only its sender can see what they were before, so it sends that along.
import type { Target } from "./actor";

export interface Hurt {
  life: number;
  stun: number;
}

const BEFORE = "unisystem.hurt";

/** What is lost, so that a new maximum is neither damage nor healing. */
function hurtOf(actor: Target): Hurt {
  return { life: actor.system.life.lost, stun: actor.isPerson() ? actor.system.stun : 0 };
}

export function sendHurt(actor: Target, changed: object, options: object): void {
  const { getProperty, setProperty } = foundry.utils;
  if (["system.life", "system.stun"].some((path) => getProperty(changed, path) !== undefined))
    setProperty(options, `${BEFORE}.${actor.id}`, hurtOf(actor));
}

/** Damage is positive and healing negative. */
export function hurtBy(actor: Target, options: object): Hurt {
  const now = hurtOf(actor);
  const change = (pool: keyof Hurt): number =>
    now[pool] - Number(foundry.utils.getProperty(options, `${BEFORE}.${actor.id}.${pool}`) ?? now[pool]);
  return { life: change("life"), stun: change("stun") };
}
