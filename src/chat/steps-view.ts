// The state and the buttons of any card that has steps, as templates/cards/progress.hbs draws them.
import { exclusively } from "../documents/exclusively";
import { type Work, mayContinue, mayUndo, requireUndoable, workOn } from "../documents/plans";
import { actorsOn, advance, declineStep, undoSteps } from "../documents/steps";
import type { Card } from "../models/cards";
import { explain, t } from "../platform/text";
import type { Commands } from "../ui/commands";
import { requireVisible } from "./post";

export interface ProgressView {
  state: string;
  /** Why a step cannot be taken, or why Undo cannot take all of them back. */
  reason: string;
  /** The label of the button that takes the next step. */
  verb: string | false;
  canDecline: boolean;
  canUndo: boolean;
}

export function refusalOf(check: () => unknown): string {
  try {
    check();
    return "";
  } catch (error) {
    return explain(error);
  }
}

/** `waiting` says whom the card waits for, and what their button is called. `requires` can refuse Undo. */
export function progressView(
  work: Work,
  waiting?: { state: string; verb: string },
  requires?: () => void,
): ProgressView {
  const { state, steps, due } = work;
  const [isOwn, undoes] = [mayContinue(work), mayUndo(work)];
  const [at = -1] = due;
  const next = isOwn && state !== "undoing" ? steps[at] : undefined;
  const blocked = refusalOf(() => next?.subject && next.take(next.subject, steps[at - 1]?.facts ?? {}));
  const whyNot = undoes ? refusalOf(() => requires?.()) || refusalOf(() => requireUndoable(work)) : "";
  const isAsked = state === "waiting";
  return {
    state: work.isForged
      ? t("Note.void")
      : isAsked
        ? (waiting?.state ?? "")
        : state === "done"
          ? ""
          : t(`Steps.${state}`),
    reason: blocked || (whyNot && t("Steps.noUndo", { reason: whyNot })),
    verb: isOwn && !blocked && (isAsked && waiting ? waiting.verb : t("Steps.finish")),
    canDecline: isOwn && isAsked,
    canUndo: undoes && !whyNot && !(isOwn && isAsked),
  };
}

function locking(command: (card: Card, work: Work) => Promise<void>): (card: Card) => Promise<void> {
  return (card) =>
    exclusively(actorsOn(workOn(card)), () => {
      requireVisible(card);
      return command(card, workOn(card));
    });
}

export const continueSteps = locking((card, work) => advance(card, actorsOn(work), true));

export const undoCardSteps = locking(undoSteps);

export const STEP_COMMANDS: Commands<Card> = {
  continue: continueSteps,
  declineStep: locking(declineStep),
  undo: undoCardSteps,
};
