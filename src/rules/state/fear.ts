// What a failed fear test leaves. Shaken is unconfirmed.
import type { Effect } from "../effects/effect";
import { withAdded } from "../effects/giving";
import { type Ledger, essenceCapped } from "./ledger";
import { type FearReceipt, type Receipts, findReceipt, isForgotten, keep } from "./receipts";

type Fright = Pick<FearReceipt, "id" | "essence"> & { shaken: readonly Effect[] };

export function isFrightened(held: Pick<Receipts, "receipts">, id: string): boolean {
  return (findReceipt(held, "fear", id)?.conditions.length ?? 0) > 0;
}

/** A repeat changes nothing. */
export function frighten(ledger: Ledger, { shaken, ...fright }: Fright): Ledger {
  if (isForgotten(ledger, fright.id) || isFrightened(ledger, fright.id)) return ledger;
  const drained = {
    ...ledger,
    essenceLost: ledger.essenceLost + fright.essence,
    effects: withAdded(ledger.effects, shaken, ""),
  };
  return keep(drained, { ...fright, type: "fear", conditions: ["shaken"], undone: false });
}

/** Gives back what a failure took. `undone` is someone's choice, and not a roll that has since passed. */
export function reassure(ledger: Ledger, id: string, undone: boolean): Ledger {
  const receipt = findReceipt(ledger, "fear", id);
  if (!receipt || !isFrightened(ledger, id)) return ledger;
  const restored = essenceCapped(ledger, { ...ledger, essenceLost: ledger.essenceLost - receipt.essence }, id);
  return keep(
    { ...restored, effects: ledger.effects.filter((effect) => effect.id !== id) },
    { ...receipt, essence: 0, conditions: [], undone },
  );
}

/** Brings someone into line with their roll as it now reads. */
export function followFear(ledger: Ledger, fright: Fright, passed: boolean): Ledger {
  if (passed) return reassure(ledger, fright.id, false);
  return findReceipt(ledger, "fear", fright.id)?.undone ? ledger : frighten(ledger, fright);
}
