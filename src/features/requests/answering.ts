// Answering a request from its card, a sheet or the token bar, or dropping out of it.
import { announce, requireVisible } from "../../chat/post";
import type { Target } from "../../documents/actor";
import { type Card, isCard } from "../../models/cards";
import { Problem, t } from "../../platform/text";
import type { Choices } from "../../rules/core/roll";
import type { Click } from "../../ui/commands";
import { targetAt } from "../../ui/lookup";
import { skillOn, taskName } from "../../ui/wording";
import { type Call, inRollOrder, postTest, rollOrAsk, withToken } from "../rolls";
import { requireRoller } from "../vehicles";
import { rollAsked, attendanceOf, taskAsked } from "./requests";

/** A request further back in the log than this is answered from its own card. */
const RECENT_MESSAGES = 50;

function requireWaiting(card: Card<"request">, { uuid, tableName }: Target): void {
  requireVisible(card);
  const attendance = attendanceOf(card, uuid);
  if (attendance === "rolled") throw new Problem("alreadyRolled", { name: tableName });
  if (attendance === "dropped") throw new Problem("droppedOut", { name: tableName });
}

export function rollNameOf(card: Card<"request">, uuid: string): string {
  const roll = rollAsked(card, uuid);
  return targetAt(uuid)?.isVehicle() ? t("Request.piloting") : taskName(roll.attributes, skillOn(roll));
}

export function titleOf({ system }: Card<"request">): string {
  return system.fear ? t("Fear.test") : system.title;
}

/** What a dialog or a button calls the request. */
export function requestName(card: Card<"request">, { uuid }: Target): string {
  const [title, { blind }] = [titleOf(card), card.system];
  return [title || rollNameOf(card, uuid), blind && t("Request.blind")].filter(Boolean).join(", ");
}

function callOf(card: Card<"request">, actor: Target): Call {
  const [title, { need }] = [titleOf(card), card.system];
  const exception = card.system.blind ? "blind" : card.whisper.length > 0 ? "privateAnswer" : undefined;
  return {
    name: requestName(card, actor),
    task: taskAsked(card, actor),
    need,
    occasion: { purpose: "answer", card, title, exception, requires: () => requireWaiting(card, actor) },
  };
}

export function answer(card: Card<"request">, actor: Target, choices: Choices): Promise<Card<"test">> {
  const roller = requireRoller(actor);
  return inRollOrder(roller, () => {
    const { task, need, occasion } = callOf(card, actor);
    return postTest(roller, task, { ...choices, need }, occasion);
  });
}

export function askAnswer(card: Card<"request">, actor: Target, wanted: boolean): Promise<unknown> {
  return rollOrAsk(requireRoller(actor), wanted, {
    title: requestName(card, actor),
    requires: () => requireVisible(card),
    need: card.system.need,
    task: withToken(requireRoller(actor), taskAsked(card, actor), card),
    roll: (choices) => answer(card, actor, choices),
  });
}

/** Its owner declines, or the GM takes them off. The card tells the rest of the table, as far as they may know. */
export function dropOut(card: Card<"request">, actor: Target): Promise<Card<"note">> {
  return actor.exclusively(() => {
    requireWaiting(card, actor);
    return announce("dropOut", actor, { replyTo: card, exception: "gmOnly" });
  });
}

/** The latest first. Only a GM's counts, or a player could make a friend's next roll blind. */
export function requestsFor({ uuid }: Target): Card<"request">[] {
  const recent: ChatMessage.Implementation[] = game.messages.contents.slice(-RECENT_MESSAGES);
  return recent
    .filter((message) => isCard(message, "request"))
    .filter(
      (card) => card.author?.isGM && card.isContentVisible && card.system.asked.some((each) => each.uuid === uuid),
    )
    .filter((card) => attendanceOf(card, uuid) === "waiting")
    .toReversed();
}

export function answerLatest(actor: Target, { alt }: Click): Promise<unknown> {
  const [card] = requestsFor(actor);
  if (!card) throw new Problem("alreadyRolled", { name: actor.tableName });
  return askAnswer(card, actor, alt);
}

export function callsTo(actor: Target): Call[] {
  return requestsFor(actor).map((card) => callOf(card, actor));
}
