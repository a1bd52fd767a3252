// The first half of an attack: what is fired at whom, and what it costs. `resolveAttack` is the second.
import { type Scores, byAttribute } from "../core/attributes";
import { type Blow, harmsBody, isUnaimed } from "../core/blow";
import { type Cost, type Purse, costIn, rollCosts } from "../core/costs";
import type { Called } from "../core/locations";
import { Refusal, pay, wholeNumber } from "../core/refusal";
import { type Choices, NO_CHOICES, type Task } from "../core/roll";
import { type Settings, rulesetOf } from "../core/rulesets";
import { type Term, sum, term } from "../core/terms";
import { FLUX_WORTH } from "../divine/flux";
import { type Down, requireNotDown } from "../state/owed";
import type { Approach } from "./armour";
import { locationTerms, whyNotAt } from "./called-shots";
import type { Explosion } from "./explosion";
import type { FlightLine } from "./flight-line";
import { type FireMode, type Gun, aimBonus, fire, limitTargets, modesOf } from "./shooting";
import type { Firing } from "./shots";
import {
  AS_MEASURED,
  type Carry,
  type Overrule,
  type Sighting,
  overruled,
  sightingTerms,
  unmeasured,
} from "./sighting";
import type { Protection } from "./strike";
import { type Weapon, boosted, carryOf, damageOf, weaponBlow } from "./weapons";

export interface Attacker extends Purse {
  name: string;
  down: Down | null;
  scores: Scores;
  aiming: boolean;
  /** It was taken too lately to count. A shot spends it all the same. */
  aimWaits?: boolean;
  essence: number;
  flux: number;
  /** What effects and Qualities add to the damage that they deal. */
  boosts?: Term[];
}

export interface AttackChoices extends Choices, Overrule {
  mode: FireMode;
  /** Shots or bursts in all. */
  count: number;
  /** The sum of the damage dice, once they are rolled. */
  damageRoll: number | null;
  /** The token that the attack is made from, if any. */
  tokenUuid?: string;
  location?: Called;
  /** Where an explosive may land, and whom it catches there. */
  landing?: Omit<Explosion, "zones">;
}

/** Someone who is aimed at. */
export interface Aimed {
  actorUuid: string;
  /** Empty for an actor with no token. */
  tokenUuid: string;
  name: string;
  /** 0 for a target that was taken off the card. */
  shots: number;
  /** The sum of their armour dice, where those are rolled. */
  armourRoll: number | null;
  /** As it was when they were aimed at. Null on a card from before that was kept. */
  protection: Protection | null;
  /** As it was measured then. Null on a card from before the map was read. */
  sighting: Sighting | null;
  /** Where a knockback would send them. Null where that was not measured. */
  line: FlightLine | null;
}

export interface TargetRecord extends Aimed {
  /** What counts for this target alone. The die is shared. */
  terms: Term[];
  location: Called;
}

/** All that a card keeps of an attack, so that it goes on reading as it was rolled. */
export interface AttackRecord extends Firing, Carry {
  name: string;
  img: string;
  settings: Settings;
  shots: number[];
  damageRoll: number | null;
  /** They are in the blow's base already. */
  boosts: Term[];
  /** The attacker's, for knockback. */
  strength: number;
  area: boolean;
  explosion: Explosion | null;
  /** The attacker's token. Empty where they have none. */
  tokenUuid: string;
  /** What the attacker chose for every target, and so for one that is added later and cannot be measured. */
  terms: Term[];
  /** Where it was called, for a target that is added later too. */
  location: Called;
  targets: TargetRecord[];
}

/** One shot for each target, with range and cover as they are measured. */
export function plainAttack({ name, gun, area }: Weapon, targets: number): AttackChoices {
  if (!gun && !area && targets > 1) throw new Refusal("oneTarget", { name, count: targets });
  const mode = gun ? modesOf(gun)[0] : "single";
  return { ...NO_CHOICES, ...AS_MEASURED, mode, count: area ? 1 : Math.max(1, targets), damageRoll: null };
}

/** The roll that every target shares. */
export function attackTask({ roll, ranged }: Weapon): Task {
  const move = ranged ? "rangedAttack" : "closeAttack";
  if (!roll) return { attributes: [], action: true, move };
  return {
    attributes: [roll.attribute],
    skill: roll.skill,
    orSkill: roll.orSkill,
    skillType: roll.skillType,
    action: true,
    move,
    situation: [term("accuracy", roll.accuracy), ...(roll.terms ?? [])],
  };
}

function shotsFired({ gun }: Weapon, { mode, count }: AttackChoices): number[] {
  if (gun) return fire(gun, mode, count);
  if (mode !== "single") throw new Refusal("mode");
  return [wholeNumber(count, "shots", 1, 1)];
}

export function roundsLeft({ rounds }: Gun, costs: readonly Cost[]): number {
  return rounds.value - costIn(costs, "rounds");
}

/** Whoever is behind a fall or a fire. */
export const NOBODY: Readonly<Attacker> = {
  name: "",
  down: null,
  scores: byAttribute(() => 0),
  aiming: false,
  drama: 0,
  luck: { max: 0, spent: 0 },
  essence: 0,
  flux: 0,
};

/** Refuses a target with no line of fire, until someone chooses a cover for it. */
export function targetRecord(
  target: Aimed,
  ranged: boolean,
  overrule: Overrule,
  { location = "", settings, blow }: Approach & { blow: Blow },
): TargetRecord {
  const sighting = overruled(target.sighting ?? unmeasured(), overrule);
  if (sighting.cover === "full") throw new Refusal("noLineOfFire");
  return {
    ...target,
    sighting,
    // A stray shot lands in the body, wherever it was called.
    location: sighting.covers ? "" : location,
    terms: [
      ...sightingTerms(sighting, ranged && !isUnaimed(blow), settings.penalties),
      ...locationTerms(location, rulesetOf(settings)),
    ],
  };
}

/** Refuses an attack that cannot be made or paid for. */
export function planAttack(
  attacker: Attacker,
  weapon: Weapon,
  choices: AttackChoices,
  targets: readonly Aimed[],
  settings: Settings,
): { record: AttackRecord; costs: Cost[] } {
  const { name, img, area, ranged, gun, explosive } = weapon;
  const { mode, need, damageRoll, location = "" } = choices;
  requireNotDown(attacker);
  const refusal = whyNotAt(location, weapon, rulesetOf(settings));
  if (refusal) throw refusal;
  limitTargets(targets.length);
  const shots = shotsFired(weapon, choices);
  for (const target of targets) wholeNumber(target.shots, "shots", 0);
  const { kind } = weapon.damage.blow;
  const boosts = (harmsBody(kind) && kind !== "blast" && !explosive && attacker.boosts) || [];
  const blow = boosted(weaponBlow(damageOf(weapon), attacker.scores, damageRoll), boosts);
  const flux = blow.kind === "blast" ? blow.base / FLUX_WORTH : 0;
  const aimed = attacker.aiming && gun !== null;
  pay("essence", attacker.essence, blow.cost);
  pay("flux", attacker.flux, flux);
  const costs: Cost[] = [
    ...rollCosts(attacker, choices, settings),
    { pool: "rounds", amount: gun?.rounds.max ? sum(shots) : 0 },
    { pool: "aim", amount: Number(aimed) },
    { pool: "essence", amount: blow.cost },
    { pool: "flux", amount: flux },
  ];
  const terms = [
    ...sightingTerms(overruled(unmeasured(), choices), ranged, settings.penalties),
    ...locationTerms(location, rulesetOf(settings)),
  ];
  const record = {
    name,
    img,
    area,
    explosion: explosive ? { direction: 0, bursts: [], ...choices.landing, zones: explosive.zones } : null,
    ...carryOf(weapon),
    tokenUuid: choices.tokenUuid ?? "",
    settings,
    blow,
    boosts,
    damageRoll,
    mode,
    need,
    shots,
    terms,
    location,
    recoil: gun?.recoil ?? 0,
    aim: aimed && !attacker.aimWaits ? aimBonus(attacker.scores.perception) : 0,
    strength: attacker.scores.strength,
    targets: targets
      .filter((target) => target.shots > 0)
      .map((target) => targetRecord(target, ranged, choices, { location, settings, blow })),
  };
  return { record, costs: costs.filter(({ amount }) => amount > 0) };
}
