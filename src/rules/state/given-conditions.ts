// Which conditions come and go when an actor's receipts change.
import { CONDITIONS, type Condition } from "../combat/conditions";
import type { Receipt } from "./receipts";

/** `by` is the id of the receipt of a hit or a fear test. */
export interface Given {
  condition: Condition;
  by: string;
}

function givenIn(receipts: readonly Receipt[]): Given[] {
  return receipts.flatMap((receipt) =>
    "conditions" in receipt ? receipt.conditions.map((condition) => ({ condition, by: receipt.id })) : [],
  );
}

function lacking(from: readonly Given[], others: readonly Given[]): Given[] {
  return from.filter(({ condition, by }) => !others.some((other) => other.condition === condition && other.by === by));
}

/** What hits give now that they did not before. A condition that was taken off by hand is not given twice. */
export function newlyGiven(before: readonly Receipt[], after: readonly Receipt[]): Given[] {
  const given = lacking(givenIn(after), givenIn(before));
  return CONDITIONS.flatMap((condition) => given.find((each) => each.condition === condition) ?? []);
}

/** What was undone. `heir` is a later hit that would have given the same, and so keeps it on. */
export function takenBack(
  before: readonly Receipt[],
  after: readonly Receipt[],
): (Given & { heir: string | undefined })[] {
  // A receipt that a new one pushed out has only grown old.
  if (after.some(({ id }) => !before.some((earlier) => earlier.id === id))) return [];
  const gone = lacking(givenIn(before), givenIn(after));
  return gone.map(({ condition, by }) => {
    const later = givenIn(before.slice(before.findIndex(({ id }) => id === by) + 1));
    return { condition, by, heir: lacking(later, gone).find((each) => each.condition === condition)?.by };
  });
}
