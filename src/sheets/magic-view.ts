// What is shown of magic only to those who have some.
import type { Person } from "../documents/actor";
import { t } from "../platform/text";
import { flatTerms } from "../rules/core/modifiers";
import { total } from "../rules/core/terms";
import { usualEssence } from "../rules/magic/powers";
import { tirednessTerms, unrested } from "../rules/magic/spells";
import { figure } from "../ui/wording";
import type { StateView } from "./vitals-view";

export function usesEssence(actor: Person): boolean {
  const { isDeity, essence, bonuses } = actor.system;
  return (
    isDeity ||
    essence.value !== essence.max ||
    total(flatTerms(bonuses, "channeling")) > 0 ||
    actor.itemsOf("power").some(({ system }) => usualEssence(system.asPower) > 0)
  );
}

/** The penalty on any spell. One that is cast again has more, which its own row shows. */
export function castingStates({ system }: Person): StateView[] {
  const penalty = total(tirednessTerms(unrested(system.castings, game.time.worldTime), ""));
  return penalty === 0 ? [] : [{ text: `${t("Term.earlierSpells")} ${figure(penalty)}`, grave: false }];
}
