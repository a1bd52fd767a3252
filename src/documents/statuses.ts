// Token icons. They only show the actor's state, so one that fails to be written changes nothing in play.
import { FALL_EFFECTS } from "../models/person";
import { icon } from "../platform/assets";
import { alwaysShown } from "../platform/generations";
import { ruleset } from "../platform/settings";
import { woundLevel } from "../rules/combat/wounds";
import { keysOf } from "../rules/core/keys";
import { woundPenaltyOf } from "../rules/core/roll";
import { testsOwed } from "../rules/state/owed";
import type { Person } from "./actor";
import { ledgerOf } from "./ledger";
import { statusEffect } from "./status-effect";

/** The fixed effect ids keep two clients from adding one twice. */
const OWN_STATUSES = {
  wounded: { icon: "wounded", effectId: "unisystemWounded" },
  badlyWounded: { icon: "badly-wounded", effectId: "unisystemBadly00" },
  owesTest: { icon: "owes-test", effectId: "unisystemOwes000" },
  aiming: { icon: "aiming", effectId: "unisystemAiming0" },
  fury: { icon: "fury", effectId: "unisystemFury000" },
  breakdown: { icon: "breakdown", effectId: "unisystemBreak00" },
};

interface Icon {
  status: string;
  effectId: string;
  wanted: boolean;
}

function statusId(key: string): string {
  return `unisystem-${key}`;
}

export function isMirror({ id }: ActiveEffect.Implementation): boolean {
  return [...Object.values(OWN_STATUSES).map(({ effectId }) => effectId), ...Object.values(FALL_EFFECTS)].some(
    (own) => own === id,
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
  const { aiming, fury, breakdown } = actor.system;
  const [level, ledger] = [woundLevel(woundPenalty(actor)), ledgerOf(actor)];
  const wanted: Record<keyof typeof OWN_STATUSES, boolean> = {
    wounded: level === "wounded",
    badlyWounded: level === "badlyWounded",
    owesTest: testsOwed(ledger).length > 0,
    aiming,
    fury,
    breakdown: breakdown > 0,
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

export function showsItsState(actor: Person): boolean {
  return wrongIcons(actor).length === 0;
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
  return actor.effects.filter(
    ({ id, statuses }) => id !== FALL_EFFECTS[status] && statuses.size === 1 && statuses.has(status),
  );
}

export function unmark(actor: Person, status: keyof typeof FALL_EFFECTS): Promise<void> {
  return remove(actor, handMarks(actor, status));
}

export async function showState(actor: Person): Promise<void> {
  const wrong = wrongIcons(actor);
  const missing = wrong.filter(({ wanted }) => wanted).map(effectFor);
  await Promise.all([
    missing.length > 0 && actor.createEmbeddedDocuments("ActiveEffect", missing, { keepId: true }),
    remove(
      actor,
      wrong.flatMap(({ effectId }) => actor.effects.get(effectId) ?? []),
    ),
  ]);
}
