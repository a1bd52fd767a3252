// Takes each target's range, cover and conditions from the map, and finds who else is in a blast.
import { isConcealed } from "../../chat/names";
import type { Person, Target } from "../../documents/actor";
import { heldAsCover } from "../../documents/holds";
import { COVER_STATUSES } from "../../models/status-ids";
import { levelOf } from "../../platform/generations";
import { footprintOf, gridOf, wallsAround } from "../../platform/map";
import { setting } from "../../platform/settings";
import { Problem } from "../../platform/text";
import { targetedTokens, tokenAt, tokensOf } from "../../platform/world";
import type { Aimed } from "../../rules/combat/plan-attack";
import {
  type Carry,
  type Overrule,
  REACH,
  type Sighting,
  type Vantage,
  measure,
  overruled,
  unmeasured,
  withMarkedCover,
} from "../../rules/combat/sighting";
import { inForce } from "../../rules/effects/effect";
import { isCaught } from "../../rules/map/area";
import type { Cover } from "../../rules/map/cover";
import { chaseRange } from "../tasks";

/** A target, and its part of an attack. */
export interface Share extends Partial<Overrule> {
  target: Target;
  shots: number;
  /** The token that stands for it, and how that stands to the attacker. `survey` fills both in. */
  token?: TokenDocument | undefined;
  sighting?: Sighting;
}

/** `given` are the tokens that a macro passed. */
function tokenGiven(actor: Actor.Implementation, given: readonly TokenDocument[]): TokenDocument | undefined {
  return given.find((token) => tokenAt(token.uuid) && token.actor?.uuid === actor.uuid);
}

function tokensOfTarget(actor: Target, given: readonly TokenDocument[]): TokenDocument[] {
  const meant = tokenGiven(actor, [...given, ...targetedTokens()]);
  return meant ? [meant] : tokensOf(actor);
}

/** Of an attacker's tokens: the one that was given, or a selected one before any other on the scene of a target. */
export function originOf(
  attacker: Actor.Implementation,
  targets: readonly Target[],
  given: readonly TokenDocument[],
): TokenDocument | undefined {
  const own = tokensOf(attacker);
  const scenes = new Set(targets.flatMap((target) => tokensOfTarget(target, given)).map(({ parent }) => parent?.id));
  return tokenGiven(attacker, given) ?? own.find(({ parent }) => scenes.has(parent?.id)) ?? own[0];
}

function seenOn(target: Target): string[] {
  return target.isPerson() ? inForce(target.system.effects).flatMap(({ key, secret }) => (secret ? [] : key)) : [];
}

function markedCover({ statuses }: Target): Cover {
  return statuses.has(COVER_STATUSES.heavyCover) ? "heavy" : statuses.has(COVER_STATUSES.cover) ? "cover" : "none";
}

/** Whoever is held is no cover against their own shots. */
function coveringFrom(origin: TokenDocument | undefined, target: Target): Person | undefined {
  const held = target.isPerson() ? heldAsCover(target) : undefined;
  return held?.uuid === origin?.actor?.uuid ? undefined : held;
}

function vantageOf(origin: TokenDocument | undefined): Vantage | null {
  if (!origin?.parent || !setting("measure")) return null;
  const grid = gridOf(origin.parent);
  return { grid, from: footprintOf(origin, grid), walls: wallsAround(origin) };
}

/** The first target is the centre. Whoever else was targeted stays, though the blast may not reach them. */
function withBlast(radius: number, { grid }: Vantage, shares: readonly Share[]): Share[] {
  const aimed = shares.find(({ shots }) => shots > 0);
  const { token: centre, sighting } = aimed ?? {};
  if (!aimed || !centre?.parent || !sighting || sighting.yards === null) return [...shares];
  const [at, walls] = [footprintOf(centre, grid), wallsAround(centre)];
  const near = centre.parent.tokens.filter(
    (token) => levelOf(token) === levelOf(centre) && isCaught(grid, at, radius, footprintOf(token, grid), walls),
  );
  const all = new Map(shares.map((share) => [share.target.uuid, share]));
  // Of one actor's two tokens, the one that everyone can see counts.
  for (const token of near.toSorted((a, b) => Number(b.hidden) - Number(a.hidden))) {
    const { actor: target } = token;
    if (!target?.isTarget() || target.uuid === aimed.target.uuid) continue;
    const caught = { conditions: seenOn(target), caughtWith: aimed.target.uuid, unseen: token.hidden };
    all.set(target.uuid, { target, token, shots: aimed.shots, sighting: { ...sighting, ...caught } });
  }
  return [...all.values()];
}

/** The shares as they stand now, each with its own overrule. A blast adds those whom it catches, hidden or not, and a shot adds whoever is held as cover. */
export function survey(
  carry: Carry,
  origin: TokenDocument | undefined,
  shares: readonly Share[],
  given: readonly TokenDocument[] = [],
  attacker: string = origin?.actor?.uuid ?? "",
): Share[] {
  const vantage = shares.length > 0 ? vantageOf(origin) : null;
  const strays: Share[] = [];
  const sighted = shares.map((share): Share => {
    const { target, cover = "" } = share;
    const chased = carry.bands ? chaseRange(attacker, target.uuid) : "";
    const range = share.range || chased;
    const tokens = tokensOfTarget(target, given);
    const token = tokens.find(({ parent }) => parent?.id === origin?.parent?.id);
    const measured =
      vantage && token
        ? measure(carry, vantage, footprintOf(token, vantage.grid))
        : { ...unmeasured(), apart: vantage !== null && tokens.length > 0 };
    // In a chase the gap gives the range, wherever the tokens stand.
    const covered = withMarkedCover({ ...measured, ...(chased && { yards: null }) }, markedCover(target), carry.ranged);
    const unseen = carry.radius > 0 && (token?.hidden ?? false);
    const held = coveringFrom(origin, target);
    const shielded = withMarkedCover(covered, held ? "heavy" : "none", carry.ranged);
    const sighting = { ...overruled(shielded, { range, cover }), conditions: seenOn(target), unseen };
    if (held && carry.bands && share.shots > 0) {
      const without = { ...overruled(covered, { range, cover }), conditions: seenOn(held), covers: target.uuid };
      const placed = tokensOfTarget(held, given).find(({ parent }) => parent?.id === token?.parent?.id);
      if (!placed?.hidden) strays.push({ target: held, token: placed, shots: 1, sighting: without });
    }
    return { ...share, token, sighting };
  });
  if (vantage && carry.radius > 0) return withBlast(carry.radius, vantage, sighted);
  // Nobody has two rows.
  const aimed = sighted.filter(({ shots }) => shots > 0).map(({ target }) => target.uuid);
  const isOther = ({ target: { uuid } }: Share): boolean => !aimed.includes(uuid);
  return [...sighted, ...new Map(strays.filter(isOther).map((each) => [each.target.uuid, each])).values()];
}

export function requireInReach({ sighting }: Aimed): void {
  if (sighting?.outOfReach) throw new Problem("outOfReach", { reach: REACH });
}

/** Leaves out the hidden tokens that a blast has found, and whoever is held as cover, for the odds that this user is shown. */
export function inSight(shares: readonly Share[]): Share[] {
  return shares.filter(
    ({ target, token, sighting }) => !sighting?.covers && (!sighting?.caughtWith || !isConcealed(target, token)),
  );
}

/** Those on the attacker's side whom a blast catches, the attacker among them. */
export function friendsCaught(attacker: Person, origin: TokenDocument | undefined, shares: readonly Share[]): Target[] {
  const isFriend = ({ target, token }: Share): boolean =>
    token?.disposition === origin?.disposition || (attacker.hasPlayerOwner && target.hasPlayerOwner);
  return inSight(shares)
    .filter((share) => share.sighting?.caughtWith && isFriend(share))
    .map(({ target }) => target);
}
