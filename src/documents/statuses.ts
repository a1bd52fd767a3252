// Token icons. They only show the actor's state, so one that fails to be written changes nothing in play.
import { FALL_EFFECTS } from "../models/person";
import { icon } from "../platform/assets";
import { alwaysShown } from "../platform/generations";
import { ruleset } from "../platform/settings";
import { woundLevel } from "../rules/combat/wounds";
import { keysOf } from "../rules/core/keys";
import { woundPenaltyOf } from "../rules/core/roll";
import { type Effect, inForce } from "../rules/effects/effect";
import { testsOwed } from "../rules/state/owed";
import type { Person } from "./actor";
import { isEffectIcon, plainStatuses } from "./effects";
import { ledgerOf } from "./ledger";
import { statusOf } from "./library";
import { statusEffect } from "./status-effect";

/** The fixed effect ids keep two clients from adding one twice. */
const OWN_STATUSES = {
  wounded: { icon: "wounded", effectId: "unisystemWounded" },
  badlyWounded: { icon: "badly-wounded", effectId: "unisystemBadly00" },
  owesTest: { icon: "owes-test", effectId: "unisystemOwes000" },
  aiming: { icon: "aiming", effectId: "unisystemAiming0" },
};

interface Icon {
  status: string;
  effectId: string;
  wanted: boolean;
}

function statusId(key: string): string {
  return `unisystem-${key}`;
}

export function isMirror(effect: ActiveEffect.Implementation): boolean {
  const { id } = effect;
  return (
    isEffectIcon(effect) ||
    [...Object.values(OWN_STATUSES).map(({ effectId }) => effectId), ...Object.values(FALL_EFFECTS)].some(
      (own) => own === id,
    )
  );
}

export function registerStatuses(): void {
  for (const [key, status] of Object.entries(OWN_STATUSES)) {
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
  return woundPenaltyOf(system.roller, ruleset());
}

function iconsOf(actor: Person): Icon[] {
  const { aiming } = actor.system;
  const [level, ledger] = [woundLevel(woundPenalty(actor)), ledgerOf(actor)];
  const wanted: Record<keyof typeof OWN_STATUSES, boolean> = {
    wounded: level === "wounded",
    badlyWounded: level === "badlyWounded",
    owesTest: testsOwed(ledger).length > 0,
    aiming,
  };
  return [
    ...keysOf(OWN_STATUSES).map((key) => ({
      status: statusId(key),
      effectId: OWN_STATUSES[key].effectId,
      wanted: wanted[key],
    })),
    ...keysOf(FALL_EFFECTS).map((status) => ({
      status,
      effectId: FALL_EFFECTS[status],
      wanted: ledger.wounds[status] !== "",
    })),
  ];
}

function wrongIcons(actor: Person): Icon[] {
  return iconsOf(actor).filter(({ effectId, wanted }) => actor.effects.has(effectId) !== wanted);
}

function shownEffects({ system }: Person): Effect[] {
  return inForce(system.effects).filter(({ secret }) => !secret);
}

/** An effect whose status was set by hand has its icon already. */
function missingIcons(actor: Person): ActiveEffect.CreateData[] {
  return shownEffects(actor)
    .filter(
      (effect) =>
        !actor.statuses.has(statusOf(effect)) &&
        !actor.effects.some((each) => isEffectIcon(each) && each.statuses.has(statusOf(effect))),
    )
    .map(({ key, name, img }) => ({
      _id: foundry.utils.randomID(),
      name,
      img,
      statuses: [statusOf({ key })],
      flags: { unisystem: { icon: true } },
      ...alwaysShown(),
    }));
}

function staleIcons(actor: Person): ActiveEffect.Implementation[] {
  const shown = shownEffects(actor).map(statusOf);
  return actor.effects.filter((each) => isEffectIcon(each) && !shown.some((status) => each.statuses.has(status)));
}

export function showsItsState(actor: Person): boolean {
  return wrongIcons(actor).length + missingIcons(actor).length + staleIcons(actor).length === 0;
}

function effectFor({ status, effectId }: Icon): ActiveEffect.CreateData {
  const flags = status === "dead" ? { core: { overlay: true } } : {};
  return { ...statusEffect(status), _id: effectId, flags };
}

/** The UUIDs of the effects that the system is deleting, which tells those apart from a deletion by hand. */
const removing = new Set<string>();

export function isBeingRemoved({ uuid }: ActiveEffect.Implementation): boolean {
  return removing.has(uuid);
}

async function remove(actor: Person, effects: readonly ActiveEffect.Implementation[]): Promise<void> {
  if (effects.length === 0) return;
  for (const { uuid } of effects) removing.add(uuid);
  try {
    await actor.deleteEmbeddedDocuments(
      "ActiveEffect",
      effects.map(({ id }) => id ?? ""),
    );
  } finally {
    for (const { uuid } of effects) removing.delete(uuid);
  }
}

/** The effects that are only this status, and were given by hand. */
export function handMarks(actor: Person, status: keyof typeof FALL_EFFECTS): ActiveEffect.Implementation[] {
  return plainStatuses(actor, status).filter(({ id }) => id !== FALL_EFFECTS[status]);
}

export function unmark(actor: Person, status: keyof typeof FALL_EFFECTS): Promise<void> {
  return remove(actor, handMarks(actor, status));
}

export async function showState(actor: Person): Promise<void> {
  const wrong = wrongIcons(actor);
  const missing = [...wrong.filter(({ wanted }) => wanted).map(effectFor), ...missingIcons(actor)];
  await Promise.all([
    missing.length > 0 && actor.createEmbeddedDocuments("ActiveEffect", missing, { keepId: true }),
    remove(actor, [...wrong.flatMap(({ effectId }) => actor.effects.get(effectId) ?? []), ...staleIcons(actor)]),
  ]);
}
