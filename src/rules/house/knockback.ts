import { type Blow, type Strike, blowOf, sureStrike } from "../core/blow";
import { Refusal, wholeNumber } from "../core/refusal";
import type { Rating } from "./barriers";

export const MOST_BARRIERS = 50;

/** What the d6 counts for when it is not rolled. */
export const UNROLLED_DIE = 3;

export function knocksBack({ kind, damageType, knocksBack: flagged }: Blow): boolean {
  return flagged || (kind === "physical" && damageType === "blunt");
}

/** Only the levels from Very Good up multiply. */
export function knockbackDistance(blow: Blow, levels: number, strength: number, constitution: number): number {
  if (!knocksBack(blow)) return 0;
  return Math.max(0, strength - constitution) * Math.max(0, levels - 3);
}

export interface Barrier extends Rating {
  /** How far it stands beyond the barrier before it. */
  gap: number;
  /** The id of the map's wall that it is, if any. */
  wall?: string;
}

export interface Impact {
  /** How far from the start it stands. */
  at: number;
  absorbed: number;
  broken: boolean;
  capacityLeft: number | null;
  distanceLeft: number;
}

export interface Flight {
  distance: number;
  /** The damage that the flight starts with. Only barriers use it up. */
  force: number;
  /** One for each barrier that was reached, in order. */
  impacts: Impact[];
  travelled: number;
  /** The scene's edge cut it short. */
  atEdge: boolean;
}

function checkBarriers(barriers: readonly Barrier[]): void {
  if (barriers.length > MOST_BARRIERS) throw new Refusal("tooManyBarriers", { max: MOST_BARRIERS });
  for (const { gap, armour, capacity } of barriers) {
    wholeNumber(gap, "gap", 0);
    wholeNumber(armour, "armour", 0);
    wholeNumber(capacity ?? 0, "capacity", 0);
  }
}

/** `room` is how far there is to the scene's edge. */
export function fly(distance: number, die: number, barriers: readonly Barrier[], room: number = Infinity): Flight {
  checkBarriers(barriers);
  const force = wholeNumber(die, "die", 1, 6) * distance;
  const impacts: Impact[] = [];
  let [at, distanceLeft, forceLeft] = [0, distance, force];
  for (const { gap, armour, capacity } of barriers) {
    if (gap >= distanceLeft || at + gap > room) break;
    const toughness = armour + (capacity ?? Infinity);
    const absorbed = Math.min(forceLeft, toughness);
    const broken = absorbed === toughness;
    at += gap;
    forceLeft -= absorbed;
    distanceLeft = forceLeft === 0 ? 0 : Math.max(0, distanceLeft - gap - Math.floor(absorbed / die));
    const capacityLeft = capacity === null ? null : capacity - Math.max(0, absorbed - armour);
    impacts.push({ at, absorbed, broken, capacityLeft, distanceLeft });
  }
  return { distance, force, impacts, travelled: Math.min(at + distanceLeft, room), atEdge: at + distanceLeft > room };
}

/** The victim takes what each barrier absorbed, through armour and shields like any other blow. */
export function impactsOf({ impacts }: Flight): { blow: Blow; strikes: Strike[] } {
  return { blow: blowOf({}), strikes: impacts.map(({ absorbed }) => sureStrike(absorbed)) };
}
