import type { Attribute } from "../core/attributes";
import type { Blow, Strike } from "../core/blow";
import type { Called } from "../core/locations";
import { sappedBy } from "../core/pools";
import { type Settings, rulesetOf } from "../core/rulesets";
import { sum } from "../core/terms";
import { SHIELDS, type Shields, byShield } from "../divine/shields";
import type { EffectRule } from "../effects/effect";
import { knockbackDistance } from "../house/knockback";
import { ruleAt } from "./called-shots";
import { type Defender, type Landing, type Layers, type Outcome, type Protection, byLayer, land } from "./strike";
import type { Vitals } from "./wounds";

/** Everything that one attack sends at one target. */
export interface Incoming {
  blow: Blow;
  strikes: readonly Strike[];
  location?: Called;
  /** The attacker's, for knockback. Absent where nobody is pushing. */
  strength?: number;
  /** The GM's figure for what gets through. */
  override?: number | null;
  /** The share of its length that what it gives has. */
  share?: number;
  /** The first stage of what the blow gives. */
  effect?: Pick<EffectRule, "needsWound" | "lasts"> | undefined;
}

/** What a target loses. Healing is a loss below 0. */
export interface Losses {
  life: number;
  stun: number;
  essence: number;
  shields: Shields;
  drained: number;
  attribute: Attribute;
}

/** Strikes in a row that fared alike. */
export interface Run {
  count: number;
  outcome: Outcome;
  damage: number;
  through: number;
}

/** The arithmetic of a hit, as a card shows it and a receipt keeps it. */
export interface Steps {
  runs: Run[];
  layers: Layers;
  multiplied: number;
  stopped: boolean;
  /** It missed the weak spot. */
  shrugged: boolean;
  /** What the target takes: the `through` layer, unless the GM overrode it. */
  harm: number;
  /** The Life and Essence that go with drained levels. */
  sapped: { life: number; essence: number };
}

export interface Hit {
  steps: Steps;
  losses: Losses;

  knockback: number;
  /** The keys of the effects that it gives. */
  conditions: string[];
  /** The success levels that their length goes by, or 0 where it does not. */
  levels: number;
  /** A spell that misfired can halve their length. */
  halved: boolean;
  /** It calls for a consciousness test, whatever Life is left. */
  knocksOut: boolean;
  /** The key of the effect that it dispels. */
  ends: string;
  /** It destroys a vampire, with no survival test. */
  destroys: boolean;
}

export function noLosses(): Losses {
  return { life: 0, stun: 0, essence: 0, shields: byShield(() => 0), drained: 0, attribute: "strength" };
}

function lossesTo({ kind, stun, drains }: Blow, harm: number, living: boolean): Losses {
  if (kind === "essence") return { ...noLosses(), essence: living ? harm : 0 };
  if (kind === "drain") return { ...noLosses(), drained: living ? harm : 0, attribute: drains };
  if (stun) return { ...noLosses(), stun: living ? harm : 0 };
  return { ...noLosses(), life: harm, essence: kind === "blast" && living ? harm : 0 };
}

function after<T extends Vitals>(defender: T, { life, stun }: Losses): T {
  return { ...defender, life: defender.life - life, stun: defender.stun + stun };
}

function runsOf(landings: readonly (Landing & Strike)[]): Run[] {
  const runs: Run[] = [];
  for (const { outcome, damage, layers } of landings) {
    const last = runs.at(-1);
    if (last?.outcome === outcome && last.damage === damage && last.through === layers.through) last.count += 1;
    else runs.push({ count: 1, outcome, damage, through: layers.through });
  }
  return runs;
}

/** The one function behind the preview and Apply. Strikes land in order, each on what the last one left. */
export function resolveHit(
  { blow, strikes, strength, override, effect, share = 1, location = "" }: Incoming,
  defender: Defender,
  settings: Settings,
): Hit {
  let battered = defender;
  const landings = strikes.map((strike) => {
    const landing = land(blow, strike, battered, settings, location);
    battered = {
      ...after(battered, lossesTo(blow, landing.layers.through, defender.living)),
      shields: landing.shields,
    };
    return { ...strike, ...landing };
  });

  const layers = byLayer((layer) => sum(landings.map((landing) => landing.layers[layer])));
  const runs = runsOf(landings);
  // An override says how hard a hit lands, and a defence means that it does not.
  const harm = (outcomeOf({ runs }) === "defended" ? null : override) ?? layers.through;
  const losses = {
    ...lossesTo(blow, harm, defender.living),
    shields: byShield((shield) => defender.shields[shield] - battered.shields[shield]),
  };
  const reached = landings.filter(({ outcome, stopped }) => outcome === "hit" && !stopped);
  const bestLevels = Math.max(0, ...reached.map(({ levels }) => levels));
  const rule = ruleAt(location, rulesetOf(settings));
  const felt = defender.living && (reached.length > 0 || harm > 0);
  // A limb breaks under one strike, even on a creature that loses no Life by it.
  const heaviest =
    harm === layers.through
      ? Math.max(0, ...landings.map((each) => (each.shrugged ? each.layers.spared : each.layers.through)))
      : harm;
  const crippling = !blow.stun && 3 * heaviest > (defender.lifeMax ?? Infinity);
  const fells = losses.life > 0 && losses.life >= defender.life;
  const pushes = settings.knockback && defender.living && strength !== undefined;
  return {
    steps: {
      runs,
      layers,
      multiplied: sum(landings.map(({ multiplied }) => multiplied)),
      stopped: landings.some(({ stopped }) => stopped),
      shrugged: landings.some(({ shrugged }) => shrugged),
      harm,
      sapped: sappedBy(defender.scores, { [losses.attribute]: losses.drained }),
    },
    losses,

    conditions: felt
      ? [(!effect?.needsWound || losses.life > 0) && blow.gives, crippling && rule?.cripples].flatMap(
          (condition) => condition || [],
        )
      : [],
    levels: effect?.lasts.perLevel ? bestLevels : 0,
    halved: share < 1,
    ends: felt ? blow.dispels : "",
    knocksOut: felt && harm > 0 && rule?.knocksOut === true && !defender.traits?.painless,
    destroys: fells && rule?.destroysVampires === true && defender.traits?.vampire === true,
    knockback: pushes ? knockbackDistance(blow, bestLevels, strength, defender.scores.constitution) : 0,
  };
}

/** The best that any strike did. */
export function outcomeOf({ runs }: Pick<Steps, "runs">): Outcome {
  const some = (outcome: Outcome): boolean => runs.some((run) => run.outcome === outcome);
  return (["hit", "defended", "shield"] as const).find(some) ?? "miss";
}

/** The defender as a hit leaves them, for whatever comes next. */
export function afterHit<T extends Protection>(defender: T, losses: Losses): T {
  return {
    ...after(defender, losses),
    shields: byShield((shield) => defender.shields[shield] - losses.shields[shield]),
  };
}

export function costsAnything({ life, stun, essence, drained, shields }: Losses): boolean {
  return sum([life, stun, essence, drained, ...Object.values(shields)]) > 0;
}

/** The losses that give these back. */
export function reversed({ life, stun, essence, shields, drained, attribute }: Losses): Losses {
  return {
    life: -life,
    stun: -stun,
    essence: -essence,
    shields: byShield((shield) => -shields[shield]),
    drained: -drained,
    attribute,
  };
}

export function sameLosses(a: Losses, b: Losses): boolean {
  const pools = ["life", "stun", "essence", "drained"] as const;
  return (
    pools.every((pool) => a[pool] === b[pool]) && SHIELDS.every((shield) => a.shields[shield] === b.shields[shield])
  );
}
