import type { Person } from "../../documents/actor";
import { ruleset } from "../../platform/settings";
import { type Prospect, meanHarm } from "../../rules/combat/odds";
import { type Weapon, boosted, damageOf, weaponBlow } from "../../rules/combat/weapons";
import type { Cost } from "../../rules/core/costs";
import { sumChances } from "../../rules/core/dice";
import { nonZero, term } from "../../rules/core/terms";
import { type OddsView, oddsOf } from "../rolls";
import { type Order, planOrder, taskOf } from "./attack";

/** An order's odds and every way that its dice can fall. Its targets must have been measured. */
export function prospectOf(
  actor: Person,
  weapon: Weapon,
  order: Order,
): { prospect: Prospect; view: OddsView; costs: Cost[] } {
  const { record, costs } = planOrder(actor, weapon, order);
  const { totals, view } = oddsOf(actor, taskOf(weapon, order), order, [
    ...(record.targets[0] ?? record).terms,
    ...nonZero([term("aim", record.aim)]),
  ]);
  const { dice } = weapon.damage;
  const falls = dice && ruleset().rollsDice ? sumChances(dice) : [{ value: null, chance: 1 }];
  const blows = falls.map(({ value, chance }) => ({
    blow: boosted(weaponBlow(damageOf(weapon), actor.system.scores, value), record.boosts),
    chance,
  }));
  return { prospect: { record, totals, blows }, view, costs };
}

/** Null unless this user observes every target: what would get through gives armour and weak spots away. */
export function knownHarm(prospect: Prospect, { shares }: Order, among: number = 1): number | null {
  if (shares.length === 0 || !shares.every(({ target }) => target.isObserved)) return null;
  return meanHarm(prospect, new Map(shares.map(({ target }) => [target.uuid, target.system.asTarget])), among);
}
