// After every write, what is owed is stored and the token's icons are put right.
import { isRolling } from "../platform/dice-shown";
import { causeOf, notify, t } from "../platform/text";
import { actorAt } from "../platform/world";
import type { Person } from "./actor";
import { pendingOf } from "./change";
import { followingStatuses } from "./effects";
import { ledgerOf } from "./ledger";
import { showState, showsItsState } from "./statuses";
import { type ChangesTo, changesAnything, write } from "./write";

function settledFields(actor: Person): ChangesTo<Person> {
  const ledger = ledgerOf(actor);
  return actor.system.store({ ...ledger, effects: followingStatuses(actor, ledger.effects) });
}

export function isSettled(actor: Actor.Implementation): boolean {
  if (pendingOf(actor).length > 0) return false;
  return !actor.isPerson() || (!changesAnything(actor, settledFields(actor)) && showsItsState(actor));
}

/** A token must not fall while the die of its wound test is still rolling. */
export function rollingTestOf(actor: Actor.Implementation): { id: string } | undefined {
  const receipts = actor.isPerson() ? actor.system.receipts : [];
  return receipts.flatMap((receipt) => (receipt.type === "woundTest" ? { id: receipt.roll } : [])).find(isRolling);
}

/** For a caller that has locked the actor. It never throws: whatever was done stands, and the next write tries again. */
export async function settleNow(actor: Actor.Implementation): Promise<void> {
  if (!actor.isPerson() || !actorAt(actor.uuid)) return;
  try {
    await write(actor, settledFields(actor));
    if (!rollingTestOf(actor)) await showState(actor);
  } catch (error) {
    if (actorAt(actor.uuid) && !isSettled(actor))
      notify("warn", t("Problem.notShown", { name: actor.tableName, cause: causeOf(error) }));
  }
}
