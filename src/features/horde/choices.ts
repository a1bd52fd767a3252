// Reads the map for `planHorde`, and gives its plan back in Foundry's terms.
import type { Target } from "../../documents/actor";
import { isFallen } from "../../documents/ledger";
import { levelOf } from "../../platform/generations";
import { boundsOf, footprintOf, gridOf, wallsAround } from "../../platform/map";
import type { Displacement } from "../../rules/combat/flight-line";
import { REACH, measure, withMarkedCover } from "../../rules/combat/sighting";
import { carryOf } from "../../rules/combat/weapons";
import { total } from "../../rules/core/terms";
import { canDodge } from "../../rules/effects/effect";
import { type Piece, type Reach, planHorde } from "../../rules/map/horde";
import { type HeldWeapon, type Order, plainOrder, survey, weaponsOf } from "../attack";

/** Someone on the map. */
export interface Placed {
  holder: Target;
  token: TokenDocument;
}

export interface Choice {
  move: Displacement | null;
  attack: { weapon: HeldWeapon; order: Order } | null;
}

/** Loaded weapons and fists, in the order that they would be reached for. Powers are used only by hand. */
export function readyWeapons(holder: Target): HeldWeapon[] {
  return weaponsOf(holder).filter(
    ({ gun, item }) =>
      (!item || (item.is("weapon") && item.system.quantity !== 0)) && (!gun?.rounds.max || gun.rounds.value > 0),
  );
}

/** Standing tokens of the opposite disposition that are not hidden. The neutral and the secret have none. */
export function foesOf(own: TokenDocument): TokenDocument[] {
  const isFoe = ({ actor, hidden, disposition }: TokenDocument): boolean =>
    !hidden && disposition * own.disposition === -1 && actor?.isTarget() === true && !isFallen(actor);
  return own.parent?.tokens.filter((token) => isFoe(token) && levelOf(token) === levelOf(own)) ?? [];
}

function reachOf(weapon: HeldWeapon): Reach {
  const { ranged, bands } = carryOf(weapon);
  return { ranged, yards: ranged ? (bands?.long ?? Infinity) : REACH };
}

/** Someone who cannot so much as dodge stays put, and a vehicle is moved by hand. */
function speedOf(holder: Target): number {
  return holder.isPerson() && canDodge(holder.system.effectsInForce) ? total(holder.system.parts.speed) : 0;
}

/** The name comes first, so that ties fall as a reader would expect. */
function idOf({ name, uuid }: TokenDocument): string {
  return `${name} ${uuid}`;
}

function chooseOnLevel(
  members: readonly Placed[],
  marked: readonly TokenDocument[],
  mayMove: boolean,
): [Target, Choice][] {
  const [first] = members;
  const scene = first?.token.parent;
  if (!scene) return [];
  const [grid, walls] = [gridOf(scene), wallsAround(first.token)];
  const pieceOf = (token: TokenDocument): Piece => ({ id: idOf(token), at: footprintOf(token, grid) });
  const own = new Set(members.map(({ token }) => token));
  const others = scene.tokens.filter((token) => !own.has(token) && levelOf(token) === levelOf(first.token));
  // Nobody sets off a blast among their own side unasked.
  const armed = members.map((each) => ({
    ...each,
    weapons: readyWeapons(each.holder).filter((weapon) => carryOf(weapon).radius === 0),
  }));
  const turns = planHorde(
    { grid, walls, bounds: boundsOf(scene), others: others.map(pieceOf) },
    armed.map(({ holder, token, weapons }) => ({
      ...pieceOf(token),
      speed: mayMove ? speedOf(holder) : 0,
      weapons: weapons.map(reachOf),
      foes: (marked.length > 0 ? marked : foesOf(token)).map(idOf),
    })),
  );
  const planned = new Map(turns.map((turn) => [turn.id, turn]));
  return armed.map(({ holder, token, weapons }) => {
    const { path = [], strike } = planned.get(idOf(token)) ?? {};
    const [from, to] = [path[0], path.at(-1)];
    const move = from && to ? { tokenUuid: token.uuid, from, to } : null;
    const [weapon, foe] = strike ? [weapons[strike.weapon], others.find((each) => idOf(each) === strike.foe)] : [];
    if (!weapon || !foe?.actor?.isTarget()) return [holder, { move, attack: null }];
    const [carry, order] = [carryOf(weapon), { ...plainOrder(weapon, [foe.actor]), tokens: [token, foe] }];
    if (!move) return [holder, { move, attack: { weapon, order } }];
    // The card is posted before anyone moves, so the attack is measured from where the move will end.
    const measured = measure(
      carry,
      { grid, walls, from: { ...footprintOf(token, grid), ...to } },
      footprintOf(foe, grid),
    );
    const shares = survey(carry, undefined, order.shares).map(({ sighting, ...share }) => ({
      ...share,
      token: foe,
      sighting: {
        ...withMarkedCover(measured, sighting?.cover ?? "none", carry.ranged),
        conditions: sighting?.conditions ?? [],
      },
    }));
    return [holder, { move, attack: { weapon, order: { ...order, tokenUuid: token.uuid, shares, from: move.to } } }];
  });
}

/** What each of them does. With any tokens `marked`, those are the only foes. */
export function choose(
  members: readonly Placed[],
  marked: readonly TokenDocument[],
  mayMove: boolean,
): Map<Target, Choice> {
  const levels = Map.groupBy(members, ({ token }) => `${token.parent?.id} ${levelOf(token)}`);
  return new Map([...levels.values()].flatMap((level) => chooseOnLevel(level, marked, mayMove)));
}
