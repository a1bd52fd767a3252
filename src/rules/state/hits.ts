// What a hit does to a ledger, the first time and whenever its card changes.
import { costsAnything, noLosses, reversed } from "../combat/hit";
import { WOUND_TESTS, type WoundTest, woundTask } from "../combat/wounds";
import { total } from "../core/terms";
import { type Effect, inForce, isSameGiving } from "../effects/effect";
import { withAdded } from "../effects/giving";
import { DESTROYED, isCertain, isKnockout, settle, testsCalled, vitalsOf } from "./owed";
import { type HitReceipt, childId, findReceipt, isForgotten, keep } from "./receipts";
import { type Ledger, capped, essenceCapped, relieved, shift, without } from "./ledger";
import { undo } from "./undo";

/** A destruction has an id under its hit's, so that Undo takes both back. */
function withDestruction(ledger: Ledger, { id, destroys }: HitReceipt): Ledger {
  const own = childId(id, DESTROYED);
  const other = ledger.wounds.dead === own ? "" : ledger.wounds.dead;
  const dead = other || (destroys && vitalsOf(ledger).life <= 0 ? own : "");
  return { ...ledger, wounds: { ...ledger.wounds, dead } };
}

function depthOf(ledger: Ledger, test: WoundTest): number {
  const { body } = ledger;
  return body ? total(woundTask(test, vitalsOf(ledger), body.ruleset, body.deity).situation ?? []) : 0;
}

/** A hit's test is owed again if it was passed and has become harder, or was failed and has become easier. */
function retested(before: Ledger, after: Ledger, cause: string): Ledger {
  const stale = WOUND_TESTS.filter((test) => {
    const rolled = findReceipt(after, "woundTest", childId(cause, test));
    const easier = depthOf(after, test) - depthOf(before, test);
    return rolled && (rolled.passed ? easier < 0 : easier > 0);
  });
  const next = without(after, (id) => stale.some((test) => id === childId(cause, test)));
  return { ...next, wounds: { ...next.wounds, due: [...next.wounds.due, ...stale.map((test) => ({ test, cause }))] } };
}

/** A hit that has changed gives its effects afresh, but not one that has been ended since. */
function effectsAfter(
  { effects, receipts }: Ledger,
  hit: HitReceipt,
  earlier: HitReceipt | undefined,
  given: readonly Effect[],
): readonly Effect[] {
  if (
    earlier?.conditions.join() === hit.conditions.join() &&
    earlier.levels === hit.levels &&
    earlier.halved === hit.halved
  )
    return effects;
  const stands = ({ key }: Effect): boolean =>
    !earlier?.conditions.includes(key) || effects.some((each) => isSameGiving(each, { id: hit.id, key }));
  const all = withAdded(
    effects.filter(({ id }) => id !== hit.id),
    given.filter(stands),
    "",
  );
  // One that is outlasted, and can no longer be undone, will never count again.
  const counting = inForce(all);
  return all.filter(
    (each) => counting.includes(each) || each.id === hit.id || receipts.some(({ id }) => id === each.id),
  );
}

/** Applies a hit, with the effects that it has `given`. If it was applied before, only the difference is, so that healing in between is kept. */
export function applyHit(ledger: Ledger, receipt: HitReceipt, given: readonly Effect[] = []): Ledger {
  const earlier = findReceipt(ledger, "hit", receipt.id);
  if (!earlier && isForgotten(ledger, receipt.id)) return ledger;
  const harmless = !costsAnything({ ...receipt.losses, shields: noLosses().shields });
  const idle =
    !costsAnything(receipt.losses) && receipt.knockback === 0 && receipt.conditions.length === 0 && !receipt.ends;
  if (earlier && idle) return undo(ledger, receipt.id);
  let next = capped(shift(earlier ? shift(ledger, reversed(earlier.losses)) : ledger, receipt.losses));
  if (earlier) next = essenceCapped(ledger, next, receipt.id);
  if (harmless)
    next = without(next, (id) => id === receipt.id || WOUND_TESTS.some((test) => id === childId(receipt.id, test)));
  if (earlier && receipt.steps.harm < earlier.steps.harm) next = relieved(next);
  if (earlier) next = retested(ledger, next, receipt.id);
  next = { ...withDestruction(next, receipt), effects: effectsAfter(ledger, receipt, earlier, given) };
  const called = receipt.destroys ? [] : testsCalled(keep(next, receipt), receipt.id);
  const certain = called.filter((test) => isCertain(next, test));
  return settle(keep(next, { ...receipt, certain }), {
    cause: receipt.id,
    wakes: !isKnockout(next, next.wounds.unconscious),
  });
}
