// Reads the map for an explosive: the range to its mark, where it may land, and whom it catches there.
import type { Target } from "../../documents/actor";
import { levelOf } from "../../platform/generations";
import { boundsOf, footprintOf, gridOf, wallsAround } from "../../platform/map";
import { setting } from "../../platform/settings";
import { Problem } from "../../platform/text";
import { tokenAt } from "../../platform/world";
import type { Burst, Explosive } from "../../rules/combat/explosion";
import { measure, unmeasured } from "../../rules/combat/sighting";
import { type Point, centreOf } from "../../rules/map/shapes";
import { type Ground, clearFor, isInside, scatter, spotAt, zoneAt } from "../../rules/map/throwing";
import type { Order } from "./attack";
import { type Share, survey } from "./survey";

/** No throw goes wider than this, whatever its penalties. */
const WIDEST = 30;

const NO_CARRY = { ranged: false, bands: null, radius: 0 };

/** Null where there is no map to throw on. */
export function groundOf(origin: TokenDocument | undefined): Ground | null {
  if (!origin?.parent || !setting("measure")) return null;
  return { grid: gridOf(origin.parent), bounds: boundsOf(origin.parent), walls: wallsAround(origin) };
}

/** The middle of the first target that stands on the thrower's scene. */
export function markAmong({ grid }: Ground, origin: TokenDocument, { shares, tokens }: Order): Point | undefined {
  const token = survey(NO_CARRY, origin, shares, tokens).find((share) => share.token)?.token;
  return token && centreOf(footprintOf(token, grid));
}

/** Nobody is the centre of an explosion, so each is caught on their own account. */
function caught(target: Target, token?: TokenDocument): Share {
  const sighting = { ...unmeasured(), caughtWith: target.uuid, unseen: token?.hidden ?? false };
  return { target, token, shots: 1, sighting };
}

/** The order with every place where it may land, up to `wide` yards off, and everyone who is caught at any of them. */
export function landed({ zones }: Explosive, order: Order, direction: number, wide: number): Order {
  const origin = tokenAt(order.tokenUuid ?? "");
  const [ground, mark] = [groundOf(origin), order.at];
  const misses = Array.from({ length: Math.min(wide, WIDEST) + 1 }, (_, yards) => yards);
  if (!mark) {
    const chosen = order.shares.map(({ target: { uuid } }) => ({ actorUuid: uuid, zone: order.zones?.get(uuid) ?? 0 }));
    if (chosen.some(({ zone }) => !zones[zone])) throw new Problem("noSuchZone");
    const bursts = misses.map((yards) => ({ at: null, yards, stopped: false, caught: chosen }));
    return { ...order, landing: { direction, bursts } };
  }
  if (!ground || !origin?.parent) throw new Problem("noMapToThrowOn");
  const near = origin.parent.tokens.filter((token) => levelOf(token) === levelOf(origin));
  const shares = new Map<string, Share>();
  const bursts = misses.map((yards): Burst => {
    const spot = scatter(ground, mark, direction, yards);
    const found = near.flatMap((token) => {
      const zone = zoneAt(ground, zones, spot.at, footprintOf(token, ground.grid));
      return zone !== null && token.actor?.isTarget() ? { token, target: token.actor, zone } : [];
    });
    // Of one actor's two tokens, the one that everyone can see counts, and then the nearer.
    found.sort((a, b) => Number(a.token.hidden) - Number(b.token.hidden) || a.zone - b.zone);
    const victims = found.filter((each) => found.find(({ target }) => target.uuid === each.target.uuid) === each);
    for (const { target, token } of victims)
      if (!shares.has(target.uuid)) shares.set(target.uuid, caught(target, token));
    return { ...spot, caught: victims.map(({ target, zone }) => ({ actorUuid: target.uuid, zone })) };
  });
  return { ...order, shares: [...shares.values()], landing: { direction, bursts } };
}

/** The order as it stands if the throw hits. With no point, it goes at the first target. */
export function aimThrow(explosive: Explosive, origin: TokenDocument | undefined, given: Order): Order {
  if (explosive.zones.length === 0) throw new Problem("noZones");
  const ground = given.zones ? null : groundOf(origin);
  const order: Order = { ...given, cover: "", need: 0, tokenUuid: origin?.uuid ?? "" };
  if (!ground || !origin) {
    if (order.at) throw new Problem("noMapToThrowOn");
    return landed(explosive, order, 0, 0);
  }
  const at = order.at ?? markAmong(ground, origin, order);
  if (!at && order.shares.length === 0) throw new Problem("noMark");
  if (!at) return landed(explosive, order, 0, 0);
  const from = footprintOf(origin, ground.grid);
  if (!isInside(at, ground.bounds)) throw new Problem("offScene");
  if (clearFor(centreOf(from), at, ground.walls) < Infinity) throw new Problem("markWalledOff");
  const carry = { ranged: true, bands: explosive.range, radius: 0 };
  const { range } = measure(carry, { grid: ground.grid, from, walls: [] }, spotAt(at, from.elevation));
  return landed(explosive, { ...order, at, range: order.range || range }, 0, 0);
}
