// Takes a card's steps, and takes them back. Every function here is for a caller that has locked the steps' actors.
import { type Card, isOurs } from "../models/cards";
import { Problem, explain } from "../platform/text";
import { type Mark, stepsToUndo } from "../rules/state/steps";
import { type Change, commit, merged } from "./change";
import { type LiveStep, type Plan, type Work, isOver, mayUndo, requireUndoable, workOn } from "./plans";

/** The ids of the cards that may have a step left, so that no command searches the whole log. */
export const openCards = new Set<string>();

/** The mark goes in the same write as the change. */
function record({ id, subject }: LiveStep, state: Mark["state"], made: Change): Promise<void> {
  if (!subject) throw new Problem("actorGone");
  const mark: Mark = { state, ...(made.facts && { facts: made.facts }) };
  return commit(subject, merged(made, { fields: { [`steps.${id}`]: mark }, pending: [] }));
}

const NO_CHANGE: Change = { fields: {}, pending: [] };

/** Each is worked out before any is written, so that a refusal changes nothing. */
async function runSteps({ steps, chained }: Work, indexes: readonly number[], backwards: boolean): Promise<void> {
  const writes = indexes.flatMap((index) => {
    const [step, earlier] = [steps[index], (chained && steps[index - 1]?.facts) || {}];
    if (!step?.subject) return [];
    const made = backwards ? step.takeBack?.(step.subject, step.facts) : step.take(step.subject, earlier);
    return {
      isToken: step.subject.isToken,
      send: () => record(step, backwards ? "undone" : "done", made ?? NO_CHANGE),
    };
  });
  // An unlinked token goes before its base actor, whose change it would inherit.
  for (const batch of [true, false].map((tokens) => writes.filter(({ isToken }) => isToken === tokens))) {
    // The locks are held until every write has ended, even if one fails.
    const failed = (await Promise.allSettled(batch.map(({ send }) => send()))).find(
      (each) => each.status === "rejected",
    );
    if (failed) throw failed.reason;
  }
}

/** Goes on for as long as the next step is this user's to take. A `confirmed` card goes past a step that asks. */
export async function advance(card: Card, locked: readonly string[], confirmed: boolean = false): Promise<void> {
  for (let work = workOn(card); work.state !== "waiting" || confirmed; work = workOn(card)) {
    const { steps, due, state } = work;
    const own = due.filter((index) => steps[index]?.subject?.isOwner && locked.includes(steps[index].actor));
    if (own.length === 0) break;
    await runSteps(work, own, state === "undoing");
  }
  await copyMarks(card);
}

/** For a card that has just been posted. If none of it could be done it goes again, so trying again does it once. */
export async function begin(card: Card): Promise<void> {
  try {
    await advance(card, actorsOn(workOn(card)));
  } catch (error) {
    if (workOn(card).steps.every(({ mark }) => !mark)) {
      openCards.delete(card.id);
      await card.delete().catch(() => undefined);
      if (game.messages.has(card.id)) openCards.add(card.id);
    }
    throw error;
  }
}

function needsCopy(card: Card, { steps, isPayment }: Work): boolean {
  return !isPayment && steps.some(({ mark }, index) => mark && mark !== card.system.marks[index]?.state);
}

/** So that the card reads the same once an actor is deleted. Only its author or a GM may write to it. */
export async function copyMarks(card: Card): Promise<void> {
  const work = workOn(card);
  if (!card.isOwner || !game.messages.has(card.id) || !needsCopy(card, work)) return;
  const marks = work.steps.flatMap(({ mark, facts }, index) =>
    mark ? [[index, { state: mark, facts }] as const] : [],
  );
  // The steps stand even if this fails. The card stays open, so it is tried again.
  await card.update({ system: { marks: Object.fromEntries(marks) } }).catch(() => undefined);
}

export function openWork(): [Card, Work][] {
  return [...openCards].flatMap((id) => {
    const card: ChatMessage.Implementation | undefined = game.messages.get(id);
    const work = isOurs(card) ? workOn(card) : null;
    if (isOurs(card) && work && (!isOver(work) || needsCopy(card, work))) return [[card, work]];
    openCards.delete(id);
    return [];
  });
}

/** A step that is refused now waits on its card, which says why. A bill must be paid before anything else is spent. */
export async function finishStepsOf(uuids: readonly string[]): Promise<void> {
  for (const [card, { steps, due, isPayment }] of openWork()) {
    if (!due.some((index) => uuids.includes(steps[index]?.actor ?? ""))) continue;
    await advance(card, uuids).catch((error: unknown) => {
      if (isPayment) throw error;
      explain(error);
    });
  }
}

export function actorsOn({ steps }: Pick<Plan, "steps">): string[] {
  return steps.map(({ actor }) => actor);
}

export async function undoSteps(card: Card): Promise<void> {
  const work = workOn(card);
  if (!mayUndo(work)) throw new Problem("movedOn");
  requireUndoable(work);
  if (work.chained) await runSteps(work, stepsToUndo(work.steps).slice(0, 1), true);
  else await card.update({ system: { undone: true } });
  await advance(card, actorsOn(work));
}

export async function declineStep(card: Card): Promise<void> {
  const work = workOn(card);
  const step = work.steps[work.due[0] ?? -1];
  if (work.state !== "waiting" || !step?.subject?.isOwner) throw new Problem("movedOn");
  await record(step, "declined", NO_CHANGE);
  await advance(card, actorsOn(work));
}
