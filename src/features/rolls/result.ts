import { type Attack, messageOf } from "../../chat/parts";
import { notesOn } from "../../chat/replies";
import { LadderRoll } from "../../dice/ladder-roll";
import { type Card, isCard } from "../../models/cards";
import { actorAt } from "../../platform/world";
import { isWoundTest } from "../../rules/combat/wounds";
import { type Reading, type Spent, spentTerms } from "../../rules/core/roll";
import { type Term, sum } from "../../rules/core/terms";
import { type WoundTestReceipt, childId, findReceipt } from "../../rules/state/receipts";

export type RollCard = Card<"test" | "attack" | "care"> | Attack;

export interface Result extends Reading {
  roll: LadderRoll;
  /** The roll's own terms, and what was spent on it afterwards. */
  terms: Term[];
  spent: Spent;
}

/** The receipt of a wound test's roll, for as long as the test stands. */
export function woundReceiptOf(rolled: RollCard): WoundTestReceipt | undefined {
  const card = messageOf(rolled);
  const actor = actorAt(card.system.actor);
  if (!isCard(card, "test") || !isWoundTest(card.system.purpose) || !actor?.isPerson()) return undefined;
  const receipt = findReceipt(actor.system, "woundTest", childId(card.system.receipt, card.system.purpose));
  return receipt?.roll === card.id ? receipt : undefined;
}

function spentOn(card: RollCard): Spent {
  const recorded = woundReceiptOf(card)?.spent;
  const points = (kind: keyof Spent): number => {
    const payers = [card.system.actor, kind === "heroicFeat" && card.system.vehicle].filter(Boolean);
    const notes = notesOn(card, kind).filter(({ system }) => payers.includes(system.actor));
    return Math.max(recorded?.[kind] ?? 0, sum(notes.map(({ system }) => Math.max(0, system.amount ?? 1))));
  };
  return { heroicFeat: points("heroicFeat"), luck: points("luck"), badLuck: points("badLuck") };
}

/** Null for a card with no roll, such as a primal blast. */
export function resultOf(card: RollCard, spent: Spent = spentOn(card)): Result | null {
  const [roll] = card.rolls;
  if (!(roll instanceof LadderRoll)) return null;
  const added = spentTerms(spent, roll.labelledTerms);
  return { ...roll.read(added), roll, spent, terms: [...roll.labelledTerms, ...added] };
}
