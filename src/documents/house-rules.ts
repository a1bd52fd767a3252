import { rollDice } from "../dice/plain-roll";
import { requireGM } from "../platform/world";
import { ATTRIBUTES, type Attribute } from "../rules/core/attributes";
import { standing } from "../rules/core/modifiers";
import { sum, total } from "../rules/core/terms";
import { type Ageing, ageing, checkAgeLoss } from "../rules/house/ageing";
import { breakdownDays } from "../rules/house/pacifism";
import type { Person } from "./actor";
import { chosenAudience } from "./audience";
import { payFor, post } from "./messages";

/** Null for the ageless, and where no age is given. */
export function ageingOf({ system }: Person): Ageing | null {
  if (system.ageless || system.age === null) return null;
  const taken = sum(ATTRIBUTES.map((attribute) => system.attributes[attribute].aged));
  return ageing(system.age, total(standing(system.bonuses, "ageing")), taken);
}

/** A step of -1 takes back a level that was put in the wrong place. */
export function assignAgeLoss(actor: Person, attribute: Attribute, step: 1 | -1): Promise<void> {
  return actor.inTurn(() => {
    if (step === 1) checkAgeLoss(ageingOf(actor)?.owed ?? 0, actor.system.scores[attribute]);
    const aged = Math.max(0, actor.system._source.attributes[attribute].aged + step);
    return actor.edit({ [`attributes.${attribute}.aged`]: aged });
  });
}

export function breakDown(actor: Person): Promise<unknown> {
  requireGM();
  return actor.inTurn(async () => {
    const audience = chosenAudience();
    const roll = await rollDice({ count: 1, faces: 10 }, audience.blind);
    const amount = breakdownDays(roll.total, actor.system._source.breakdown);
    return payFor([[actor, { breakdown: amount }]], () =>
      post("note", { kind: "breakdown", amount }, { speaker: actor, audience, rolls: [roll] }),
    );
  });
}
