// What actors and cards store of changes to several documents. See src/documents/steps.ts and change.ts.
import type { Marks } from "../rules/state/steps";
import { type Schema, flag, group, keyed, list, text } from "./fields";

export const stepsSchema = () =>
  ({
    steps: keyed<Marks>(),
    /** The writes to its items and tokens that the last change has yet to make, as JSON. */
    pending: text(),
  }) satisfies Schema;

export const cardStepsSchema = () =>
  ({
    /** What posting it costs each actor, as JSON. */
    bills: list(group({ actor: text(), change: text() })),
    /** A copy of its steps' marks, by index, which outlives their actors. */
    marks: keyed<Marks>(),
    undone: flag(),
  }) satisfies Schema;
