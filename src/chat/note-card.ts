import { t } from "../platform/text";
import type { Face, Look } from "./face";
import { isRightful } from "./replies";

export interface NoteView {
  text: string;
}

export function noteLook(text: string): Look<NoteView> {
  return { template: "cards/note", view: { text } };
}

/** A spend or a ruling, in a sentence. */
export const noteFace: Face<"note"> = {
  type: "note",
  look: (card) => {
    if (!isRightful(card)) return noteLook(t("Note.void"));
    const { kind, amount, names } = card.system;
    const facts = { name: card.speaker.alias ?? "", amount: amount ?? 0, names: names.join(", ") };

    return noteLook(t(kind === "override" && amount === null ? "Note.overrideLifted" : `Note.${kind}`, facts));
  },
};
