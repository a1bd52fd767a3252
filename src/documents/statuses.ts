import { icon } from "../platform/assets";
import { alwaysShown } from "../platform/generations";
import { ruleset } from "../platform/settings";
import { actorAt } from "../platform/world";
import { woundLevel } from "../rules/core/wounds";
import type { Person } from "./actor";

/** Token icons that mirror `system`. The fixed effect ids keep two clients from adding one twice. */
const MIRRORED = {
  wounded: { icon: "wounded", effectId: "unisystemWounded" },
  badlyWounded: { icon: "badly-wounded", effectId: "unisystemBadly00" },
  aiming: { icon: "aiming", effectId: "unisystemAiming0" },
  fury: { icon: "fury", effectId: "unisystemFury000" },
  breakdown: { icon: "breakdown", effectId: "unisystemBreak00" },
};

function statusId(key: string): string {
  return `unisystem-${key}`;
}

export function registerStatuses(): void {
  for (const [key, status] of Object.entries(MIRRORED)) {
    CONFIG.statusEffects.push({
      id: statusId(key),
      _id: status.effectId,
      name: `UNISYSTEM.Status.${key}`,
      img: icon(status.icon),
      hud: false,
      ...alwaysShown(),
    });
  }
}

export function woundPenalty({ system }: Person): number {
  return ruleset().woundPenalty(system.life.value - system.stun);
}

function wanted(actor: Person): Record<keyof typeof MIRRORED, boolean> {
  const { aiming, fury, breakdown } = actor.system;
  const level = woundLevel(woundPenalty(actor));
  return {
    wounded: level === "wounded",
    badlyWounded: level === "badlyWounded",
    aiming,
    fury,
    breakdown: breakdown > 0,
  };
}

export async function setStatus(actor: Actor.Implementation, status: string, active: boolean): Promise<void> {
  if (actor.statuses.has(status) === active) return;
  try {
    await actor.toggleStatusEffect(status, { active, overlay: status === "dead" });
  } catch (error) {
    // Two clients that apply one hit at once both reach for its icon. The loser has nothing left to do.
    if (actor.statuses.has(status) !== active) throw error;
  }
}

export async function mirrorStatuses(actor: Actor.Implementation): Promise<void> {
  if (!actor.isPerson() || actor.pack || !actor.isOwner) return;
  try {
    await actor.inTurn(async () => {
      for (const [key, active] of Object.entries(wanted(actor))) await setStatus(actor, statusId(key), active);
    });
  } catch (error) {
    // One that was deleted meanwhile needs no icons.
    if (actorAt(actor.uuid)) throw error;
  }
}
