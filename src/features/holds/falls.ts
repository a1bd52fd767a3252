// A hold that ended with its holder's fall has a receipt that names the fall, so that undoing one undoes the other.
import type { Person } from "../../documents/actor";
import { standingHolder } from "../../documents/holds";
import { ledgerOf } from "../../documents/ledger";
import { actorAt } from "../../platform/world";
import { type Effect, isSameGiving } from "../../rules/effects/effect";
import { changeEffects } from "../../rules/state/effects";
import type { Ledger } from "../../rules/state/ledger";
import { childId, isForgotten } from "../../rules/state/receipts";

function receiptId(hold: Effect, fall: string): string {
  return childId(childId("letGo", hold.id), fall);
}

/** The receipt that has just put a holder down. A status that was set by hand has none. */
function fallOf({ holder }: Effect): string | undefined {
  const actor = actorAt(holder);
  if (!actor?.isPerson()) return undefined;
  const { wounds, receipts } = ledgerOf(actor);
  return wounds.dead || wounds.unconscious ? receipts.at(-1)?.id : undefined;
}

export function withoutHold(ledger: Ledger, hold: Effect): Ledger {
  const fall = fallOf(hold);
  if (fall) return changeEffects(ledger, receiptId(hold, fall), { added: [], removed: [hold], life: 0 });
  return { ...ledger, effects: ledger.effects.filter((each) => !isSameGiving(each, hold)) };
}

/** By Undo, or by Drama or Luck on the test. Someone who is healed and gets up has still fallen. */
function isTakenBack(holder: Person, fall: string): boolean {
  const ledger = ledgerOf(holder);
  const receipt = ledger.receipts.find(({ id }) => id === fall);
  return receipt ? receipt.type === "woundTest" && receipt.passed : !isForgotten(ledger, fall);
}

/** The ids of the receipts that ended a hold on someone, for a fall that has been taken back. */
export function releasesToUndo(held: Person): string[] {
  return held.system.receipts.flatMap((receipt) => {
    const [hold] = receipt.type === "effects" ? receipt.removed : [];
    if (!hold) return [];
    const prefix = receiptId(hold, "");
    const holder = receipt.id.startsWith(prefix) && standingHolder(hold);
    return holder && isTakenBack(holder, receipt.id.slice(prefix.length)) ? receipt.id : [];
  });
}
