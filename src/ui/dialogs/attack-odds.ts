import type { Person, Target } from "../../documents/actor";
import type { Arm } from "../../documents/arms";
import { type AttackChoices, attackTask, planAttack } from "../../documents/attacks";
import { armourDice } from "../../documents/targets";
import { ruleset, settings } from "../../platform/settings";
import { t } from "../../platform/text";
import { diceResult, sumChances } from "../../rules/core/dice";
import { nonZero, sum, term } from "../../rules/core/terms";
import { type Mark, meanHarm, meanRawDamage } from "../../rules/odds";
import { decimal } from "../wording";
import { oddsOf } from "./choices";

function markOf(target: Target, shots: number): Mark {
  const { defender } = target.system;
  const dice = ruleset().rollsDice && armourDice(target);
  const worn = dice
    ? sumChances(dice).map(({ value, chance }) => ({ value: diceResult(dice, value), chance }))
    : [{ value: defender.worn, chance: 1 }];
  return { defender, shots, worn };
}

export function attackOdds(actor: Person, arm: Arm, choices: AttackChoices): object {
  const { attack: planned } = planAttack(actor, arm, choices);
  const { totals, view } = oddsOf(actor, attackTask(arm, choices.range), choices, nonZero([term("aim", planned.aim)]));
  const falls = arm.dice && ruleset().rollsDice ? sumChances(arm.dice) : [{ value: null, chance: 1 }];
  const blows = falls.map(({ value, chance }) => ({ blow: arm.blow(actor.system.scores, value), chance }));
  const prospect = { attack: planned, totals, blows, area: arm.area };
  // What would get through gives a target's armour away.
  const known = choices.shares.length > 0 && choices.shares.every(({ target }) => target.isObserved);
  const harm = known
    ? meanHarm(
        prospect,
        choices.shares.map(({ target, shots }) => markOf(target, shots)),
        settings(),
      )
    : null;
  const held = arm.gun?.rounds;
  return {
    ...view,
    attack: true,
    several: planned.shots.length > 1,
    damage: planned.blow.kind !== "harmless" && {
      label: t(harm === null ? "Odds.meanRaw" : "Odds.meanHarm"),
      value: decimal(harm ?? meanRawDamage(prospect, settings())),
    },
    cost: held?.max
      ? t("Attack.spendsRounds", { cost: sum(planned.shots), held: held.value })
      : planned.blow.cost > 0 &&
        t("Attack.spendsEssence", { cost: planned.blow.cost, held: actor.system.essence.value }),
  };
}
