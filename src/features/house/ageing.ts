import type { Person } from "../../documents/actor";
import { write } from "../../documents/write";
import { ATTRIBUTES, type Attribute } from "../../rules/core/attributes";
import { standing } from "../../rules/core/modifiers";
import { sum, total } from "../../rules/core/terms";
import { type Ageing, ageing, checkAgeLoss } from "../../rules/house/ageing";

/** Null for the ageless, and where no age is given. */
export function ageingOf({ system }: Person): Ageing | null {
  if (system.ageless || system.age === null) return null;
  const taken = sum(ATTRIBUTES.map((attribute) => system.attributes[attribute].aged));
  return ageing(system.age, total(standing(system.bonuses, "ageing")), taken);
}

/** A step of -1 takes back a level that was put in the wrong place. */
export function assignAgeLoss(actor: Person, attribute: Attribute, step: 1 | -1): Promise<void> {
  return actor.exclusively(() => {
    if (step === 1) checkAgeLoss(ageingOf(actor)?.owed ?? 0, actor.system.scores[attribute]);
    const aged = Math.max(0, actor.system._source.attributes[attribute].aged + step);
    return write(actor, { attributes: { [attribute]: { aged } } });
  });
}
