// Apply, Update and Undo, for any card that heals.
import { type Card, type CardData, requireVisible } from "../../chat/post";
import { authorOwnsActor } from "../../chat/replies";
import type { Target } from "../../documents/actor";
import { ledgerOf, writeLedger } from "../../documents/ledger";
import { Problem } from "../../platform/text";
import { actorAt, requireIndividual, requirePresent } from "../../platform/world";
import { limitTargets } from "../../rules/combat/shooting";
import { type Care, type CareKind, giveCare, healedBy, requireCare } from "../../rules/state/care";
import { undo } from "../../rules/state/ledger";
import { type HealingReceipt, childId, findReceipt, isForgotten } from "../../rules/state/receipts";
import { resultOf } from "../tests";

export type CareCard = Card<"care">;

export function careOn(card: CareCard, uuid: string): Care {
  const amount = healedBy(card.system, resultOf(card)?.levels ?? null);
  return { id: childId(card.id, uuid), posted: card.timestamp, kind: card.system.kind, amount };
}

export function careReceipt(card: CareCard, actor: Target): HealingReceipt | undefined {
  return findReceipt(actor.system, "healing", childId(card.id, actor.uuid));
}

function patientAt(card: CareCard, uuid: string): Target {
  const actor = actorAt(uuid);
  if (!actor?.isTarget() || !card.system.patients.includes(uuid)) throw new Problem("actorGone");
  return actor;
}

/** Why nobody can apply this card, whatever the patient's wounds. */
export function whyVoid(card: CareCard, actor: Target): "forged" | "careTooOld" | null {
  if (card.system.kind === "rest" ? !card.author?.isGM : !authorOwnsActor(card)) return "forged";
  return !careReceipt(card, actor) && isForgotten(actor.system, card.timestamp) ? "careTooOld" : null;
}

/** A repeat does nothing, unless the roll has changed. */
export function applyCare(card: CareCard, uuid: string): Promise<void> {
  const actor = patientAt(card, uuid);
  return actor.exclusively(() => {
    requireVisible(card);
    const reason = whyVoid(card, actor);
    if (reason) throw new Problem(reason);
    return writeLedger(actor, giveCare(ledgerOf(actor), careOn(card, uuid), actor.tableName));
  });
}

export function takeBack(card: CareCard, actor: Target): Promise<void> {
  return actor.exclusively(() => writeLedger(actor, undo(ledgerOf(actor), childId(card.id, actor.uuid))));
}

export function undoCare(card: CareCard, uuid: string): Promise<void> {
  return takeBack(card, patientAt(card, uuid));
}

/** Refuses before anything is rolled, paid or posted. */
export function requirePatients(kind: CareKind, patients: readonly Target[]): void {
  if (patients.length === 0) throw new Problem("nobodyChosen");
  limitTargets(patients.length);
  for (const patient of patients) {
    requirePresent(patient);
    requireIndividual(patient);
    if (kind !== "rest") requireCare(ledgerOf(patient), kind, patient.tableName);
  }
}

export function careData(
  kind: CareKind,
  patients: readonly Target[],
  figures: Partial<CardData<"care">>,
): CardData<"care"> {
  const uuids = patients.map(({ uuid }) => uuid);
  return { kind, name: "", img: "", base: 0, perLevel: 0, places: [], patients: uuids, ...figures };
}
