// Apply, Update and Undo.
import { audienceToGM, gmsOnly } from "../../chat/audience";
import { isRolling } from "../../chat/dice-shown";
import { type Card, announce, requireVisible } from "../../chat/post";
import type { Target } from "../../documents/actor";
import { isDead, ledgerOf, writeLedger } from "../../documents/ledger";
import { adoptFalls } from "../../documents/upgrade";
import { setting } from "../../platform/settings";
import { Problem } from "../../platform/text";
import type { Displacement } from "../../rules/combat/flight-line";
import { type Harm, flightId } from "../../rules/combat/resolve-attack";
import type { Blow } from "../../rules/core/blow";
import { applyHit, undo } from "../../rules/state/ledger";
import { consequences, findReceipt } from "../../rules/state/receipts";
import { rollTestsAutomatically } from "../tests";
import { followFlight, movingIfItCan } from "./flight-moves";
import { type Row, liveRow, recordOf, rowsOf } from "./rows";

/** The two things that an attack can do to one target. */
export const HARMS = ["blow", "flight"] as const;
export type HarmName = (typeof HARMS)[number];

/** What the `unisystem.preCalculateDamage` hook is given. A module may change the figures of `blow`. */
export interface PendingDamage {
  message: ChatMessage.Implementation;
  kind: HarmName;
  blow: Blow;
}

function needsWriting(harm: Harm | null): boolean {
  return harm?.state === "waiting" || harm?.state === "changed";
}

/** For a caller that holds the target. A repeat does nothing. */
async function writeHarm(card: Card<"attack">, actor: Target, kind: HarmName): Promise<void> {
  const now = liveRow(card, actor.uuid)[kind];
  if (now?.state === "forgotten") throw new Problem("tooOld");
  if (!now || !needsWriting(now)) return;
  const record = recordOf(card);
  const pending: PendingDamage = { message: card, kind, blow: { ...record.blow } };
  if (!Hooks.call("unisystem.preCalculateDamage", actor, pending)) throw new Problem("damageCancelled");
  const worked = liveRow(card, actor.uuid, { ...record, blow: pending.blow })[kind]?.preview;
  // It answers the card as the card reads, or a module's change would leave the row waiting for Update for ever.
  const receipt = worked && movingIfItCan(actor, { ...worked, basis: now.preview.basis }, now.applied);
  if (!receipt || !Hooks.call("unisystem.preApplyDamage", actor, receipt)) throw new Problem("damageCancelled");
  await writeLedger(actor, applyHit(ledgerOf(actor), receipt));
  if (now.applied) Hooks.callAll("unisystem.damageUndone", actor, now.applied);
  if (findReceipt(actor.system, "hit", receipt.id)) Hooks.callAll("unisystem.damageApplied", actor, receipt);
}

/** Runs a change to a row. It is announced if it lifts a death behind the GM's back, or must stop an automatic apply. */
async function changeRow(
  card: Card<"attack">,
  uuid: string,
  change: (actor: Target) => Promise<boolean | void>,
): Promise<void> {
  const { actor } = liveRow(card, uuid);
  const displaced = (): Displacement | null => findReceipt(actor.system, "hit", flightId(card.id, uuid))?.moved ?? null;
  const [before, after] = await actor.exclusively(async () => {
    requireVisible(card);
    const was = displaced();
    await adoptFalls(actor);
    const wasDead = isDead(actor);
    const undone = await change(actor);
    const revived = wasDead && !isDead(actor) && !game.user.isGM;
    if (revived || (undone && (!game.user.isGM || appliesAutomatically(actor)))) {
      const audience = game.user.isGM ? gmsOnly(false) : audienceToGM(card);
      await announce(revived ? "undoneDeath" : "undo", actor, { replyTo: card, audience, names: [game.user.name] });
    }
    return [was, displaced()];
  });
  await followFlight(actor, before, after);
}

function appliesAutomatically(actor: Target): boolean {
  return setting("autoApply") && actor.type === "npc";
}

export function applyHarm(card: Card<"attack">, uuid: string, kind: HarmName): Promise<void> {
  return changeRow(card, uuid, async (actor) => {
    if (kind === "flight" && !liveRow(card, uuid).flight) throw new Problem("noFlight");
    // The blow lands before the flight does, and may break a shield.
    await writeHarm(card, actor, "blow");
    if (kind === "flight") await writeHarm(card, actor, "flight");
    await rollTestsAutomatically(actor);
  });
}

export function hasChanged({ blow, flight }: Row): boolean {
  return blow?.state === "changed" || flight?.state === "changed";
}

async function writeChanges(card: Card<"attack">, actor: Target): Promise<void> {
  for (const kind of HARMS)
    if (rowsOf(card, actor.uuid)[0]?.[kind]?.state === "changed") await writeHarm(card, actor, kind);
  await rollTestsAutomatically(actor);
}

/** Brings what was applied into line with the card as it reads now. */
export function updateRow(card: Card<"attack">, uuid: string): Promise<void> {
  return changeRow(card, uuid, (actor) => writeChanges(card, actor));
}

/** Whether a row is applied or updated with no click. A blind defence waits, since the token would give it away. */
export function isAutomatic(row: Row): boolean {
  const { actor, defence, wasUndone } = row;
  if (!actor || !appliesAutomatically(actor) || defence?.blind || isRolling(defence)) return false;
  return hasChanged(row) || (!wasUndone && waitingRows([row]).length > 0);
}

/** The row is read again once the target is held, since an Undo or a retarget may have been under way. */
export function applyAutomatically(card: Card<"attack">, uuid: string): Promise<void> {
  return changeRow(card, uuid, async (actor) => {
    const [row] = rowsOf(card, uuid);
    if (!row || !isAutomatic(row)) return;
    if (!row.wasUndone && row.blow?.state === "waiting") await writeHarm(card, actor, "blow");
    await writeChanges(card, actor);
  });
}

export function undoHarm(card: Card<"attack">, uuid: string, kind: HarmName): Promise<void> {
  return changeRow(card, uuid, async (actor) => {
    const id = rowsOf(card, uuid)[0]?.[kind]?.applied?.id;
    if (!id) return false;
    const hits = consequences(actor.system, id).filter((receipt) => receipt.type === "hit");
    await writeLedger(actor, undo(ledgerOf(actor), id));
    for (const receipt of hits) Hooks.callAll("unisystem.damageUndone", actor, receipt);
    return true;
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
export function appliedWithBlow({ target, flight }: Row): HarmName {
  return target.line && flight?.state === "waiting" ? "flight" : "blow";
}

export async function applyRows(card: Card<"attack">, rows: readonly Row[]): Promise<void> {
  await Promise.all(waitingRows(rows).map((row) => applyHarm(card, row.target.actorUuid, appliedWithBlow(row))));
}
