import { isConcealed } from "../../chat/audience";
import type { Person } from "../../documents/actor";
import { ruleset } from "../../platform/settings";
import { t } from "../../platform/text";
import { hitChances, meanHarm, meanRawDamage } from "../../rules/combat/odds";
import { attackTask } from "../../rules/combat/plan-attack";
import { unmeasured } from "../../rules/combat/sighting";
import { type Weapon, weaponBlow } from "../../rules/combat/weapons";
import { costIn } from "../../rules/core/costs";
import { sumChances } from "../../rules/core/dice";
import { nonZero, term } from "../../rules/core/terms";
import { type Labelled, decimal, percent } from "../../ui/wording";
import { type OddsView, oddsOf } from "../tests";
import { type Order, planOrder, sighted } from "./attack";
import { type SightingView, sightingView } from "./sighting-view";
import { inSight } from "./survey";

interface AttackOddsView extends OddsView {
  attack: true;
  several: boolean;
  damage: Labelled | false;
  cost: string | false;
  targets: (SightingView & { name: string; chance: string | false })[];
}

export function attackOdds(actor: Person, weapon: Weapon, given: Order): AttackOddsView {
  const measured = sighted(actor, weapon, given);
  const order = { ...measured, shares: inSight(measured.shares).filter(({ shots }) => shots > 0) };
  const { record, costs } = planOrder(actor, weapon, order);
  const { totals, view } = oddsOf(actor, attackTask(weapon), order, [
    ...(record.targets[0] ?? record).terms,
    ...nonZero([term("aim", record.aim)]),
  ]);
  const { dice } = weapon.damage;
  const falls = dice && ruleset().rollsDice ? sumChances(dice) : [{ value: null, chance: 1 }];
  const blows = falls.map(({ value, chance }) => ({
    blow: weaponBlow(weapon.damage, actor.system.scores, value),
    chance,
  }));
  const prospect = { record, totals, blows };
  // What would get through gives a target's armour away.
  const known = order.shares.length > 0 && order.shares.every(({ target }) => target.isObserved);
  const harm = known
    ? meanHarm(prospect, new Map(order.shares.map(({ target }) => [target.uuid, target.system.asTarget])))
    : null;
  const [rounds, essence] = [costIn(costs, "rounds"), costIn(costs, "essence")];
  const chances = record.targets.length > 1 ? hitChances(prospect) : [];
  const targets = order.shares.map(({ target, token }, index) => ({
    ...sightingView(record.targets[index]?.sighting ?? unmeasured(), record, isConcealed(target, token)),
    name: target.tableName,
    chance: chances.length > 0 && percent(chances[index] ?? 0),
  }));
  return {
    ...view,
    targets: targets.filter(({ labels, warning, chance }) => labels.length > 0 || warning || chance),
    attack: true,
    several: record.shots.length > 1,
    damage: record.blow.kind !== "harmless" && {
      label: t(harm === null ? "Odds.meanRaw" : "Odds.meanHarm"),
      value: decimal(harm ?? meanRawDamage(prospect)),
    },
    cost:
      rounds > 0
        ? t("Attack.spendsRounds", { cost: rounds, held: weapon.gun?.rounds.value ?? 0 })
        : essence > 0 && t("Attack.spendsEssence", { cost: essence, held: actor.system.essence.value }),
  };
}
