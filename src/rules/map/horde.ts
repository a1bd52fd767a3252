// A horde's turn: whom each member attacks, with what, and from where.
import { coverFrom, isWalledOff } from "./cover";
import { emptyCrowd } from "./crowd";
import { type Grid, gapBetween, nearestSquares, yardsBetween } from "./distance";
import { type Footprint, type Point, type Rectangle, centreOf } from "./shapes";
import { indexWalls } from "./wall-index";
import type { MapWall } from "./walls";
import { type Terrain, type Stop, type Ways, pathTo, waysTo } from "./ways";

export interface Piece {
  /** It breaks the last tie, so that the order of a selection changes nothing. */
  id: string;
  at: Footprint;
}

export interface Reach {
  ranged: boolean;
  /** For a close weapon, edge to edge. */
  yards: number;
}

export interface Member extends Piece {
  /** In yards. */
  speed: number;
  /** The one that it would rather use comes first. */
  weapons: readonly Reach[];
  /** The ids of its foes. */
  foes: readonly string[];
}

export interface Battlefield {
  grid: Grid;
  bounds: Rectangle;
  walls: readonly MapWall[];
  /** Every token that is no member: the foes, and whoever else is in the way. */
  others: readonly Piece[];
}

export interface ChosenAttack {
  foe: string;
  /** An index into the member's weapons. */
  weapon: number;
}

export interface Turn {
  id: string;
  /** The corners that it passes, from where it stands. Empty if it stays. */
  path: Point[];
  strike: ChosenAttack | null;
}

/** The side of the squares that walls are filed by, in spaces. */
const FILED_BY = 4;

const MOST_PIXELS = 2 ** 20;

function byId(a: { id: string }, b: { id: string }): number {
  return a.id < b.id ? -1 : Number(a.id > b.id);
}

function yardsApart(grid: Grid, a: Footprint, b: Footprint): number {
  return yardsBetween(grid, ...nearestSquares(grid, a, b));
}

function reaches({ grid, wallsBy }: Terrain, from: Footprint, foe: Footprint, { ranged, yards }: Reach): boolean {
  if ((ranged ? yardsApart(grid, from, foe) : gapBetween(grid, from, foe)) > yards) return false;
  const [near, far] = ranged ? [from, foe] : nearestSquares(grid, from, foe);
  const walls = wallsBy({ from: centreOf(near), to: centreOf(far) }, Math.max(far.width, far.height) / 2);
  return ranged ? coverFrom(centreOf(near), far, walls) !== "full" : !isWalledOff(centreOf(near), far, walls);
}

/** In the order of their ids. Those nearest a foe go first, and make room for those behind. */
export function planHorde({ grid, bounds, walls, others }: Battlefield, members: readonly Member[]): Turn[] {
  const ground = { grid, bounds, wallsBy: indexWalls(walls, grid.size * FILED_BY) };
  const crowd = emptyCrowd(grid);
  for (const { id, at } of [...others, ...members]) crowd.place(id, at);
  const sorted = others.toSorted(byId);
  const attackers = new Map<string, number>();
  // Like members share one search, and what is known of the stops that reach nobody.
  const shared = new Map<string, { ways: Ways; useless: Set<number> }>();

  const strikeFrom = (from: Footprint, { weapons }: Member, foes: readonly Piece[]): ChosenAttack | null => {
    const open = foes.flatMap(({ id, at }) => {
      const weapon = weapons.findIndex((each) => reaches(ground, from, at, each));
      return weapon < 0 ? [] : { foe: id, weapon, yards: yardsApart(grid, from, at), beset: attackers.get(id) ?? 0 };
    });
    const [best] = open.toSorted((a, b) => a.yards - b.yards || a.beset - b.beset);
    return best ? { foe: best.foe, weapon: best.weapon } : null;
  };

  const advance = (
    member: Member,
    foes: readonly Piece[],
  ): { stop?: Stop | undefined; strike: ChosenAttack | null } => {
    const { id, at, speed } = member;
    const kind = JSON.stringify([at.width, at.height, at.elevation, member.weapons, member.foes]);
    const { ways, useless } = shared.get(kind) ?? {
      ways: waysTo(
        ground,
        at,
        foes.map((foe) => foe.at),
      ),
      useless: new Set<number>(),
    };
    shared.set(kind, { ways, useless });
    const placed = ({ x, y }: Point): Footprint => ({ ...at, x, y });
    const isFree = (stop: Point): boolean => crowd.isFreeFor(id, placed(stop));
    const stops: Stop[] = [];
    for (const stop of ways.within(at, speed)) {
      const key = stop.x * MOST_PIXELS + stop.y;
      const strike = useless.has(key) ? null : strikeFrom(placed(stop), member, foes);
      if (!strike) useless.add(key);
      if (strike && isFree(stop)) return { stop, strike };
      stops.push(stop);
    }
    const left = ways.left(at);
    const nearer = stops.map((stop) => ({ stop, left: ways.left(stop) })).filter((each) => each.left < left);
    return { stop: nearer.toSorted((a, b) => a.left - b.left).find(({ stop }) => isFree(stop))?.stop, strike: null };
  };

  const queue = members.map((member) => {
    const ids = new Set(member.foes);
    const foes = sorted.filter(({ id }) => ids.has(id));
    return {
      member,
      foes,
      yards: Math.min(Number.MAX_VALUE, ...foes.map(({ at }) => yardsApart(grid, member.at, at))),
    };
  });
  const turns: Turn[] = [];
  for (const { member, foes } of queue.toSorted((a, b) => a.yards - b.yards || byId(a.member, b.member))) {
    const standing = strikeFrom(member.at, member, foes);
    const stays = standing !== null || member.speed <= 0 || foes.length === 0;
    const { stop, strike } = stays ? { stop: undefined, strike: standing } : advance(member, foes);
    if (stop) crowd.place(member.id, { ...member.at, x: stop.x, y: stop.y });
    if (strike) attackers.set(strike.foe, (attackers.get(strike.foe) ?? 0) + 1);
    turns.push({ id: member.id, path: stop ? pathTo(stop) : [], strike });
  }
  return turns.toSorted(byId);
}
