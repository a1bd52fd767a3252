// Every change that has a receipt, and how to take it back. Each function gives a settled ledger.
import { type Losses, costsAnything, noLosses, reversed } from "../combat/hit";
import { FAILED_STATUS, WOUND_TESTS, thresholdsReached } from "../combat/wounds";
import { byAttribute } from "../core/attributes";
import { RETURNING_LIFE } from "../core/drama";
import { type Shield, type Shields, byShield } from "../divine/shields";
import { type Sufferer, UNWOUNDED, isCertain, sameDue, settle, testsCalled, vitalsOf } from "./owed";
import {
  type HealingReceipt,
  type HitReceipt,
  type Receipt,
  cameOf,
  childId,
  consequences,
  findReceipt,
  isForgotten,
  keep,
} from "./receipts";

/** All that a receipt can change. Pools are counted as what is lost, so that undoing works in any order. */
export interface Ledger extends Sufferer {
  essenceLost: number;
  shields: Shields;
  drama: number;
}

function shift(ledger: Ledger, losses: Losses): Ledger {
  return {
    ...ledger,
    lifeLost: ledger.lifeLost + losses.life,
    stun: ledger.stun + losses.stun,
    essenceLost: ledger.essenceLost + losses.essence,
    shields: byShield((shield) => ledger.shields[shield] - losses.shields[shield]),
    drained: { ...ledger.drained, [losses.attribute]: ledger.drained[losses.attribute] + losses.drained },
  };
}

/** Nobody is better than unhurt. Healing that is left with nothing to heal comes off its receipt, or its Undo would wound. */
function capped(ledger: Ledger): Ledger {
  const spare = { life: Math.max(0, -ledger.lifeLost), stun: Math.max(0, -ledger.stun) };
  const trim = (receipt: Receipt): Receipt => {
    if (receipt.type !== "healing") return receipt;
    const losses = { ...receipt.losses };
    for (const pool of ["life", "stun"] as const) {
      const unused = Math.min(spare[pool], Math.abs(losses[pool]));
      spare[pool] -= unused;
      losses[pool] += unused;
    }
    return { ...receipt, losses };
  };
  return {
    ...ledger,
    lifeLost: Math.max(0, ledger.lifeLost),
    stun: Math.max(0, ledger.stun),
    shields: byShield((shield) => Math.max(0, ledger.shields[shield])),
    drained: byAttribute((key) => Math.max(0, ledger.drained[key])),
    receipts: ledger.receipts.toReversed().map(trim).toReversed(),
  };
}

/** Strikes out receipts, with the tests that they called for and the falls that they caused. */
function without(ledger: Ledger, isGone: (id: string) => boolean): Ledger {
  const { due, dead, unconscious } = ledger.wounds;
  const wounds = {
    ...ledger.wounds,
    due: due.filter(({ cause }) => !isGone(cause)),
    dead: isGone(dead) ? "" : dead,
    unconscious: isGone(unconscious) ? "" : unconscious,
  };
  return { ...ledger, wounds, receipts: ledger.receipts.filter(({ id }) => !isGone(id)) };
}

/** Giving Life back takes away any fall whose threshold it clears, whichever hit that test was rolled for. */
function relieved(ledger: Ledger): Ledger {
  const reached = thresholdsReached(vitalsOf(ledger));
  const lifted = WOUND_TESTS.filter((test) => !reached.includes(test)).map(
    (test) => ledger.wounds[FAILED_STATUS[test]],
  );
  return without(ledger, (id) => id !== "" && lifted.includes(id));
}

/** Applies a hit. If it was applied before, only the difference is, so that healing in between is kept. */
export function applyHit(ledger: Ledger, receipt: HitReceipt): Ledger {
  const earlier = findReceipt(ledger, "hit", receipt.id);
  if (!earlier && isForgotten(ledger, receipt.posted)) return ledger;
  const harmless = !costsAnything({ ...receipt.losses, shields: noLosses().shields });
  const idle = !costsAnything(receipt.losses) && receipt.knockback === 0 && receipt.conditions.length === 0;
  if (earlier && idle) return undo(ledger, receipt.id);
  let next = capped(shift(earlier ? shift(ledger, reversed(earlier.losses)) : ledger, receipt.losses));
  if (harmless)
    next = without(next, (id) => id === receipt.id || WOUND_TESTS.some((test) => id === childId(receipt.id, test)));
  if (earlier && receipt.steps.harm < earlier.steps.harm) next = relieved(next);
  const certain = testsCalled(next).filter((test) => isCertain(next, test));
  return settle(keep(next, { ...receipt, certain }), { cause: receipt.id });
}

export interface Healing {
  id: string;
  life: number;
  stun: number;
  drama: number;
  /** I Think I'm Ok wakes nobody. */
  wakes: boolean;
}

export function heal(ledger: Ledger, { id, life, stun, drama, wakes }: Healing): Ledger {
  const losses = { ...noLosses(), life: 0 - Math.min(life, ledger.lifeLost), stun: 0 - Math.min(stun, ledger.stun) };
  const next = settle({ ...shift(ledger, losses), drama: ledger.drama - drama }, { wakes });
  const cancelled = ledger.wounds.due.filter((due) => !next.wounds.due.some((other) => sameDue(due, other)));
  const woke = next.wounds.unconscious ? "" : ledger.wounds.unconscious;
  return keep(next, { type: "healing", id, posted: 0, losses, drama, from: vitalsOf(ledger), cancelled, woke });
}

/** The cancelled tests come back. A new one is due only if this leaves them worse off than the healing found them. */
function undoHealing(ledger: Ledger, { id, losses, drama, from, cancelled, woke }: HealingReceipt): Ledger {
  const next = without(shift(ledger, reversed(losses)), (each) => each === id);
  const stands = (cause: string): boolean => cause === "" || next.receipts.some((receipt) => receipt.id === cause);
  const sleeps = stands(woke) && thresholdsReached(vitalsOf(next)).length > 0;
  const wounds = {
    ...next.wounds,
    ...from,
    watched: true,
    due: [...next.wounds.due, ...cancelled.filter(({ cause }) => stands(cause))],
    unconscious: next.wounds.unconscious || (sleeps ? woke : ""),
  };
  return settle({ ...next, wounds, drama: next.drama + drama }, { wakes: false });
}

/** Gives back what was recorded, so that whatever happened since survives. A repeat returns the same ledger. */
export function undo(ledger: Ledger, id: string): Ledger {
  const healing = findReceipt(ledger, "healing", id);
  if (healing) return undoHealing(ledger, healing);
  const hits = consequences(ledger, id).filter((receipt) => receipt.type === "hit");
  if (hits.length === 0) return ledger;
  const restored = capped(hits.reduce((state, { losses }) => shift(state, reversed(losses)), ledger));
  const next = without(restored, (each) => cameOf(each, id));
  const [before, after] = [vitalsOf(ledger), vitalsOf(next)];
  return settle(after.life - after.stun > before.life - before.stun ? relieved(next) : next);
}

function rewrite({ receipts }: Ledger, change: (losses: Losses) => Losses): Receipt[] {
  return receipts.map((receipt) => ("losses" in receipt ? { ...receipt, losses: change(receipt.losses) } : receipt));
}

/** Strikes the shield from the receipts too, so that no undo raises it again. */
export function dropShield(ledger: Ledger, shield: Shield): Ledger {
  const dropped = (shields: Shields): Shields => ({ ...shields, [shield]: 0 });
  const receipts = rewrite(ledger, (losses) => ({ ...losses, shields: dropped(losses.shields) }));
  return { ...ledger, shields: dropped(ledger.shields), receipts };
}

/** Strikes it from the receipts too, so that undoing an old hit takes nothing from a later scene's stun. */
export function clearStun(ledger: Ledger): Ledger {
  return settle({ ...ledger, stun: 0, receipts: rewrite(ledger, (losses) => ({ ...losses, stun: 0 })) });
}

/** Back From the Dead. */
export function returnToLife(ledger: Ledger): Ledger {
  const lifeLost = Math.max(0, ledger.lifeLost + vitalsOf(ledger).life - RETURNING_LIFE);
  return clearStun({ ...ledger, lifeLost, wounds: UNWOUNDED });
}
