// Changes to someone's effects that have a receipt of their own: time, a turn, a test, a gift or an ending.
import { noLosses } from "../combat/hit";
import { type Effect, isSameGiving } from "../effects/effect";
import { afterTest, without } from "../effects/giving";
import type { Ledger } from "./ledger";
import { undo } from "./undo";
import { settle } from "./owed";
import { type HitReceipt, childId, findReceipt, keep } from "./receipts";

/** What changes, as a card stores it until its step is taken. */
export interface EffectChange {
  added: Effect[];
  removed: Pick<Effect, "id" | "key">[];
  /** Life lost. Below 0 it is healed. */
  life: number;
  /** What is regained. */
  essence?: number;
  flux?: number;
}

/** An effect that only changed is both removed and added. */
export function changeBetween(before: readonly Effect[], after: readonly Effect[], life: number = 0): EffectChange {
  const removed = before.filter((each) => !after.includes(each)).map(({ id, key }) => ({ id, key }));
  return { added: after.filter((each) => !before.includes(each)), removed, life };
}

export function changeEffects(
  ledger: Ledger,
  id: string,
  { added, removed, life, essence = 0, flux = 0 }: EffectChange,
): Ledger {
  const isRemoved = (effect: Effect): boolean => removed.some((each) => isSameGiving(each, effect));
  // A rest may have given the same Essence back already.
  const regained = Math.min(essence, ledger.essenceLost);
  const losses = { ...noLosses(), life: Math.max(life, -ledger.lifeLost), essence: 0 - regained };
  const effects = [...ledger.effects.filter((each) => !isRemoved(each)), ...added];
  const pools = {
    lifeLost: ledger.lifeLost + losses.life,
    essenceLost: ledger.essenceLost - regained,
    flux: ledger.flux + flux,
  };
  const receipt = {
    id,
    losses,
    flux,
    added: added.map(({ id, key }) => ({ id, key })),
    removed: ledger.effects.filter(isRemoved),
  };
  return settle(keep({ ...ledger, effects, ...pools }, { ...receipt, type: "effects" }));
}

/** Records a test against an effect, or what Drama or Luck has since made of it. */
export function recordEffectTest(ledger: Ledger, id: string, key: string, passed: boolean): Ledger {
  const before = undo(ledger, id);
  // Whatever has been given since is no part of the test.
  const tested = findReceipt(ledger, "effects", id)?.removed ?? before.effects;
  const own = before.effects.filter((effect) => tested.some((each) => isSameGiving(each, effect)));
  return changeEffects(before, id, changeBetween(own, afterTest(own, key, passed)));
}

/** For a hit that has just been applied. It dispels only once. */
export function dispel(ledger: Ledger, { id, ends }: HitReceipt): Ledger {
  const receipt = childId(id, "dispelled");
  if (!ends || findReceipt(ledger, "effects", receipt)) return ledger;
  return changeEffects(ledger, receipt, changeBetween(ledger.effects, without(ledger.effects, ends)));
}
