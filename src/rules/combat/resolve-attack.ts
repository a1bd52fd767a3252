// The second half of an attack: what it does to each target. The card shows this, the odds average it, and Apply writes it.
import type { Blow } from "../core/blow";
import { SUCCESS } from "../core/ladder";
import { rulesetOf } from "../core/rulesets";
import { total } from "../core/terms";
import { byShield } from "../divine/shields";
import type { EffectRule } from "../effects/effect";
import { type Barrier, type Flight, UNROLLED_DIE, fly, impactsOf } from "../house/knockback";
import { type Spell, strengthOf } from "../magic/spells";
import { type HitReceipt, type Receipts, childId, findReceipt, isForgotten } from "../state/receipts";
import { type Armour, armourDice, facing, wornValue } from "./armour";
import { type Exposure, explosionShots, exposureOf } from "./explosion";
import { landingOn, obstaclesOn, roomOn, samePlace } from "./flight-line";
import { type Hit, type Incoming, afterHit, costsAnything, resolveHit, reversed, sameLosses } from "./hit";
import { strayShots } from "./holds";
import type { AttackRecord, TargetRecord } from "./plan-attack";
import { type Shot, dealShots, rawDamage, readShots, strikesOf } from "./shots";
import type { Defender, Protection } from "./strike";

/** An attack with the id of its card, which its receipts go by. */
export interface PostedAttack extends AttackRecord {
  id: string;
  /** The stages of what its blow gives. */
  effect?: readonly EffectRule[];
  spell?: Spell | null;
  /** The UUID of whoever made it, whose own shields let their own power through. */
  attacker?: string;
}

/** What has been said about one target since the roll. */
export interface Replies {
  /** The total of a dodge or parry. */
  defence: number | null;
  /** The GM's figure for what gets through. */
  override: number | null;
  /** Lets a harmless effect through the shields. */
  consents: boolean;
  /** What the GM put in the way of a knockback. */
  flight: { id: string; d6: number; barriers: readonly Barrier[] } | null;
}

/** Stands for a ruling's id where the flight goes by the map alone. */
export const MEASURED = "map";

export const NO_REPLIES: Readonly<Replies> = { defence: null, override: null, consents: false, flight: null };

/** A target as it is now. Its armour stays a list of pieces until a strike meets it. */
export interface TargetState extends Omit<Defender, "worn" | "defence" | "consents">, Receipts {
  armour: readonly Armour[];
  /** The attack's blow as a module has changed it for this target. */
  altered?: Blow | undefined;
}

/** A blow or a flight, as it stands with its target. */
export interface HitState {
  /** "free" costs the target nothing, and "changed" was applied before the roll or a reply changed. */
  state: "free" | "waiting" | "applied" | "changed" | "forgotten";
  /** What Apply or Update would write. */
  preview: HitReceipt;
  applied: HitReceipt | undefined;
}

export interface TargetResult {
  target: TargetRecord;
  shots: Shot[];
  /** Null once the target has been deleted. */
  blow: HitState | null;
  /** How far it is knocked back. */
  distance: number;
  flight: HitState | null;
  /** Null where the map was not measured and nobody has said what is in the way. */
  path: Flight | null;
  /** The id of the ruling that the path goes by, or `MEASURED`. */
  ruledBy?: string | undefined;
  /** Where it stands in an explosion. Null where that landed too far off. */
  exposure?: Exposure | null;
}

export function protectionOf(
  { life, stun, armour, natural, shields }: TargetState,
  armourRoll: number | null,
): Protection {
  return { life, stun, worn: wornValue(armour, armourRoll), natural, shields };
}

/** An applied hit is worked out again against what it first met, less any shield points that have gone elsewhere since. */
function metBefore({ against, losses }: HitReceipt, now: Protection): Protection {
  const undone = afterHit(now, reversed(losses));
  const met = against ?? undone;
  return { ...met, shields: byShield((shield) => Math.min(met.shields[shield], undone.shields[shield])) };
}

interface Threat {
  id: string;

  basis: string;
  resolve: (against: Protection) => Hit;
  /** What a flight does besides its damage. */
  lands?: Pick<HitReceipt, "conditions" | "moved">;
}

function doesAnything({ losses, conditions, ends }: Hit): boolean {
  return costsAnything(losses) || conditions.length > 0 || ends !== "";
}

function hitStateOf(
  { id, basis, resolve, lands }: Threat,
  state: TargetState,
  now: Protection,
  atFirst: Protection | null,
): HitState {
  const meeting = (against: Protection): HitReceipt => ({
    type: "hit",
    id,
    basis,
    against,
    certain: [],
    moved: null,
    ...resolve(against),
    ...lands,
  });
  const applied = findReceipt(state, "hit", id);
  if (applied) {
    const preview = applied.basis === basis ? applied : meeting(metBefore(applied, now));
    const same =
      sameLosses(preview.losses, applied.losses) &&
      preview.knockback === applied.knockback &&
      preview.levels === applied.levels &&
      preview.halved === applied.halved &&
      preview.ends === applied.ends &&
      // A token that the flight left where it was is not moved by a later change either.
      (!applied.moved || samePlace(preview.moved?.to, applied.moved.to)) &&
      preview.conditions.length >= applied.conditions.length;
    return { state: same ? "applied" : "changed", preview, applied };
  }
  // A hit that a shield stopped for free is never applied. Remember that it was stopped, or it would become a hit
  // when the shield is dropped.
  const first = atFirst && meeting(atFirst);
  if (first && !doesAnything(first)) return { state: "free", preview: first, applied };
  const preview = meeting(now);
  const open = doesAnything(preview) ? "waiting" : "free";
  return { state: isForgotten(state, id) ? "forgotten" : open, preview, applied };
}

/** A spell may do half, or as yet nothing. A miracle has no roll, and is resisted as a bare success would be. */
function asCast(shot: Shot, { resistedBy }: Blow, share: number): Shot {
  if (share === 0) return { ...shot, levels: 0, hits: 0, damage: 0 };
  return {
    ...shot,
    damage: Math.floor(shot.damage * share),
    total: shot.total ?? (resistedBy.length > 0 ? SUCCESS : null),
  };
}

export function flightId(cardId: string, actorUuid: string): string {
  return childId(childId(cardId, actorUuid), "knockback");
}

function resolveTarget(
  attack: PostedAttack,
  target: TargetRecord,
  shotsOf: (blow: Blow) => Shot[],
  replies: Replies,
  state: TargetState,
  share: number,
): TargetResult {
  const { defence, override, consents, flight: ruled } = replies;
  const { settings, strength } = attack;
  const isOwn = attack.blow.magical && attack.attacker === target.actorUuid;
  const resolving =
    (incoming: Incoming) =>
    (against: Protection): Hit =>
      resolveHit(
        incoming,
        { ...state, ...against, ...(isOwn && { shields: byShield(() => 0) }), defence, consents },
        settings,
      );
  const [shots, landed] = [shotsOf(attack.blow), state.altered ?? attack.blow];
  const struck = facing(state, { blow: landed, location: target.location, settings });
  const now = protectionOf(struck, target.armourRoll);
  const id = childId(attack.id, target.actorUuid);
  // It leaves out what a module changes, or a hit would wait for Update wherever that module is not running.
  const basis = [
    shots[0]?.total,
    shots.length,
    rawDamage(shots),
    defence,
    override,
    consents,
    ...(attack.spell ? [share] : []),
  ].join();
  const resolve = resolving({
    blow: landed,
    effect: attack.effect?.[0],
    share,
    location: target.location,
    strength,
    override: shots.length > 0 ? override : null,
    strikes: strikesOf(state.altered ? shotsOf(landed) : shots),
  });
  const blow = hitStateOf({ id, basis, resolve }, state, now, target.protection);

  const distance = (blow.applied ?? blow.preview).knockback;
  const flown = findReceipt(state, "hit", flightId(attack.id, target.actorUuid));
  const { line, tokenUuid } = target;
  const measured = line && { id: MEASURED, d6: UNROLLED_DIE, barriers: obstaclesOn(line) };
  // An applied flight keeps its own ruling. If that message is deleted, an earlier one does not take its place.
  const rulingId = flown ? flown.basis.split(",")[1] : (ruled ?? measured)?.id;
  const ruling = [ruled, measured].find((each) => each && each.id === rulingId) ?? null;
  if (!flown && (!ruling || distance === 0)) return { target, shots, blow, distance, flight: null, path: null };
  const barriers = ruling?.barriers ?? [];
  const path = fly(distance, ruling?.d6 ?? UNROLLED_DIE, barriers, roomOn(line));
  const moved = line && { tokenUuid, from: line.from, to: landingOn(line, path, barriers) };
  const impacts: Threat = {
    id: flightId(attack.id, target.actorUuid),
    // With nothing left to say what was in the way, it stands for as long as there is any knockback.
    basis: flown && !ruling && distance > 0 ? flown.basis : [distance, rulingId].join(),
    resolve: resolving(impactsOf(path)),
    // Someone with no token is left to the GM, who would have no token menu to stand them up from.
    ...(distance > 0 && tokenUuid !== "" && { lands: { conditions: ["prone"], moved } }),
  };
  // A wall meets the whole body, and the armour roll holds only if that is the piece which the blow met.
  const thrown = facing(state, { blow: impactsOf(path).blow, settings });
  const landing = protectionOf(
    thrown,
    armourDice(thrown.armour) === armourDice(struck.armour) ? target.armourRoll : null,
  );
  const flight = hitStateOf(impacts, state, blow.applied ? landing : afterHit(landing, blow.preview.losses), null);
  return { target, shots, blow, distance, flight, path: ruling && path, ruledBy: ruling?.id };
}

/**
 * `rolled` is null for an attack that needs no roll. Replies and defenders go by the UUID of the target's actor.
 * A target that was taken off the card is left out, unless it still has a hit to give back.
 */
export function resolveAttack(
  attack: PostedAttack,
  rolled: number | null,
  replies: ReadonlyMap<string, Replies>,
  defenders: ReadonlyMap<string, TargetState>,
): TargetResult[] {
  const share = strengthOf(rolled, attack.spell);
  const shares = attack.targets.map(({ shots, sighting }) => (sighting?.covers ? 0 : shots));
  const dealt = (blow: Blow, index: number, added: number): Shot[] => {
    const own = rolled === null ? null : rolled + total(attack.targets[index]?.terms ?? []) + added;
    const shots = readShots({ ...attack, blow }, own, rulesetOf(attack.settings));
    return dealShots(shots, shares, index, attack.area).map((shot) => asCast(shot, blow, share));
  };
  const results = attack.targets.map((target, index): TargetResult => {
    const { explosion } = attack;
    const said = replies.get(target.actorUuid) ?? NO_REPLIES;
    const thrown = rolled === null ? null : rolled + total(attack.terms);
    const exposed = explosion && { exposure: exposureOf(explosion, thrown, target.actorUuid, said.defence) };
    const shotsOf = (blow: Blow): Shot[] =>
      explosion
        ? explosionShots(explosion, blow, exposed?.exposure ?? null)
        : target.sighting?.covers
          ? strayShots(target, attack.targets, (at, added) => dealt(blow, at, added), attack.settings.penalties)
          : dealt(blow, index, 0);
    const state = defenders.get(target.actorUuid);
    if (!state)
      return { target, shots: shotsOf(attack.blow), blow: null, distance: 0, flight: null, path: null, ...exposed };
    return { ...resolveTarget(attack, target, shotsOf, said, state, share), ...exposed };
  });
  const isReached = ({ target, shots, exposure }: TargetResult): boolean =>
    target.shots > 0 && exposure !== null && (!target.sighting?.covers || shots.length > 0);
  return results.filter((result) => isReached(result) || result.blow?.applied || result.flight?.applied);
}
