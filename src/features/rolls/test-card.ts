import { nameOn } from "../../chat/names";
import { attackAt } from "../../chat/parts";
import type { Renderer, Look } from "../../chat/renderer";
import { type NoteView, noteLook } from "../../chat/note-card";
import { isOver, workOn } from "../../documents/plans";
import type { Card } from "../../models/cards";
import { icon } from "../../platform/assets";
import { pair, t } from "../../platform/text";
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
}

/** A secret roll keeps its own card, from which the GM can reveal it. A wound test is always for a few. */
function isSecret({ blind, whisper, system }: Card<"test">): boolean {
  const isOpenCard = game.messages.get(system.card)?.whisper.length === 0;
  return blind || (whisper.length > 0 && isOpenCard && !isWoundTest(system.purpose));
}

/** Who rolled what, and in a volley against whom. */
function lineText(card: Card<"test">, what: string): string {
  const attack = card.system.part === null ? undefined : attackAt(card.system.card, card.system.part);
  const text = pair(vehicleOn(card) || card.alias, what);
  return attack ? `${text} (${nameOn(attack, attack.system.actor, "")})` : text;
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

    verdict:
      isWoundTest(purpose) && !receipt && isOver(workOn(card)) && actorAt(actor) !== null && t("Problem.testOver"),
  };
  return {
    template: "cards/test",
    view,
    line: !isSecret(card) && {
      text: lineText(card, plain ? task : title),
      total: view.roll.total,
      terms: view.roll.terms,
      spends: view.roll.spends,
    },
    // A wound test's bill writes its receipt.
    isHistory: receipt
      ? receipt.passed && view.roll.spends.length === 0
      : !isWoundTest(purpose) || isOver(workOn(card)),
  };
}

export const testRenderer: Renderer<"test"> = { type: "test", look, commands: { spend } };
