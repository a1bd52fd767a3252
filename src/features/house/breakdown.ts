import { chosenAudience } from "../../chat/audience";
import { type Card, post } from "../../chat/post";
import { notesOn } from "../../chat/replies";
import { rollDice } from "../../dice/plain-roll";
import type { Person } from "../../documents/actor";
import { bill, payFor } from "../../documents/write";
import { Problem } from "../../platform/text";
import { actorAt, requireGM } from "../../platform/world";
import { breakdownDays, breaksDown } from "../../rules/house/pacifism";
import { cameOf } from "../../rules/state/receipts";

/** Whether this attack has killed someone against its maker's vow, and the GM has yet to act on it. */
export function offersBreakdown(card: Card<"attack">): boolean {
  const attacker = actorAt(card.system.actor);
  if (!game.user.isGM || !attacker?.isPerson() || !breaksDown(attacker.system.vow)) return false;
  const killed = card.system.targets.some(({ actorUuid }) => {
    const victim = actorAt(actorUuid);
    return victim?.isPerson() === true && cameOf(victim.system.wounds.dead, card.id);
  });
  return killed && notesOn(card, "breakdown").length === 0;
}

/** `killing` is the attack that offered it, and does so once. */
export function breakDown(actor: Person, killing?: Card<"attack">): Promise<unknown> {
  requireGM();
  return actor.exclusively(async () => {
    if (killing && !offersBreakdown(killing)) throw new Problem("noBreakdown");
    const audience = chosenAudience();
    const roll = await rollDice({ count: 1, faces: 10 }, audience.blind);
    const amount = breakdownDays(roll.total, actor.system._source.breakdown);
    return payFor([bill(actor, { breakdown: amount })], () =>
      post(
        "note",
        { kind: "breakdown", amount, names: [], overrule: null },
        { speaker: actor, audience, rolls: [roll], replyTo: killing },
      ),
    );
  });
}
