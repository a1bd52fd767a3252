import { Problem } from "../platform/text";
import { type Ledger, type Receipt, apply, consequences, isForgotten, partId, undo } from "../rules/ledger";
import type { Target } from "./actor";
import type { Card } from "./messages";
import { setStatus } from "./statuses";

export function hitId(card: Card, uuid: string): string {
  return partId(card.id, uuid);
}

export function hasReceiptFor(target: Target, card: Card): boolean {
  return consequences(target.system.ledger, hitId(card, target.uuid)).length > 0;
}

/**
 * One write, undiffed, of the receipts and all that a hit can change. If two clients collide, the loser's damage and
 * receipt vanish together, and its Apply button comes back.
 */
export async function writeLedger(target: Target, ledger: Ledger): Promise<void> {
  await target.update({ system: target.system.store(ledger) }, { diff: false });
}

/** `makeReceipt` runs in the target's turn, so it sees what earlier commands left. */
export function applyReceipt(target: Target, makeReceipt: () => Receipt): Promise<void> {
  return target.inTurn(async () => {
    const receipt = makeReceipt();
    const { ledger } = target.system;
    if (isForgotten(ledger, receipt.posted)) throw new Problem("tooOld");
    const next = apply(ledger, receipt);
    if (next === ledger) return;
    await writeLedger(target, next);
    Hooks.callAll("unisystem.damageApplied", target, receipt);
  });
}

export function undoReceipt(target: Target, id: string): Promise<void> {
  return target.inTurn(async () => {
    const { ledger } = target.system;
    const undone = consequences(ledger, id);
    if (undone.length === 0) return;
    await writeLedger(target, undo(ledger, id));
    for (const { status } of undone) if (status) await setStatus(target, status, false);
    for (const receipt of undone)
      if (receipt.steps.runs.length > 0) Hooks.callAll("unisystem.damageUndone", target, receipt);
  });
}
