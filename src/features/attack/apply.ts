// Apply, Update and Undo.
import type { Attack } from "../../chat/parts";
import { announce, requireVisible } from "../../chat/post";
import type { Target } from "../../documents/actor";
import type { Bill } from "../../documents/bills";
import { isDead, ledgerBill, ledgerOf, writeLedger } from "../../documents/ledger";
import { isRolling } from "../../platform/dice-shown";
import { setting } from "../../platform/settings";
import { Problem, notify, t } from "../../platform/text";
import { tokenAt } from "../../platform/world";
import { samePlace } from "../../rules/combat/flight-line";
import type { HitState } from "../../rules/combat/resolve-attack";
import type { Blow } from "../../rules/core/blow";
import { applyHit, undo } from "../../rules/state/ledger";
import { hasStatus } from "../../rules/state/owed";
import { type HitReceipt, consequences, findReceipt } from "../../rules/state/receipts";
import { rollTestsAutomatically } from "../rolls";
import { type Row, liveRow, recordOf, rowsOf } from "./rows";

/** The two things that an attack can do to one target. */
export const HIT_KINDS = ["blow", "flight"] as const;
export type HitKind = (typeof HIT_KINDS)[number];

/** What the `unisystem.preCalculateDamage` hook is given. A module may change the figures of `blow`. */
export interface PendingDamage {
  message: ChatMessage.Implementation;
  /** Which attack it is, from 0, where the message is a volley. */
  part: number | null;
  kind: HitKind;
  blow: Blow;
}

function needsWriting(hit: HitState | null): boolean {
  return hit?.state === "waiting" || hit?.state === "changed";
}

/** The line was measured from where the token stood. One that has left that spot takes the damage, and is not moved. */
function movingIfItCan(actor: Target, receipt: HitReceipt, earlier: HitReceipt | undefined): HitReceipt {
  const { moved } = receipt;
  if (!moved) return receipt;
  if (earlier) return earlier.moved ? receipt : { ...receipt, moved: null };
  if (samePlace(tokenAt(moved.tokenUuid)?._source, moved.from)) return receipt;
  notify("warn", t("Flight.leftAlone", { name: actor.tableName }));
  return { ...receipt, moved: null };
}

/** For a caller that has locked the target. A repeat does nothing. */
async function writeHit(card: Attack, actor: Target, kind: HitKind): Promise<void> {
  const now = liveRow(card, actor.uuid)[kind];
  if (now?.state === "forgotten") throw new Problem("tooOld");
  if (!now || !needsWriting(now)) return;
  const record = recordOf(card);
  const pending: PendingDamage = { message: card.message, part: card.index, kind, blow: { ...record.blow } };
  if (!Hooks.call("unisystem.preCalculateDamage", actor, pending)) throw new Problem("damageCancelled");
  const worked = liveRow(card, actor.uuid, { ...record, blow: pending.blow })[kind]?.preview;
  // It answers the card as the card reads, or a module's change would leave the row waiting for Update for ever.
  const receipt = worked && movingIfItCan(actor, { ...worked, basis: now.preview.basis }, now.applied);
  if (!receipt || !Hooks.call("unisystem.preApplyDamage", actor, receipt)) throw new Problem("damageCancelled");
  await writeLedger(actor, applyHit(ledgerOf(actor), receipt));
  if (now.applied) Hooks.callAll("unisystem.damageUndone", actor, now.applied);
  if (findReceipt(actor.system, "hit", receipt.id)) Hooks.callAll("unisystem.damageApplied", actor, receipt);
}

/** Runs a change to a row, and then rolls the wound tests that are automatic. */
async function changeRow(card: Attack, uuid: string, change: (actor: Target) => Promise<void>): Promise<void> {
  const { actor } = liveRow(card, uuid);
  await actor.exclusively(async () => {
    requireVisible(card);
    const wasDead = isDead(actor);
    await change(actor);
    if (wasDead && !isDead(actor) && !game.user.isGM) await report("undoneDeath", card, actor);
  });
  await rollTestsAutomatically(actor);
}

/** The GM is told what a player takes back. The GM's own Undo is noted only to stop an automatic apply. */
function report(kind: "undo" | "undoneDeath", card: Attack, actor: Target, bills: Bill[] = []): Promise<unknown> {
  const exception = game.user.isGM ? "gmOnly" : "report";
  return announce(kind, actor, { replyTo: card, exception, names: [game.user.name], bills });
}

function appliesAutomatically(actor: Target): boolean {
  return setting("autoApply") && actor.type === "npc";
}

export function applyRow(card: Attack, uuid: string, kind: HitKind): Promise<void> {
  return changeRow(card, uuid, async (actor) => {
    if (kind === "flight" && !liveRow(card, uuid).flight) throw new Problem("noFlight");
    // The blow lands before the flight does, and may break a shield.
    await writeHit(card, actor, "blow");
    if (kind === "flight") await writeHit(card, actor, "flight");
  });
}

export function hasChanged({ blow, flight }: Row): boolean {
  return blow?.state === "changed" || flight?.state === "changed";
}

async function writeChanges(card: Attack, actor: Target): Promise<void> {
  for (const kind of HIT_KINDS)
    if (rowsOf(card, actor.uuid)[0]?.[kind]?.state === "changed") await writeHit(card, actor, kind);
}

/** Brings what was applied into line with the card as it reads now. */
export function updateRow(card: Attack, uuid: string): Promise<void> {
  return changeRow(card, uuid, (actor) => writeChanges(card, actor));
}

/** Whether a row is applied or updated with no click. A blind defence waits, since the token would give it away. */
export function isAutomatic(row: Row): boolean {
  const { actor, defence, wasUndone } = row;
  if (!actor || !appliesAutomatically(actor) || defence?.blind || isRolling(defence)) return false;
  return hasChanged(row) || (!wasUndone && waitingRows([row]).length > 0);
}

/** The row is read again once the target is locked, since an Undo or a retarget may have been under way. */
export function applyAutomatically(card: Attack, uuid: string): Promise<void> {
  return changeRow(card, uuid, async (actor) => {
    const [row] = rowsOf(card, uuid);
    if (!row || !isAutomatic(row)) return;
    if (!row.wasUndone && row.blow?.state === "waiting") await writeHit(card, actor, "blow");
    await writeChanges(card, actor);
  });
}

export function undoRow(card: Attack, uuid: string, kind: HitKind): Promise<void> {
  const { actor } = liveRow(card, uuid);
  return actor.exclusively(async () => {
    requireVisible(card);
    const id = rowsOf(card, uuid)[0]?.[kind]?.applied?.id;
    if (!id) return;
    const hits = consequences(actor.system, id).filter((receipt) => receipt.type === "hit");
    const undone = undo(ledgerOf(actor), id);
    const revives = isDead(actor) && !hasStatus(undone, "dead") && !game.user.isGM;
    if (game.user.isGM && !appliesAutomatically(actor)) await writeLedger(actor, undone);
    else await report(revives ? "undoneDeath" : "undo", card, actor, [ledgerBill(actor, undone)]);
    for (const receipt of hits) Hooks.callAll("unisystem.damageUndone", actor, receipt);
  });
}

/** The rows whose blow this user could apply now. */
export function waitingRows(rows: readonly Row[]): Row[] {
  return rows.filter(
    ({ actor, blow, defence }) =>
      actor?.isOwner && blow?.state === "waiting" && (defence?.isContentVisible ?? true) && !isRolling(defence),
  );
}

/** A flight that the map has measured needs no ruling, so one Apply does the blow and the flight. */
export function appliedWithBlow({ target, flight }: Row): HitKind {
  return target.line && flight?.state === "waiting" ? "flight" : "blow";
}

export async function applyRows(card: Attack, rows: readonly Row[]): Promise<void> {
  await Promise.all(waitingRows(rows).map((row) => applyRow(card, row.target.actorUuid, appliedWithBlow(row))));
}
