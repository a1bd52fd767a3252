// Changes to someone's effects that have a receipt of their own: time, a turn, a test, a gift or an ending.
import { noLosses } from "../combat/hit";
import { type Effect, isSameGiving } from "../effects/effect";
import { afterTest } from "../effects/giving";
import { type Ledger, undo } from "./ledger";
import { settle } from "./owed";
import { keep } from "./receipts";

/** What changes, as a card stores it until its step is taken. */
export interface EffectChange {
  added: Effect[];
  removed: Pick<Effect, "id" | "key">[];
  /** Life lost. Below 0 it is healed. */
  life: number;
}

/** An effect that only changed is both removed and added. */
export function changeBetween(before: readonly Effect[], after: readonly Effect[], life: number = 0): EffectChange {
  const removed = before.filter((each) => !after.includes(each)).map(({ id, key }) => ({ id, key }));
  return { added: after.filter((each) => !before.includes(each)), removed, life };
}

export function changeEffects(ledger: Ledger, id: string, { added, removed, life }: EffectChange): Ledger {
  const isRemoved = (effect: Effect): boolean => removed.some((each) => isSameGiving(each, effect));
  const losses = { ...noLosses(), life: Math.max(life, -ledger.lifeLost) };
  const effects = [...ledger.effects.filter((each) => !isRemoved(each)), ...added];
  const receipt = {
    id,
    losses,
    added: added.map(({ id, key }) => ({ id, key })),
    removed: ledger.effects.filter(isRemoved),
  };
  return settle(keep({ ...ledger, effects, lifeLost: ledger.lifeLost + losses.life }, { ...receipt, type: "effects" }));
}

/** Records a test against an effect, or what Drama or Luck has since made of it. */
export function recordEffectTest(ledger: Ledger, id: string, key: string, passed: boolean): Ledger {
  const before = undo(ledger, id);
  return changeEffects(before, id, changeBetween(before.effects, afterTest(before.effects, key, passed)));
}
