import type { NoteKind } from "../models/messages";
import { t } from "../platform/text";
import { SPENDS } from "../rules/core/roll";
import { nameOn } from "./names";
import type { Renderer, Look } from "./renderer";
import { isRightful } from "./replies";

export interface NoteView {
  text: string;
}

export function noteLook(text: string): Look<NoteView> {
  return { template: "cards/note", view: { text }, isHistory: true };
}

/** The card that one of these answers shows what it did. */
const SHOWN_BY_PARENT: NoteKind[] = ["consent", "dropOut", "override", "overrule", "release", "price", "decline"];

/** A spend or a ruling, in a sentence. */
export const noteRenderer: Renderer<"note"> = {
  type: "note",
  look: (card) => {
    if (!isRightful(card)) return noteLook(t("Note.void"));
    const { kind, amount, names, actor, mentions } = card.system;
    const others = mentions.filter(({ actorUuid }) => actorUuid !== actor);
    const listed = [...names, ...others.map(({ actorUuid, name }) => nameOn(card, actorUuid, name))];
    const facts = { name: card.alias, amount: amount ?? 0, names: listed.join(", ") };

    const text = t(kind === "override" && amount === null ? "Note.overrideLifted" : `Note.${kind}`, facts);
    const isNews = SPENDS.some((each) => each === kind);
    // A player's Undo is news to the GM, wherever its card is.
    const isShown = isNews || SHOWN_BY_PARENT.includes(kind) || (kind === "undo" && card.author?.isGM === true);
    return { ...noteLook(text), line: isShown && { text, isNews } };
  },
};
