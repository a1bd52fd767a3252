// Taking Unconscious or Dead off a token by hand.
import { announce } from "../../chat/post";
import type { Person } from "../../documents/actor";
import { holderOf } from "../../documents/changes";
import { ledgerBill, ledgerOf, writeLedger } from "../../documents/ledger";
import { isBeingRemoved } from "../../documents/statuses";
import { FALL_EFFECTS } from "../../models/person";
import { attempt, notify, t } from "../../platform/text";
import { FAILED_STATUS, WOUND_TESTS } from "../../rules/combat/wounds";
import { keysOf } from "../../rules/core/keys";
import { lift } from "../../rules/state/owed";

const NOTES = { consciousness: "woke", survival: "raised" } as const;

/** Only the GM can lift a death that a test gave: for anyone else the icon comes back. The GM is told of the rest. */
function liftByHand(actor: Person, { statuses }: ActiveEffect.Implementation): Promise<void> {
  const tests = WOUND_TESTS.filter((test) => statuses.has(FAILED_STATUS[test]));
  return actor.exclusively(async () => {
    const ledger = ledgerOf(actor);
    if (game.user.isGM) return writeLedger(actor, tests.reduce(lift, ledger));
    // A player who clears a mark that no test gave must not clear the tests that waited behind it.
    const failed = tests.filter((test) => ledger.wounds[FAILED_STATUS[test]] !== "");
    if (failed.includes("survival")) return notify("warn", t("Problem.gmLiftsDeath"));
    const bills = [ledgerBill(actor, failed.reduce(lift, ledger))];
    await announce(NOTES[tests[0] ?? "consciousness"], actor, { names: [game.user.name], exception: "report", bills });
  });
}

export function followLifting(): void {
  Hooks.on("deleteActiveEffect", (effect, _options, userId) => {
    const actor = holderOf(effect);
    const isFall = keysOf(FALL_EFFECTS).some((status) => effect.statuses.has(status));
    if (userId === game.user.id && isFall && actor?.isPerson() && !actor.pack && !isBeingRemoved(effect))
      void attempt(() => liftByHand(actor, effect));
  });
}
