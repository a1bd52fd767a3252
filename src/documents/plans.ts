// Reads a card's steps, and how far they have got. src/documents/steps.ts takes them.
import type { Card, CardData, CardType } from "../models/cards";
import { Problem } from "../platform/text";
import { actorAt } from "../platform/world";
import { type Facts, type Marks, type Progress, type StepState, progressOf, stepsToUndo } from "../rules/state/steps";
import { payingStep } from "./bills";
import type { Change } from "./change";
import { authorOwnsActor, ownedWhenPosting } from "./owners";

/** One change to one actor. Each function refuses if it cannot be done, and writes nothing itself. */
export interface Step {
  /** A UUID. */
  actor: string;
  /** `earlier` is what the step before it in a chain found. */
  take: (actor: Actor.Implementation, earlier: Facts) => Change;
  /** Left out where it cannot be undone. */
  takeBack?: (actor: Actor.Implementation, own: Facts) => Change;
}

export interface Plan {
  steps: Step[];
  /** Each step waits for the one before, as the halves of a gift do. */
  chained: boolean;
  /** Steps that are not chained are a GM's, unless anyone may post them for their own actors. */
  byOwner?: boolean;
}

/** All that a plan may read of its card, since it is also tried before the card is posted. */
export interface Draft<Type extends CardType = CardType> {
  id: string;
  system: CardData<Type> & { actor: string };
}

type Planner<Type extends CardType> = (card: Draft<Type>) => Plan | null;

const planners: { [Type in CardType]?: Planner<Type> } = {};

export function registerPlan<Type extends CardType>(type: Type, planner: Planner<Type>): void {
  Object.assign(planners, { [type]: planner });
}

/** Null for a card that has only bills, or no steps at all. */
export function planFor<Type extends CardType>(type: Type, card: Draft<Type>): Plan | null {
  return planners[type]?.(card) ?? null;
}

function stepId(cardId: string, index: number): string {
  return `${cardId}-${index}`;
}

export function marksOf(actor: Actor.Implementation | null): Marks {
  return actor && (actor.isTarget() || actor.isPlace()) ? actor.system.steps : {};
}

export interface LiveStep extends Step, StepState {
  id: string;
  /** Null once it has been deleted. */
  subject: Actor.Implementation | null;
  facts: Facts;
}

export interface Work extends Progress {
  steps: LiveStep[];
  chained: boolean;
  /** Its steps only pay its bills. */
  isPayment: boolean;
  /** Its author had no right to post it, so it has no steps. */
  isForged: boolean;
  /** This user may write to its card. */
  isOwn: boolean;
}

/** Foundry vouches for a card's author, so a step runs unasked only where that author could have made it alone. */
export function workOn(card: Card): Work {
  const { id: cardId, author, timestamp, system } = card;
  const plan = planFor(card.type, { id: cardId, system: system._source });
  const { steps: listed, chained } = plan ?? { steps: system.bills.map(payingStep), chained: false };
  const isOwn = listed.some(({ actor }) => actor === system.actor) && authorOwnsActor(card);
  const isForged = plan !== null && author?.isGM === false && !(chained ? isOwn : plan.byOwner);
  const steps = (isForged ? [] : listed).map((step, index): LiveStep => {
    const [id, subject] = [stepId(cardId, index), actorAt(step.actor)];
    const asks = !author || !subject || !ownedWhenPosting(subject, author, timestamp);
    // An actor that is restored from a file loses its marks. The author's copy cannot speak for a stranger's actor.
    const mark = marksOf(subject)[id] ?? (subject && asks ? undefined : system.marks[index]);
    return { ...step, id, subject, asks, gone: !subject, mark: mark?.state ?? null, facts: mark?.facts ?? {} };
  });
  return {
    ...progressOf(steps, chained, system.undone),
    steps,
    chained,
    isPayment: plan === null,
    isForged,
    isOwn: card.isOwner,
  };
}

export function isOver({ due }: Work): boolean {
  return due.length === 0;
}

/** Refuses, with the reason, unless every step that was taken can be taken back. */
export function requireUndoable({ steps, chained }: Work): void {
  if (chained && steps.some(({ gone, mark }) => gone && mark === "done")) throw new Problem("actorGone");
  for (const { subject, takeBack, facts } of stepsToUndo(steps).flatMap((index) => steps[index] ?? [])) {
    if (!takeBack) throw new Problem("noUndo");
    if (subject) takeBack(subject, facts);
  }
}

/** A chain is undone from its end, by whoever has the goods now. Other steps are undone by their card's author or a GM. */
export function mayUndo({ state, steps, chained, isPayment, isForged, isOwn }: Work): boolean {
  const [last] = stepsToUndo(steps).map((index) => steps[index]);
  if (isPayment || isForged || state === "undoing") return false;
  if (chained) return last?.takeBack !== undefined && last.subject?.isOwner === true;
  // Time that passed and changed nobody can still be taken back.
  return isOwn && state !== "undone" && (steps.length === 0 || last?.takeBack !== undefined);
}

/** Whether this user owns the actor of a step that is due. */
export function mayContinue({ steps, due }: Work): boolean {
  return due.some((index) => steps[index]?.subject?.isOwner);
}

/** Refuses a card before it is posted. It stops at a stranger's step, whose refusal could give a secret away. */
export function tryPlan<Type extends CardType>(type: Type, card: Draft<Type>): void {
  let earlier: Facts = {};
  for (const { actor, take } of planFor(type, card)?.steps ?? []) {
    const subject = actorAt(actor);
    if (!subject?.isOwner) return;
    earlier = take(subject, earlier).facts ?? {};
  }
}
