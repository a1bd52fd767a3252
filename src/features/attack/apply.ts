// Apply, Update and Undo.
import type { Attack } from "../../chat/parts";
import { announce, requireVisible } from "../../chat/post";
import type { Target } from "../../documents/actor";
import type { Bill } from "../../documents/bills";
import { isDead, ledgerBill, ledgerOf, writeLedger } from "../../documents/ledger";
import { isRolling } from "../../platform/dice-shown";
import { setting } from "../../platform/settings";
import { Problem } from "../../platform/text";
import { applyHit } from "../../rules/state/hits";
import { undo } from "../../rules/state/undo";
import { hasStatus, testsOwed } from "../../rules/state/owed";
import { consequences } from "../../rules/state/receipts";
import { settleBacklash } from "../magic";
import { rollTestsAutomatically, testsAutomatically } from "../rolls";
import { HIT_KINDS, type HitKind, Hits, writeHits } from "./hits";
import { type Row, liveRow, rowsOf } from "./rows";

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

/** The blow lands before the flight does, and may break a shield. */
function addHit(hits: Hits, card: Attack, kind: HitKind): void {
  hits.add(card, "blow");
  if (kind === "flight") hits.add(card, "flight");
}

export function applyRow(card: Attack, uuid: string, kind: HitKind): Promise<void> {
  return changeRow(card, uuid, async (actor) => {
    const { flight } = liveRow(card, uuid);
    if (kind === "flight" && !flight) throw new Problem("noFlight");
    await writeHits(actor, (hits) => addHit(hits, card, kind));
  });
}

export function hasChanged({ blow, flight }: Row): boolean {
  return blow?.state === "changed" || flight?.state === "changed";
}

function addChanges(hits: Hits, card: Attack): void {
  for (const kind of HIT_KINDS) if (hits.row(card)?.[kind]?.state === "changed") hits.add(card, kind);
}

/** Brings what was applied into line with the card as it reads now. */
export async function updateRow(card: Attack, uuid: string): Promise<void> {
  await changeRow(card, uuid, (actor) => writeHits(actor, (hits) => addChanges(hits, card)));
  await settleBacklash(card);
}

/** Whether a row is applied or updated with no click. A blind defence waits, since the token would give it away. */
export function isAutomatic(row: Row, { system }: Attack): boolean {
  // Whether to resist is the GM's choice.
  if (system.blow.resistedBy.length > 0 && !row.defence) return false;
  const { actor, defence, wasUndone } = row;
  if (!actor || !appliesAutomatically(actor) || defence?.blind || isRolling(defence)) return false;
  return hasChanged(row) || (!wasUndone && waitingRows([row]).length > 0);
}

/** The row is read again once the target is locked, since an Undo or a retarget may have been under way. */
export function applyAutomatically(card: Attack, uuid: string): Promise<void> {
  return changeRow(card, uuid, async (actor) => {
    const [row] = rowsOf(card, uuid);
    if (!row || !isAutomatic(row, card)) return;
    await writeHits(actor, (hits) => {
      if (!row.wasUndone && row.blow?.state === "waiting") hits.add(card, "blow");
      addChanges(hits, card);
    });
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

/** Takes attacks off the front of `queue`, for as many as can be stored in one write. */
function addWaiting(hits: Hits, queue: Attack[]): void {
  for (let card = queue.shift(); card; card = queue.shift()) {
    requireVisible(card);
    const row = hits.row(card);
    if (row && waitingRows([row]).length > 0) addHit(hits, card, appliedWithBlow(row));
    // A test that rolls itself does so before the next hit lands.
    if (hits.mustBeStored || (testsAutomatically(hits.actor) && testsOwed(hits.ledger).length > 0)) return;
  }
}

/** Applies every waiting blow that is this user's to apply. Each target meets its own in order. `only` is one target's UUID. */
export async function applyAll(attacks: readonly Attack[], only?: string): Promise<void> {
  const rows = attacks.flatMap((card) => rowsOf(card, only).map((row) => ({ card, row })));
  await Promise.all(
    [...Map.groupBy(rows, ({ row }) => row.actor)].map(async ([actor, own]) => {
      if (!actor || waitingRows(own.map(({ row }) => row)).length === 0) return;
      const queue = own.map(({ card }) => card);
      while (queue.length > 0) {
        await actor.exclusively(() => writeHits(actor, (hits) => addWaiting(hits, queue)));
        await rollTestsAutomatically(actor);
      }
    }),
  );
}

/** Each attack's row for one target, as it will read when those before it have landed and worn its shields down. */
export function rowsInTurn(actor: Target, attacks: readonly Attack[]): (Row | undefined)[] {
  const hits = new Hits(actor);
  return attacks.map((card) => {
    const row = hits.row(card);
    if (row?.blow?.state === "waiting") hits.ledger = applyHit(hits.ledger, row.blow.preview, []);
    return row;
  });
}

export async function updateAll(attacks: readonly Attack[], uuid: string): Promise<void> {
  for (const card of attacks) if (rowsOf(card, uuid).some(hasChanged)) await updateRow(card, uuid);
}

/** The last attack is undone first, as it may have followed from the others. */
export async function undoAll(attacks: readonly Attack[], uuid: string): Promise<void> {
  for (const card of attacks.toReversed()) if (rowsOf(card, uuid)[0]?.blow?.applied) await undoRow(card, uuid, "blow");
}
