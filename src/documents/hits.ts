// What can be done from a target's row on an attack card.
import { rollDice } from "../dice/plain-roll";
import { setting } from "../platform/settings";
import { Problem } from "../platform/text";
import { actorAt, requireGM } from "../platform/world";
import { type Defence, defenceTask } from "../rules/core/defence";
import { wholeNumber } from "../rules/core/refusal";
import type { Choices } from "../rules/core/roll";
import { costsAnything } from "../rules/hit";
import { UNROLLED_DIE, fly } from "../rules/house/knockback";
import type { Person } from "./actor";
import { audienceOf, gmsOnly } from "./audience";
import { type Card, isCard, post, requireVisible } from "./messages";
import { applyReceipt, undoReceipt } from "./receipts";
import { authorOwnsActor } from "./replies";
import { postTest } from "./rolls";
import { type Part, type Row, liveRow, rowsOf } from "./rows";

export type PartName = "hit" | "flight";

function partAt(card: Card<"attack">, uuid: string, name: PartName): Part {
  const part = liveRow(card, uuid).struck[name];
  if (!part) throw new Problem("noFlight");
  return part;
}

export async function applyPart(card: Card<"attack">, uuid: string, name: PartName): Promise<void> {
  requireVisible(card);
  // The blow lands before the flight does, and may have broken a shield.
  if (name === "flight" && canApply(partAt(card, uuid, "hit"))) await applyPart(card, uuid, "hit");
  await applyReceipt(liveRow(card, uuid).struck.target, () => partAt(card, uuid, name).preview);
}

export async function undoPart(card: Card<"attack">, uuid: string, name: PartName): Promise<void> {
  await undoReceipt(liveRow(card, uuid).struck.target, partAt(card, uuid, name).preview.id);
}

export function canApply({ applied, forgotten, preview }: Part): boolean {
  return !applied && !forgotten && costsAnything(preview.losses);
}

/** The rows that this user could apply now. */
export function waiting(rows: readonly Row[]): Row[] {
  return rows.filter(
    ({ struck, defence }) => struck?.target.isOwner && canApply(struck.hit) && (defence?.isContentVisible ?? true),
  );
}

export async function applyRows(card: Card<"attack">, rows: readonly Row[]): Promise<void> {
  await Promise.all(waiting(rows).map(({ uuid }) => applyPart(card, uuid, "hit")));
}

/** Called once, as a card is posted. A blind roll waits for the GM, since the token would give its result away. */
export async function applyAutomatically(message: ChatMessage.Implementation): Promise<void> {
  if (!isCard(message, "attack") || !setting("autoApply") || !game.user.isActiveGM) return;
  if (message.blind || !message.isContentVisible || !actorAt(message.system.actor) || !authorOwnsActor(message)) return;
  await applyRows(
    message,
    rowsOf(message).filter(({ struck }) => struck?.target.type === "npc"),
  );
}

export function defend(card: Card<"attack">, actor: Person, defence: Defence, choices: Choices): Promise<Card<"test">> {
  return actor.inTurn(() => {
    requireVisible(card);
    if (liveRow(card, actor.uuid).defence) throw new Problem("alreadyRolled", { name: actor.tableName });
    return postTest(actor, defenceTask(defence, actor.system, card.system.ranged), choices, { purpose: defence, card });
  });
}

export async function letThrough(card: Card<"attack">, uuid: string): Promise<void> {
  const { target } = liveRow(card, uuid).struck;
  await target.inTurn(async () => {
    if (liveRow(card, uuid).consents) return;
    await post("note", { kind: "consent", card: card.id }, { speaker: target, audience: audienceOf(card) });
  });
}

/** Null goes back to the rules' own figure. */
export async function overrideDamage(card: Card<"attack">, uuid: string, damage: number | null): Promise<void> {
  requireGM();
  const amount = damage === null ? null : wholeNumber(damage, "damage", 0);
  const { target } = liveRow(card, uuid).struck;
  await post("note", { kind: "override", card: card.id, amount }, { speaker: target, audience: gmsOnly(false) });
}

export type Obstacle = Card<"flight">["system"]["barriers"][number];

/** `die` is the d6 that the flight already has, or "roll" for a new one. */
export async function ruleFlight(
  card: Card<"attack">,
  uuid: string,
  barriers: Obstacle[],
  die: number | "roll",
): Promise<void> {
  requireGM();
  const { target, distance } = liveRow(card, uuid).struck;
  // Refuses bad barriers before any die is thrown.
  fly(distance, UNROLLED_DIE, barriers);
  const roll = die === "roll" ? await rollDice({ count: 1, faces: 6 }, false) : null;
  const system = { card: card.id, barriers, die: roll?.total ?? wholeNumber(die, "die", 1, 6) };
  await post("flight", system, { speaker: target, audience: gmsOnly(false), rolls: roll ? [roll] : [] });
}
