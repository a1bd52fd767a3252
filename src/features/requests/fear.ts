// What comes of the answers to a fear test.
import { announce } from "../../chat/post";
import { rootOf } from "../../chat/replies";
import type { Target } from "../../documents/actor";
import { givingNow } from "../../documents/effects";
import { ledgerBill, ledgerOf, writeLedger } from "../../documents/ledger";
import { effectNamed, stagesFor } from "../../documents/library";
import { type Card, isCard } from "../../models/cards";
import { diceShown, isRolling } from "../../platform/dice-shown";
import { attempt, t } from "../../platform/text";
import { begun } from "../../rules/effects/giving";
import { followFear, frighten, isFrightened, reassure } from "../../rules/state/fear";
import type { Ledger } from "../../rules/state/ledger";
import { isForgotten } from "../../rules/state/receipts";
import { targetAt } from "../../ui/lookup";
import { signed } from "../../ui/wording";
import { resultOf } from "../rolls";
import { answerOf } from "./requests";

function frightOn({ id, system }: Card<"request">, actor: Target): Parameters<typeof frighten>[1] {
  return {
    id,
    essence: system.fear?.essence ?? 0,
    shaken: actor.isPerson() ? begun(stagesFor("shaken"), givingNow(id, actor)) : [],
  };
}

/** Undefined until they have rolled, and for a user who may not see the roll. */
function hasPassed(card: Card<"request">, uuid: string): boolean | undefined {
  const reply = answerOf(card, uuid);
  return reply?.isContentVisible && !isRolling(reply) ? resultOf(reply)?.success : undefined;
}

export interface FrightView {
  text: string;
  canUndo: boolean;
  /** The label of the button that brings them into line with their roll. */
  verb: string | false;
}

export function frightView(card: Card<"request">, uuid: string): FrightView | null {
  const [actor, passed] = [targetAt(uuid), hasPassed(card, uuid)];
  if (!card.system.fear || !actor || passed === undefined) return null;
  const applied = isFrightened(actor.system, card.id);
  if (passed && !applied) return null;
  const { essence } = card.system.fear;
  const cost = [effectNamed("shaken"), essence > 0 && `${t("Field.essence")} ${signed(-essence)}`]
    .filter(Boolean)
    .join(", ");
  const isLost = isForgotten(ledgerOf(actor), card.id);
  return {
    text: applied || isLost ? cost : t("Fear.notApplied", { cost }),
    canUndo: applied && !passed && actor.isOwner,
    verb: actor.isOwner && applied === passed && !isLost && t(applied ? "Card.update" : "Card.apply"),
  };
}

function change(card: Card<"request">, actor: Target, how: (ledger: Ledger, passed: boolean) => Ledger): Promise<void> {
  return actor.exclusively(async () => {
    const passed = hasPassed(card, actor.uuid);
    if (card.system.fear && passed !== undefined) await writeLedger(actor, how(ledgerOf(actor), passed));
  });
}

export function applyFear(card: Card<"request">, actor: Target): Promise<void> {
  return change(card, actor, (ledger, passed) =>
    passed ? reassure(ledger, card.id, false) : frighten(ledger, frightOn(card, actor)),
  );
}

export function undoFear(card: Card<"request">, actor: Target): Promise<void> {
  return actor.exclusively(async () => {
    if (!isFrightened(actor.system, card.id)) return;
    const calmed = reassure(ledgerOf(actor), card.id, true);
    if (game.user.isGM) return writeLedger(actor, calmed);
    const bills = [ledgerBill(actor, calmed)];
    await announce("fearUndone", actor, { replyTo: card, names: [game.user.name], exception: "report", bills });
  });
}

/** A blind test waits for the GM's Apply, since Shaken on the token would tell its result. */
async function followReply(reply: ChatMessage.Implementation): Promise<void> {
  const card = rootOf(reply);
  if (!isCard(reply, "test", "note") || !isCard(card, "request") || !card.system.fear || card.system.blind) return;
  const actor = targetAt(reply.system.actor);
  if (!card.author?.isGM || !actor?.isOwner || !card.system.asked.some(({ uuid }) => uuid === actor.uuid)) return;
  await diceShown(answerOf(card, actor.uuid) ?? reply);
  await change(card, actor, (ledger, passed) => followFear(ledger, frightOn(card, actor), passed));
}

/** Whoever rolls, or spends on the roll, owns the actor, so this needs no GM. */
export function followFearTests(): void {
  Hooks.on("createChatMessage", (message, _options, userId) => {
    // Once every listener has heard of it, so that it is among its card's replies.
    if (userId === game.user.id) void attempt(() => Promise.resolve(message).then(followReply));
  });
}
