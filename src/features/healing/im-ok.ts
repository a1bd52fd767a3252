import { postWithSteps } from "../../chat/post";
import type { Person } from "../../documents/actor";
import type { Change } from "../../documents/change";
import { isDead, ledgerChange, ledgerOf } from "../../documents/ledger";
import type { Draft, Plan, Step } from "../../documents/plans";
import type { CardData } from "../../models/cards";
import { settings } from "../../platform/settings";
import { requireIndividual } from "../../platform/world";
import { imOk } from "../../rules/core/drama";
import { heal } from "../../rules/state/healing";
import { asPerson } from "../../ui/lookup";
import { type CareCard, careData, undoing } from "./care";

function healed(actor: Person): { base: number; stun: number; drama: number } {
  const [{ drama }, { life, stun }] = [ledgerOf(actor), actor.system];
  const after = imOk({ drama, life: life.value, lifeMax: life.max, stun, dead: isDead(actor) }, settings());
  return { base: after.life - life.value, stun: stun - after.stun, drama: drama - after.drama };
}

/** Its Undo returns the Drama Point too. */
export function imOkPlan(card: Draft<"care">): Plan {
  const take = (actor: Person): Change => {
    const { base: life, stun, drama } = healed(actor);
    return ledgerChange(actor, heal(ledgerOf(actor), { id: card.id, life, stun, drama, wakes: false }));
  };
  const steps = card.system.patients.slice(0, 1).map((uuid): Step => ({
    actor: uuid,
    take: (actor) => take(asPerson(actor)),
    takeBack: (actor) => undoing(card, asPerson(actor)),
  }));
  return { steps, chained: true };
}

export function thinkImOk(actor: Person): Promise<CareCard> {
  actor.requireOwner();
  requireIndividual(actor);
  const draft = (): CardData<"care"> => {
    const { base, stun } = healed(actor);
    return careData("imOk", [actor], { base, stun });
  };
  return postWithSteps("care", [actor], draft, { speaker: actor });
}
