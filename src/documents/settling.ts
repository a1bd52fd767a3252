// After every write, what is owed is stored and the token's icons are put right.
import { FALL_EFFECTS } from "../models/person";
import { attempt, causeOf, notify, t } from "../platform/text";
import { actorAt, copiesOf } from "../platform/world";
import { FAILED_STATUS, WOUND_TESTS } from "../rules/combat/wounds";
import { keysOf } from "../rules/core/keys";
import { lift } from "../rules/state/owed";
import type { Person } from "./actor";
import { EMBEDDED_HOOKS, holderOf } from "./changes";
import { withLease } from "./lease";
import { ledgerOf, writeLedger } from "./ledger";
import { queued } from "./queue";
import { isBeingRemoved, showState, showsItsState } from "./statuses";
import { changesAnything } from "./write";

function isSettled(actor: Person): boolean {
  return !changesAnything(actor, actor.system.store(ledgerOf(actor))) && showsItsState(actor);
}

/** It never throws: whatever was done stands, and the next write tries again. */
async function settleNow(actor: Actor.Implementation): Promise<void> {
  if (!actor.isPerson() || !actorAt(actor.uuid)) return;
  try {
    await writeLedger(actor, ledgerOf(actor));
    await showState(actor);
  } catch (error) {
    // With no GM, two clients may change the same icon, and the second has nothing left to do.
    if (actorAt(actor.uuid) && !isSettled(actor))
      notify("warn", t("Problem.notShown", { name: actor.tableName, cause: causeOf(error) }));
  }
}

/** For a caller that holds the actor. */
export async function thenSettle<T>(actor: Actor.Implementation, command: () => Promise<T>): Promise<T> {
  try {
    return await command();
  } finally {
    await settleNow(actor);
  }
}

/** For a write that was no command of ours: a macro's, a form's, an item's or an effect's. */
export async function settleSoon(actor: Actor.Implementation): Promise<void> {
  if (!actor.isPerson() || actor.pack || !actor.isOwner) return;
  const { uuid } = actor;
  await queued(uuid, async () => {
    if (actorAt(uuid) && !isSettled(actor)) await withLease(uuid, () => settleNow(actor));
  });
}

/** Taking Unconscious or Dead off by hand lifts it. Only the GM can lift a death: for anyone else the icon comes back. */
function liftByHand(actor: Person, { statuses }: ActiveEffect.Implementation): Promise<void> {
  const tests = WOUND_TESTS.filter((test) => statuses.has(FAILED_STATUS[test]));
  return actor.exclusively(async () => {
    const ledger = ledgerOf(actor);
    // A player who clears a mark that no test gave must not clear the tests that waited behind it.
    const lifted = tests.filter((test) => game.user.isGM || ledger.wounds[FAILED_STATUS[test]] !== "");
    if (lifted.includes("survival") && !game.user.isGM) notify("warn", t("Problem.gmLiftsDeath"));
    else await writeLedger(actor, lifted.reduce(lift, ledger));
  });
}

async function followWrite(actor: Actor.Implementation | null, userId: unknown): Promise<void> {
  if (!actor || userId !== game.user.id) return;
  await settleSoon(actor);
  // Its unlinked tokens change with it.
  await Promise.all(copiesOf(actor).map(settleSoon));
}

/** Every client hears of a write; only the one that made it follows up. */
export function followWrites(): void {
  Hooks.on("deleteActiveEffect", (effect, _options, userId) => {
    const actor = holderOf(effect);
    const isFall = keysOf(FALL_EFFECTS).some((status) => effect.statuses.has(status));
    if (userId === game.user.id && isFall && actor?.isPerson() && !actor.pack && !isBeingRemoved(effect))
      void attempt(() => liftByHand(actor, effect));
  });
  for (const hook of ["createActor", "updateActor"] as const)
    Hooks.on(hook, (actor: Actor.Implementation, ...rest: unknown[]) => void followWrite(actor, rest.at(-1)));
  for (const hook of EMBEDDED_HOOKS)
    Hooks.on(
      hook,
      (changed: Item.Implementation | ActiveEffect.Implementation, ...rest: unknown[]) =>
        void followWrite(holderOf(changed), rest.at(-1)),
    );
}
