// The body picture of the attack dialog: what a shot at each location would come to.
import type { Person } from "../../documents/actor";
import { ruleset } from "../../platform/settings";
import { explain, t } from "../../platform/text";
import { canBeCalled, locationsOf, multiplierAt, ruleAt, whyNotAt } from "../../rules/combat/called-shots";
import { type Prospect, meanRawDamage } from "../../rules/combat/odds";
import type { Weapon } from "../../rules/combat/weapons";
import type { BodyPart, Called } from "../../rules/core/locations";
import { decimal, signed } from "../../ui/wording";
import { type Order, isAtVehicle } from "./attack";
import { knownHarm, prospectOf } from "./prospect";

interface SpotView {
  /** A location, or "body". */
  key: string;
  value: Called;
  label: string;
  toHit: string;
  chosen: boolean;
  /** Why this weapon cannot be aimed there. */
  refused: string | false;
  chance?: string;
  damage?: string;
}

export interface BodyView {
  /** The part of the picture to pick out. */
  part: BodyPart;
  spots: SpotView[];
  /** Says what the mean damage is against. */
  caption: string;
}

/** Null where there is nothing to call. */
export function bodyView(actor: Person, weapon: Weapon, order: Order): BodyView | null {
  const [rules, chosen] = [ruleset(), order.location ?? ""];
  if (locationsOf(rules).length === 0 || !canBeCalled(weapon) || isAtVehicle(order)) return null;
  const locations: Called[] = ["", ...locationsOf(rules)];
  const open = locations
    .filter((location) => !whyNotAt(location, weapon, rules))
    .map((location) => {
      const { prospect, view } = prospectOf(actor, weapon, { ...order, location });
      return { location, prospect, chance: view.success, harm: knownHarm(prospect, order, locations.length) };
    });
  // The figures are there to be compared, so they are all of one kind.
  const known = open.every(({ harm }) => harm !== null);
  const spots = locations.map((location): SpotView => {
    const [odds, refusal, rule] = [
      open.find((each) => each.location === location),
      whyNotAt(location, weapon, rules),
      ruleAt(location, rules),
    ];
    const bare = (prospect: Prospect): number =>
      meanRawDamage(prospect) * multiplierAt(location, weapon.damage.blow, undefined, rules);
    return {
      key: location || "body",
      value: location,
      label: t(`Location.${location || "body"}`),
      toHit: rule ? signed(rule.toHit) : "",
      chosen: location === chosen,
      refused: refusal !== null && explain(refusal),
      ...(odds && { chance: odds.chance, damage: decimal((known ? odds.harm : null) ?? bare(odds.prospect)) }),
    };
  });
  return { part: ruleAt(chosen, rules)?.part ?? "body", spots, caption: t(known ? "Called.known" : "Called.bare") };
}
