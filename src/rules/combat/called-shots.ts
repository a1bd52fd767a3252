import type { Blow } from "../core/blow";
import { type Called, type HitLocation, LOCATIONS, type LocationRule, WOUNDING } from "../core/locations";
import { Refusal } from "../core/refusal";
import type { Ruleset } from "../core/rulesets";
import { type Term, nonZero, term } from "../core/terms";
import { NO_TRAITS, type Traits } from "../core/traits";
import type { Weapon } from "./weapons";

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

export function locationsOf(ruleset: Ruleset): HitLocation[] {
  return LOCATIONS.filter((location) => ruleset.locations[location]);
}

/** Whether an attack can be aimed at one part of a body at all. */
export function canBeCalled({ area, damage }: Weapon): boolean {
  return !area && damage.blow.kind === "physical";
}

/** Why a weapon cannot be aimed there, or null if it can. */
export function whyNotAt(location: Called, weapon: Weapon, ruleset: Ruleset): Refusal | null {
  if (!location) return null;
  const [known, rule] = [locationsOf(ruleset), ruleAt(location, ruleset)];
  if (known.length === 0) return new Refusal("noCalledShots");
  if (!rule) return new Refusal("noSuchLocation", { location, known: known.join(", ") });
  if (!canBeCalled(weapon)) return new Refusal("cannotBeCalled", { name: weapon.name });
  const { multipliers } = rule;
  if (multipliers[WOUNDING[weapon.damage.blow.damageType]]) return null;
  return new Refusal(multipliers.blunt ? "needsBlunt" : multipliers.bullet ? "needsPiercing" : "needsBlade");
}

export function locationTerms(location: Called, ruleset: Ruleset): Term[] {
  return nonZero([term("calledShot", ruleAt(location, ruleset)?.toHit ?? 0)]);
}
