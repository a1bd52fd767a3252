import type { Renderer, Look } from "../../chat/renderer";
import { type NoteView, noteLook } from "../../chat/note-card";
import { isRightful } from "../../chat/replies";
import { isOver, workOn } from "../../documents/plans";
import { type Card, isCard } from "../../models/cards";
import { icon } from "../../platform/assets";
import { t } from "../../platform/text";
import { actorAt } from "../../platform/world";
import { DEFENCES } from "../../rules/combat/defence";
import { isWoundTest } from "../../rules/combat/wounds";
import { skillOn, taskName, termName } from "../../ui/wording";
import { resultOf, woundReceiptOf } from "./result";
import { type RollView, rollView, spend } from "./roll-view";
import { vehicleOn } from "./ship-drama";

interface TestView {
  img: string;
  title: string;
  subtitle: string;
  roll: RollView & { opposed: boolean };
  /** For a wound test that was undone. */
  verdict: string | false;
  inParent: boolean;
}

/** A volley draws its defences, so that they do not push it out of sight. A blind one stays, for the GM to reveal. */
function isInVolley(card: Card<"test">): boolean {
  const answered: ChatMessage.Implementation | undefined = game.messages.get(card.system.card);
  const defends = DEFENCES.some((each) => each === card.system.purpose);
  return defends && isCard(answered, "volley") && answered.isContentVisible && !card.blind && isRightful(card);
}

/** A task draws its answers in the same way. */
function isInTask(card: Card<"test">): boolean {
  const answered: ChatMessage.Implementation | undefined = game.messages.get(card.system.card);
  return isCard(answered, "task") && answered.isContentVisible && isRightful(card);
}

function look(card: Card<"test">): Look<TestView | NoteView> {
  const { purpose, attributes, actor } = card.system;
  const result = resultOf(card);
  if (!result) return noteLook(t("Card.unreadable"));
  const [standIn] = result.roll.faces.length === 0 ? result.terms : [];
  const task = standIn ? termName(standIn) : taskName(attributes, skillOn(card.system));
  const plain = purpose === "test" || purpose === "answer";
  // These are measured against another roll, and not against the ladder.
  const opposed = purpose === "initiative" || DEFENCES.some((each) => each === purpose);
  const title = card.system.title || (plain ? "" : t(`Purpose.${purpose}`));
  const receipt = woundReceiptOf(card);
  const view = {
    img: icon("test"),
    title: title || task,
    subtitle: [vehicleOn(card), title && task].filter(Boolean).join(" · "),
    roll: { ...rollView(card, result), opposed },
    inParent: isInVolley(card) || isInTask(card),
    verdict:
      isWoundTest(purpose) && !receipt && isOver(workOn(card)) && actorAt(actor) !== null && t("Problem.testOver"),
  };
  return {
    template: "cards/test",
    view,
    // A wound test's bill writes its receipt.
    isHistory: receipt
      ? receipt.passed && view.roll.spends.length === 0
      : !isWoundTest(purpose) || isOver(workOn(card)),
  };
}

export const testRenderer: Renderer<"test"> = { type: "test", look, commands: { spend } };
