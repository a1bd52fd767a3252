import type { Blow } from "../core/blow";
import { type Called, type LocationRule, WOUNDING } from "../core/locations";
import type { Ruleset } from "../core/rulesets";
import { NO_TRAITS, type Traits } from "../core/traits";

export function ruleAt(location: Called, ruleset: Ruleset): LocationRule | undefined {
  return location ? ruleset.locations[location] : undefined;
}

function counted(traits: Traits | undefined, ruleset: Ruleset): Traits {
  return (ruleset.creatureTraits && traits) || NO_TRAITS;
}

/** What multiplies the damage that gets past a living target's protection. */
export function multiplierAt(
  location: Called,
  { damageType }: Blow,
  traits: Traits | undefined,
  ruleset: Ruleset,
): number {
  const [rule, wounding] = [ruleAt(location, ruleset), WOUNDING[damageType]];
  const { vampire, plainBullets } = counted(traits, ruleset);
  const called = (vampire ? rule?.againstVampires?.[wounding] : undefined) ?? rule?.multipliers[wounding];
  if (typeof called === "number") return called;
  return plainBullets && wounding === "bullet" ? 1 : (ruleset.types[damageType]?.damage ?? 1);
}

export function missesWeakSpot(location: Called, traits: Traits | undefined, ruleset: Ruleset): boolean {
  const { weakSpot } = counted(traits, ruleset);
  return weakSpot !== "" && !ruleAt(location, ruleset)?.finds.includes(weakSpot);
}
