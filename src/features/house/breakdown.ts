import { rollsBlind } from "../../chat/audience";
import { type Attack, addressOf, keyOf } from "../../chat/parts";
import { announce } from "../../chat/post";
import { notesOn } from "../../chat/replies";
import { rollDice } from "../../dice/plain-roll";
import type { Person } from "../../documents/actor";
import { givingNow } from "../../documents/effects";
import { ledgerBill, ledgerOf } from "../../documents/ledger";
import { stagesFor } from "../../documents/library";
import { Problem } from "../../platform/text";
import { actorAt, requireGM } from "../../platform/world";
import { inForce } from "../../rules/effects/effect";
import { begun } from "../../rules/effects/giving";
import { SECONDS } from "../../rules/effects/time";
import { breakdownDays, breaksDown } from "../../rules/house/pacifism";
import { changeBetween, changeEffects } from "../../rules/state/effects";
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
    const [id, amount] = [foundry.utils.randomID(), breakdownDays(roll.total, breakdownLeft(actor))];
    const given = begun(stagesFor("breakdown"), { ...givingNow(id, actor), length: { count: amount, unit: "days" } });
    const bills = [ledgerBill(actor, changeEffects(ledgerOf(actor), id, changeBetween([], given)))];
    return announce("breakdown", actor, { id, amount, rolls: [roll], replyTo: killing, bills });
  });
}

/** In days, and 0 for someone who is not in one. */
export function breakdownLeft({ system }: Person): number {
  const breakdown = inForce(system.effects).find(({ key }) => key === "breakdown");
  return breakdown ? Math.max(1, Math.ceil(((breakdown.until ?? 0) - game.time.worldTime) / SECONDS.days)) : 0;
}
