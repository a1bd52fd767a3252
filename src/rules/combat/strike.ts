import type { Scores } from "../core/attributes";
import type { Blow, Strike } from "../core/blow";
import type { Called } from "../core/locations";
import { type Settings, rulesetOf } from "../core/rulesets";
import type { Traits } from "../core/traits";
import { INTERNAL_FLOOR, SHIELDS, type Shield, type Shields, isBodily, isPower, strikeShield } from "../divine/shields";
import { missesWeakSpot, multiplierAt } from "./called-shots";
import { defends } from "./defence";
import type { Vitals } from "./wounds";

/** Where damage can end up, in the order that it gets there. */
export const LAYERS = ["external", "avoided", "worn", "skintight", "natural", "internal", "spared", "through"] as const;
export type Layer = (typeof LAYERS)[number];
export type Layers = Record<Layer, number>;

export const OUTCOMES = ["miss", "defended", "shield", "hit"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What a strike meets, at one moment. */
export interface Protection extends Vitals {
  worn: number;
  natural: number;
  shields: Shields;
}

export interface Defender extends Protection {
  /** Damage types and wound tests are for the living, not for vehicles. */
  living: boolean;
  scores: Scores;
  /** A vehicle has none. */
  traits?: Traits;
  /** For crippling a limb. A vehicle has none. */
  lifeMax?: number;
  /** The total of a dodge or parry, if one was made. */
  defence: number | null;
  /** Lets a harmless effect through the shields. */
  consents: boolean;
}

export interface Landing {
  outcome: Outcome;
  /** A power struck a shield, and ended there. */
  stopped: boolean;
  /** It missed the weak spot, so what it dealt was spared. */
  shrugged: boolean;
  /** The layers sum to the strike's damage plus what its type or location added, which for a knockout is below 0. */
  layers: Layers;
  multiplied: number;
  shields: Shields;
}

export function byLayer<T>(make: (layer: Layer) => T): Record<Layer, T> {
  return {
    external: make("external"),
    avoided: make("avoided"),
    worn: make("worn"),
    skintight: make("skintight"),
    natural: make("natural"),
    internal: make("internal"),
    spared: make("spared"),
    through: make("through"),
  };
}

const UNMULTIPLIED = { armour: 1, damage: 1 };

/** Follows one strike inwards. The order of the stages at the foot of this function is the rule. */
export function land(
  blow: Blow,
  strike: Strike,
  defender: Defender,
  settings: Settings,
  location: Called = "",
): Landing {
  const layers = byLayer(() => 0);
  const shields = { ...defender.shields };
  const harmsLife = blow.kind !== "essence" && blow.kind !== "drain";
  const ruleset = rulesetOf(settings);
  const type = (harmsLife && ruleset.types[blow.damageType]) || UNMULTIPLIED;
  // A primal blast has no location, and only a shield lessens it.
  const landsAnywhere = blow.ignoresWeakSpot || blow.stun || blow.kind === "blast";
  const shrugs = harmsLife && !landsAnywhere && missesWeakSpot(location, defender.traits, ruleset);
  const multiplier = defender.living && harmsLife ? multiplierAt(location, blow, defender.traits, ruleset) : 1;
  let [left, multiplied, stopped] = [strike.damage, 0, false];

  const end = (outcome: Outcome): Landing => ({
    outcome,
    stopped,
    shrugged: shrugs && layers.spared > 0,
    layers,
    multiplied,
    shields,
  });
  const soak = (layer: Layer, most: number): void => {
    const soaked = Math.min(left, most);
    layers[layer] += soaked;
    left -= soaked;
  };
  const avoid = (outcome: Outcome): Landing => {
    soak("avoided", left);
    return end(outcome);
  };
  const meetArmour = (layer: "worn" | "natural", ignored: boolean): void => {
    if (harmsLife && !ignored) soak(layer, Math.floor(defender[layer] * type.armour));
  };
  const meetShield = (shield: Shield): void => {
    if (stopped || shields[shield] === 0) return;
    const { lost, absorbed } = strikeShield(shields[shield], blow, left, settings.shieldRoundsUp);
    shields[shield] -= lost;
    stopped = isPower(blow);
    soak(shield, absorbed);
  };
  const wound = (damage: number, most: number = Infinity): void => {
    const dealt = Math.floor(damage * multiplier);
    const taken = shrugs ? 0 : Math.min(dealt, most);
    left -= damage;
    multiplied += dealt - damage;
    layers.through += taken;
    layers.spared += dealt - taken;
  };
  const meetInternalShield = (): void => {
    const room = defender.life - defender.stun - INTERNAL_FLOOR;
    if (shields.internal === 0 || !isBodily(blow) || room <= 0) return meetShield("internal");
    wound(settings.internalOverflow ? Math.min(left, Math.ceil(room / multiplier)) : left, room);
    if (left > 0) meetShield("internal");
  };

  if (strike.levels === 0) return avoid("miss");
  if (blow.kind === "harmless") {
    // A hold needs only to reach the body.
    const barring: readonly Shield[] = blow.gives && !blow.magical ? ["external"] : SHIELDS;
    stopped = !defender.consents && barring.some((shield) => shields[shield] > 0);
    return avoid(stopped ? "shield" : defends(defender.defence, strike.total) ? "defended" : "hit");
  }
  meetShield("external");
  if (defender.shields.external > 0 && left === 0) return end("shield");
  if (defends(defender.defence, strike.total)) return avoid("defended");
  if (!defender.living && (blow.stun || blow.kind === "mental" || !harmsLife)) return avoid("hit");
  meetArmour("worn", blow.ignoresWorn);
  meetShield("skintight");
  meetArmour("natural", blow.ignoresNatural);
  meetInternalShield();
  wound(left);
  return end("hit");
}
