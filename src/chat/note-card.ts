import { t } from "../platform/text";
import { nameOn } from "./names";
import type { Renderer, Look } from "./renderer";
import { isRightful } from "./replies";

export interface NoteView {
  text: string;
}

export function noteLook(text: string): Look<NoteView> {
  return { template: "cards/note", view: { text }, isHistory: true };
}

/** A spend or a ruling, in a sentence. */
export const noteRenderer: Renderer<"note"> = {
  type: "note",
  look: (card) => {
    if (!isRightful(card)) return noteLook(t("Note.void"));
    const { kind, amount, names, actor, mentions } = card.system;
    const others = mentions.filter(({ actorUuid }) => actorUuid !== actor);
    const listed = [...names, ...others.map(({ actorUuid, name }) => nameOn(card, actorUuid, name))];
    const facts = { name: card.alias, amount: amount ?? 0, names: listed.join(", ") };

    return noteLook(t(kind === "override" && amount === null ? "Note.overrideLifted" : `Note.${kind}`, facts));
  },
};
