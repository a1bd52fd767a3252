import { rollsBlind } from "../../chat/audience";
import { type Attack, addressOf, keyOf } from "../../chat/parts";
import { announce } from "../../chat/post";
import { notesOn } from "../../chat/replies";
import { rollDice } from "../../dice/plain-roll";
import type { Person } from "../../documents/actor";
import { bill } from "../../documents/bills";
import { Problem } from "../../platform/text";
import { actorAt, requireGM } from "../../platform/world";
import { breakdownDays, breaksDown } from "../../rules/house/pacifism";
import { cameOf } from "../../rules/state/receipts";

/** Whether this attack has killed someone against its maker's vow, and the GM has yet to act on it. */
export function offersBreakdown(card: Attack): boolean {
  const attacker = actorAt(card.system.actor);
  if (!game.user.isGM || !attacker?.isPerson() || !breaksDown(attacker.system.vow)) return false;
  const killed = card.system.targets.some(({ actorUuid }) => {
    const victim = actorAt(actorUuid);
    return victim?.isPerson() === true && cameOf(victim.system.wounds.dead, keyOf(addressOf(card)));
  });
  return killed && notesOn(card, "breakdown").length === 0;
}

/** `killing` is the attack that offered it, and does so once. */
export async function breakDown(actor: Person, killing?: Attack): Promise<unknown> {
  requireGM();
  const requireOffered = (): void => {
    if (killing && !offersBreakdown(killing)) throw new Problem("noBreakdown");
  };
  requireOffered();
  const roll = await rollDice({ count: 1, faces: 10 }, rollsBlind());
  return actor.exclusively(() => {
    requireOffered();
    const amount = breakdownDays(roll.total, actor.system._source.breakdown);
    return announce("breakdown", actor, {
      amount,
      rolls: [roll],
      replyTo: killing,
      bills: [bill(actor, { breakdown: amount })],
    });
  });
}
