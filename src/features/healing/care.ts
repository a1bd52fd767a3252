// Apply, Update and Undo, for any card that heals.
import { requireVisible } from "../../chat/post";
import type { Target } from "../../documents/actor";
import type { Change } from "../../documents/change";
import { ledgerChange, ledgerOf, writeLedger } from "../../documents/ledger";
import { authorOwnsActor } from "../../documents/owners";
import type { Draft } from "../../documents/plans";
import type { Card, CardData } from "../../models/cards";
import { Problem } from "../../platform/text";
import { actorAt, requireIndividual, requirePresent } from "../../platform/world";
import { limitTargets } from "../../rules/combat/shooting";
import { strengthOf } from "../../rules/magic/spells";
import { type Care, type CareKind, giveCare, healedBy, requireCare } from "../../rules/state/care";
import { undo } from "../../rules/state/undo";
import { type HealingReceipt, childId, findReceipt, isForgotten } from "../../rules/state/receipts";
import { settleBacklash, spellOn } from "../magic";
import { resultOf } from "../rolls";

export type CareCard = Card<"care">;

export function receiptId({ id, system }: Draft<"care">, uuid: string): string {
  return system.kind === "imOk" ? id : childId(id, uuid);
}

/** A rest and I Think I'm Ok are given by their card's steps, and have no Apply. */
export function hasSteps({ system: { kind } }: Draft<"care">): boolean {
  return kind === "rest" || kind === "imOk";
}

export function careOn(card: CareCard, uuid: string): Care {
  const result = resultOf(card);
  const amount = Math.floor(
    healedBy(card.system, result?.levels ?? null) * strengthOf(result?.total ?? null, spellOn(card)),
  );
  return { id: childId(card.id, uuid), kind: card.system.kind, amount };
}

export function careReceipt(card: CareCard, actor: Target): HealingReceipt | undefined {
  return findReceipt(actor.system, "healing", receiptId(card, actor.uuid));
}

function patientAt(card: CareCard, uuid: string): Target {
  const actor = actorAt(uuid);
  if (!actor?.isTarget() || !card.system.patients.includes(uuid)) throw new Problem("actorGone");
  return actor;
}

/** Why nobody can apply this card, whatever the patient's wounds. */
export function whyVoid(card: CareCard, actor: Target): "forged" | "careTooOld" | null {
  if (hasSteps(card) || !authorOwnsActor(card)) return "forged";
  return isForgotten(ledgerOf(actor), receiptId(card, actor.uuid)) ? "careTooOld" : null;
}

/** A repeat does nothing, unless the roll has changed. */
export async function applyCare(card: CareCard, uuid: string): Promise<void> {
  const actor = patientAt(card, uuid);
  const changed = careReceipt(card, actor) !== undefined;
  await actor.exclusively(() => {
    requireVisible(card);
    const reason = whyVoid(card, actor);
    if (reason) throw new Problem(reason);
    return writeLedger(actor, giveCare(ledgerOf(actor), careOn(card, uuid), actor.tableName));
  });
  if (changed) await settleBacklash(card);
}

/** For the Undo of a step. It needs the receipt, which is dropped with age. */
export function undoing(card: Draft<"care">, actor: Target): Change {
  const id = receiptId(card, actor.uuid);
  if (!findReceipt(actor.system, "healing", id)) throw new Problem("careTooOld");
  return ledgerChange(actor, undo(ledgerOf(actor), id));
}

export function undoCare(card: CareCard, uuid: string): Promise<void> {
  const actor = patientAt(card, uuid);
  return actor.exclusively(() => writeLedger(actor, undo(ledgerOf(actor), receiptId(card, uuid))));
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
  return {
    kind,
    name: "",
    img: "",
    base: 0,
    perLevel: 0,
    stun: 0,
    spell: null,
    span: null,
    bearers: [],
    places: [],
    charges: [],
    bystanders: [],
    patients: uuids,
    ...figures,
  };
}
