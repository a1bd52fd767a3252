import type { Displacement } from "../combat/flight-line";
import type { Hit, Losses } from "../combat/hit";
import type { Protection } from "../combat/strike";
import type { Vitals, WoundTest } from "../combat/wounds";
import type { Scores } from "../core/attributes";
import type { Spent } from "../core/roll";
import type { Effect } from "../effects/effect";
import type { Due } from "./owed";
import { type Marks, markKey } from "./steps";

/** What came of a receipt has an id that begins with the receipt's own, and every id begins with its card's. */
interface Entry {
  id: string;
}

export interface HitReceipt extends Entry, Hit {
  type: "hit";
  /** What it was worked out from, so that a card can tell when that has changed. */
  basis: string;
  /** What it met. Null on a receipt from before that was kept. */
  against: Protection | null;
  /** The wound tests that it called for and that could not fail. */
  certain: WoundTest[];

  /** Where a flight took the token, and where Undo takes it back to. Null if it moved none. */
  moved: Displacement | null;
}

/** What a rest gave back, besides Life, stun and Essence. */
export interface Rested {
  endurance: number;

  drained: Scores;
  /** The Life that a day healed, and on how many days. It rises as drained Constitution returns. */
  daily: { days: number; life: number }[];
}

export interface HealingReceipt extends Entry {
  type: "healing";
  losses: Losses;
  /** The Life that it could have healed, and the Life that was lost at the time. */
  offered: number;
  found: number;
  /** It was a treatment or a repair. */
  treats: boolean;
  rest: Rested | null;
  /** The Drama Points that it cost. */
  drama: number;
  /** The rest is what Undo puts back: how hurt they were, the tests that it cancelled and the test that it woke them from. */
  from: Vitals;
  cancelled: Due[];
  woke: string;
  /** The effects that healing ends. */
  ended: Effect[];
}

export interface WoundTestReceipt extends Entry {
  type: "woundTest";
  test: WoundTest;
  /** The id of the roll's message. */
  roll: string;
  passed: boolean;
  /** Kept here, so that deleting a message changes nobody's fate. */
  spent: Spent;
}

/** A fear test that was failed. It stays once it is undone or passed after all, with nothing in it. */
export interface FearReceipt extends Entry {
  type: "fear";
  essence: number;
  conditions: string[];
  /** It was taken back by hand, so a later spend on the roll leaves it alone. */
  undone: boolean;
}

/** What time, a turn, a test or a GM did to someone's effects. One that only changed is in both lists. */
export interface EffectsReceipt extends Entry {
  type: "effects";
  losses: Losses;
  /** A god's income. */
  flux: number;
  added: Pick<Effect, "id" | "key">[];
  removed: Effect[];
}

/** The record of something that was done to an actor. It is written with the change itself. */
export type Receipt = HitReceipt | HealingReceipt | WoundTestReceipt | FearReceipt | EffectsReceipt;

export interface Receipts {
  receipts: readonly Receipt[];
  /** A receipt that is dropped with age leaves a mark here, so that its card cannot be applied again. */
  steps: Marks;
  /** The ids of those dropped since the marks were read. */
  dropped: readonly string[];
}

const KEPT_RECEIPTS = 50;

export function childId(parent: string, child: string): string {
  return `${parent}/${child}`;
}

export function cardIdOf(receiptId: string): string {
  return receiptId.split("/")[0] ?? "";
}

export function cameOf(id: string, parent: string): boolean {
  return id === parent || id.startsWith(childId(parent, ""));
}

export function findReceipt<Type extends Receipt["type"]>(
  { receipts }: Pick<Receipts, "receipts">,
  type: Type,
  id: string,
): Extract<Receipt, { type: Type }> | undefined {
  return receipts.find(
    (receipt): receipt is Extract<Receipt, { type: Type }> => receipt.id === id && receipt.type === type,
  );
}

/** A receipt, and those of the knockback and tests that came of it. */
export function consequences({ receipts }: Pick<Receipts, "receipts">, id: string): Receipt[] {
  return receipts.filter((receipt) => cameOf(receipt.id, id));
}

/** It was applied, and its receipt has been dropped since. */
export function isForgotten({ steps, dropped }: Omit<Receipts, "receipts">, id: string): boolean {
  return steps[markKey(id)] !== undefined || dropped.includes(id);
}

export function droppedMarks({ dropped }: Receipts): Marks {
  return Object.fromEntries(dropped.map((id) => [markKey(id), { state: "done" }]));
}

/** Takes the place of the receipt with its id, or else goes last and may push the oldest out. */
export function keep<Holder extends Receipts>(holder: Holder, receipt: Receipt): Holder {
  const at = holder.receipts.findIndex(({ id }) => id === receipt.id);
  const receipts = at < 0 ? [...holder.receipts, receipt] : holder.receipts.with(at, receipt);
  const dropped = receipts.splice(0, Math.max(0, receipts.length - KEPT_RECEIPTS));
  return { ...holder, receipts, dropped: [...holder.dropped, ...dropped.map(({ id }) => id)] };
}
