// What a receipt can change, and the steps that hits, healing and Undo share.
import type { Losses } from "../combat/hit";
import { FAILED_STATUS, WOUND_TESTS, thresholdsReached } from "../combat/wounds";
import { byAttribute } from "../core/attributes";
import { RETURNING_LIFE } from "../core/drama";
import { type Shield, type Shields, byShield } from "../divine/shields";
import type { Effect } from "../effects/effect";
import { DESTROYED, type Sufferer, UNWOUNDED, isKnockout, settle, vitalsOf } from "./owed";
import { type Receipt, type Rested, childId } from "./receipts";

/** All that a receipt can change. Pools are counted as what is lost, so that undoing works in any order. */
export interface Ledger extends Sufferer {
  essenceLost: number;
  shields: Shields;
  drama: number;
  enduranceLost: number;
  effects: readonly Effect[];
  flux: number;
}

export function shift(ledger: Ledger, losses: Losses): Ledger {
  return {
    ...ledger,
    lifeLost: ledger.lifeLost + losses.life,
    stun: ledger.stun + losses.stun,
    essenceLost: ledger.essenceLost + losses.essence,
    shields: byShield((shield) => ledger.shields[shield] - losses.shields[shield]),
    drained: { ...ledger.drained, [losses.attribute]: ledger.drained[losses.attribute] + losses.drained },
  };
}

/** Losses stop at 0. Healing beyond that is taken off its receipt, or undoing it would wound. */
export function capped(ledger: Ledger): Ledger {
  const spare = { life: Math.max(0, -ledger.lifeLost), stun: Math.max(0, -ledger.stun) };
  const spareLevels = byAttribute((key) => Math.max(0, -ledger.drained[key]));
  const trim = (receipt: Receipt): Receipt => {
    if (receipt.type !== "healing") return receipt;
    const losses = { ...receipt.losses };
    for (const pool of ["life", "stun"] as const) {
      const unused = Math.min(spare[pool], Math.abs(losses[pool]));
      spare[pool] -= unused;
      losses[pool] += unused;
    }
    const { rest } = receipt;
    if (!rest) return { ...receipt, losses };
    const drained = byAttribute((key) => {
      const unused = Math.min(spareLevels[key], rest.drained[key]);
      spareLevels[key] -= unused;
      return rest.drained[key] - unused;
    });
    return { ...receipt, losses, rest: { ...rest, drained } };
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

/** Essence may stand above its maximum, but not because a hit is taken back that a rest has made good already. */
export function essenceCapped(before: Ledger, after: Ledger, hit: string): Ledger {
  let spare = Math.max(0, Math.min(0, before.essenceLost) - after.essenceLost);
  let { essenceLost } = after;
  const struck = after.receipts.findIndex(({ id }) => id === hit);
  const receipts = after.receipts.map((receipt, at) => {
    if (receipt.type !== "healing" || at < struck) return receipt;
    const unused = Math.min(spare, Math.abs(receipt.losses.essence));
    spare -= unused;
    essenceLost += unused;
    return { ...receipt, losses: { ...receipt.losses, essence: receipt.losses.essence + unused } };
  });
  return { ...after, essenceLost, receipts };
}

/** Strikes out receipts, with the tests that they called for, the falls that they caused and the effects that they gave. */
export function without(ledger: Ledger, isGone: (id: string) => boolean): Ledger {
  const { due, dead, unconscious } = ledger.wounds;
  const wounds = {
    ...ledger.wounds,
    due: due.filter(({ cause }) => !isGone(cause)),
    dead: isGone(dead) ? "" : dead,
    unconscious: isGone(unconscious) ? "" : unconscious,
  };
  const kept = (effects: readonly Effect[]): Effect[] => effects.filter(({ id }) => !isGone(id));
  // Undoing whatever ended such an effect must not bring it back.
  const receipts = ledger.receipts
    .filter(({ id }) => !isGone(id))
    .map((receipt): Receipt => {
      if (receipt.type === "effects") return { ...receipt, removed: kept(receipt.removed) };
      return receipt.type === "healing" ? { ...receipt, ended: kept(receipt.ended) } : receipt;
    });
  return { ...ledger, wounds, receipts, effects: kept(ledger.effects) };
}

/** Giving Life back takes away any fall whose threshold it clears, whichever hit that test was rolled for. */
export function relieved(ledger: Ledger): Ledger {
  const reached = thresholdsReached(vitalsOf(ledger));
  const lifted = WOUND_TESTS.filter((test) => !reached.includes(test)).map(
    (test) => ledger.wounds[FAILED_STATUS[test]],
  );
  const isDust = (id: string): boolean => id.endsWith(childId("", DESTROYED)) && vitalsOf(ledger).life <= 0;
  return without(ledger, (id) => id !== "" && lifted.includes(id) && !isKnockout(ledger, id) && !isDust(id));
}

/** Gives what a rest restores besides the pools that a hit can take from, or with -1 takes it back. */
export function rested(ledger: Ledger, rest: Rested | null, sign: 1 | -1): Ledger {
  if (!rest) return ledger;
  return {
    ...ledger,
    enduranceLost: ledger.enduranceLost - sign * rest.endurance,
    drained: byAttribute((key) => ledger.drained[key] - sign * rest.drained[key]),
  };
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
