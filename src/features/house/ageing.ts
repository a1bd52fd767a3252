import type { Person } from "../../documents/actor";
import { write } from "../../documents/write";
import { ATTRIBUTES, type Attribute } from "../../rules/core/attributes";
import { flatTerms } from "../../rules/core/modifiers";
import { sum, total } from "../../rules/core/terms";
import { type Ageing, ageing, checkAgeLoss, checkAgeRefund, excessLosses } from "../../rules/house/ageing";

/** The age is null for the ageless, and where none is given. */
function yearsOf({ system }: Person): [age: number | null, resistance: number, taken: number] {
  const taken = sum(ATTRIBUTES.map((attribute) => system.attributes[attribute].aged));
  return [system.ageless ? null : system.age, total(flatTerms(system.bonuses, "ageing")), taken];
}

export function ageingOf(actor: Person): Ageing | null {
  const [age, resistance, taken] = yearsOf(actor);
  return age === null ? null : ageing(age, resistance, taken);
}

export function excessLossesOf(actor: Person): number {
  return excessLosses(...yearsOf(actor));
}

/** A step of -1 takes back a level that was put in the wrong place. */
export function assignAgeLoss(actor: Person, attribute: Attribute, step: 1 | -1): Promise<void> {
  return actor.exclusively(() => {
    if (step === 1) checkAgeLoss(ageingOf(actor)?.owed ?? 0, actor.system.scores[attribute]);
    else checkAgeRefund(...yearsOf(actor));
    const aged = Math.max(0, actor.system._source.attributes[attribute].aged + step);
    return write(actor, { attributes: { [attribute]: { aged } } });
  });
}
