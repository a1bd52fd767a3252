// A change to several actors is a card with a list of steps. Each actor keeps a mark for every step of its own.

/** What a step found, for the next step, for Undo or for its card. */
export type Facts = Readonly<Record<string, string | number>>;

export interface Mark {
  state: "done" | "undone" | "declined";
  facts?: Facts;
}

/** By step id. They are never dropped, so no step can run twice. */
export type Marks = Readonly<Record<string, Mark | undefined>>;

/** Foundry reads a dot in a key as a path. */
export function markKey(id: string): string {
  return id.replaceAll(".", "-");
}

export interface StepState {
  mark: Mark["state"] | null;
  /** Its actor has been deleted, and `mark` is the card's own copy. */
  gone: boolean;
  /** The card's author does not own its actor, so it waits for someone who does. */
  asks: boolean;
}

export interface Progress {
  state: "waiting" | "running" | "done" | "undoing" | "undone" | "declined" | "gone";
  /** The steps that can be taken, or taken back, now. */
  due: number[];
}

function indexes(steps: readonly StepState[], test: (step: StepState) => boolean): number[] {
  return steps.flatMap((step, index) => (test(step) ? index : []));
}

function isInEffect({ mark, gone }: StepState): boolean {
  return mark === "done" && !gone;
}

/** Each step stands on the one before. Where one is undone, declined or impossible, those before it are taken back. */
function chainProgress(steps: readonly StepState[]): Progress {
  const at = steps.findIndex(({ mark }) => mark !== "done");
  const step = steps[at];
  if (!step) return { state: "done", due: [] };
  const canEnd = steps.slice(at).every(({ gone }) => !gone);
  if (!step.mark && canEnd) return { state: step.asks ? "waiting" : "running", due: [at] };
  const due = indexes(steps.slice(0, at), isInEffect).slice(-1);
  if (due.length > 0) return { state: "undoing", due };
  if (steps.some(({ mark }) => mark === "declined")) return { state: "declined", due };
  return { state: step.mark ? "undone" : "gone", due };
}

/** Steps that are not `chained` stand each alone, and are taken back once their card says `undone`. */
export function progressOf(steps: readonly StepState[], chained: boolean, undone: boolean): Progress {
  if (chained) return chainProgress(steps);
  const due = indexes(steps, undone ? isInEffect : ({ mark, gone, asks }) => !mark && !gone && !asks);
  if (undone) return { state: due.length > 0 ? "undoing" : "undone", due };
  return { state: due.length > 0 ? "running" : "done", due };
}

/** The steps that Undo would take back, the last first. */
export function stepsToUndo(steps: readonly StepState[]): number[] {
  return indexes(steps, isInEffect).toReversed();
}
