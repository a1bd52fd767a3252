import { type Scores, byAttribute } from "./core/attributes";
import { type Shield, type Shields, byShield } from "./divine/shields";
import type { Hit, Losses } from "./hit";

const KEPT_RECEIPTS = 50;

/** The record of something applied to a target. What came of it has an id that begins with its own. */
export interface Receipt extends Hit {
  id: string;
  /** When its card was posted. */
  posted: number;
  /** What it was worked out from, so that a card can tell when that has changed. */
  basis: string;
  /** The status that a failed wound test added. */
  status: string;
}

/** All that a hit can change. Pools are counted as what is lost, so that undoing works in any order. */
export interface Ledger {
  lifeLost: number;
  stun: number;
  essenceLost: number;
  shields: Shields;
  drained: Scores;
  receipts: readonly Receipt[];
  /** When the newest card whose receipt has been dropped was posted. */
  forgotten: number;
}

export function partId(whole: string, part: string): string {
  return `${whole}/${part}`;
}

export function findReceipt({ receipts }: Pick<Ledger, "receipts">, id: string): Receipt | undefined {
  return receipts.find((receipt) => receipt.id === id);
}

/** A card this old may have been applied already, and nothing is left to say so. */
export function isForgotten({ forgotten }: Pick<Ledger, "forgotten">, posted: number): boolean {
  return posted <= forgotten;
}

function shift(ledger: Ledger, losses: Losses, sign: 1 | -1): Ledger {
  return {
    ...ledger,
    lifeLost: Math.max(0, ledger.lifeLost + sign * losses.life),
    stun: Math.max(0, ledger.stun + sign * losses.stun),
    essenceLost: ledger.essenceLost + sign * losses.essence,
    shields: byShield((shield) => Math.max(0, ledger.shields[shield] - sign * losses.shields[shield])),
    drained: byAttribute((attribute) =>
      Math.max(0, ledger.drained[attribute] + (attribute === losses.attribute ? sign * losses.drained : 0)),
    ),
  };
}

/** A repeat returns the same ledger. */
export function apply(ledger: Ledger, receipt: Receipt): Ledger {
  if (findReceipt(ledger, receipt.id) || isForgotten(ledger, receipt.posted)) return ledger;
  const receipts = [...ledger.receipts, receipt];
  const dropped = receipts.splice(0, Math.max(0, receipts.length - KEPT_RECEIPTS));
  const forgotten = Math.max(ledger.forgotten, ...dropped.map(({ posted }) => posted));
  return { ...shift(ledger, receipt.losses, 1), receipts, forgotten };
}

/** A receipt, and those of the knockback and tests that came of it. */
export function consequences({ receipts }: Ledger, id: string): Receipt[] {
  return receipts.filter((receipt) => receipt.id === id || receipt.id.startsWith(partId(id, "")));
}

/** Gives back what was recorded, so that whatever happened since survives. A repeat returns the same ledger. */
export function undo(ledger: Ledger, id: string): Ledger {
  const undone = consequences(ledger, id);
  if (undone.length === 0) return ledger;
  const receipts = ledger.receipts.filter((receipt) => !undone.includes(receipt));
  return undone.reduce<Ledger>((state, { losses }) => shift(state, losses, -1), { ...ledger, receipts });
}

function rewrite({ receipts }: Ledger, change: (losses: Losses) => Losses): Receipt[] {
  return receipts.map((receipt) => ({ ...receipt, losses: change(receipt.losses) }));
}

/** Strikes the shield from the receipts too, so that no undo raises it again. */
export function dropShield(ledger: Ledger, shield: Shield): Ledger {
  const without = (shields: Shields): Shields => ({ ...shields, [shield]: 0 });
  const receipts = rewrite(ledger, (losses) => ({ ...losses, shields: without(losses.shields) }));
  return { ...ledger, shields: without(ledger.shields), receipts };
}

/** Strikes it from the receipts too, so that undoing an old hit takes nothing from a later scene's stun. */
export function clearStun(ledger: Ledger): Ledger {
  return { ...ledger, stun: 0, receipts: rewrite(ledger, (losses) => ({ ...losses, stun: 0 })) };
}
