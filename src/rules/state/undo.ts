// Takes a receipt back, and leaves the ledger settled.
import { reversed } from "../combat/hit";
import { thresholdsReached } from "../combat/wounds";
import { pay } from "../core/refusal";
import { type Effect, isSameGiving } from "../effects/effect";
import { isKnockout, settle, vitalsOf } from "./owed";
import { type EffectsReceipt, type HealingReceipt, cameOf, childId, consequences, findReceipt } from "./receipts";
import { type Ledger, capped, essenceCapped, relieved, rested, shift, without } from "./ledger";

/** The status that one came of went when it ended. */
function restored(effects: readonly Effect[], ended: readonly Effect[]): Effect[] {
  const absent = ended.filter((each) => !effects.some((other) => isSameGiving(each, other)));
  return [...effects, ...absent.map((each) => ({ ...each, byStatus: false }))];
}

/** An effect that it only changed, and that has been ended since, stays ended. */
function undoEffects(ledger: Ledger, { id, losses, flux, added, removed }: EffectsReceipt): Ledger {
  const isIn = (list: readonly Pick<Effect, "id" | "key">[], effect: Effect): boolean =>
    list.some((each) => isSameGiving(each, effect));
  const back = removed.filter((each) => !isIn(added, each) || isIn(ledger.effects, each));
  const next = without(capped(shift(ledger, reversed(losses))), (each) => each === id);
  const undone = {
    ...next,
    flux: pay("flux", next.flux, flux),
    effects: restored(
      next.effects.filter((each) => !isIn(added, each)),
      back,
    ),
  };
  return settle(losses.life > 0 ? relieved(undone) : undone);
}

/** The cancelled tests come back. A new one is due only if this leaves them worse off than the healing found them. */
export function undoHealing(
  ledger: Ledger,
  { id, losses, drama, from, cancelled, woke, rest, ended }: HealingReceipt,
): Ledger {
  const next = without(rested(shift(ledger, reversed(losses)), rest, -1), (each) => each === id);
  const stands = (cause: string): boolean => cause === "" || next.receipts.some((receipt) => receipt.id === cause);
  const sleeps = stands(woke) && (thresholdsReached(vitalsOf(next)).length > 0 || isKnockout(next, woke));
  const wounds = {
    ...next.wounds,
    ...from,
    watched: true,
    due: [...next.wounds.due, ...cancelled.filter(({ cause }) => stands(cause))],
    unconscious: next.wounds.unconscious || (sleeps ? woke : ""),
  };
  return settle(
    { ...next, wounds, effects: restored(next.effects, ended), drama: next.drama + drama },
    { wakes: false },
  );
}

/** Gives back what was recorded, so that whatever happened since survives. A repeat returns the same ledger. */
export function undo(ledger: Ledger, id: string): Ledger {
  const healing = findReceipt(ledger, "healing", id);
  if (healing) return undoHealing(ledger, healing);
  const change = findReceipt(ledger, "effects", id);
  if (change) return undoEffects(ledger, change);
  const hits = consequences(ledger, id).filter((receipt) => receipt.type === "hit");
  if (hits.length === 0) return ledger;
  const dispelling = findReceipt(ledger, "effects", childId(id, "dispelled"));
  if (dispelling) return undo(undoEffects(ledger, dispelling), id);
  const mended = capped(hits.reduce((state, { losses }) => shift(state, reversed(losses)), ledger));
  const next = without(essenceCapped(ledger, mended, id), (each) => cameOf(each, id));
  const [before, after] = [vitalsOf(ledger), vitalsOf(next)];
  return settle(after.life - after.stun > before.life - before.stun ? relieved(next) : next, {
    wakes: !isKnockout(next, next.wounds.unconscious),
  });
}
