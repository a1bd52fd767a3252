// How one target stands to its attacker, and what that does to the roll.
import { DEFAULT_PENALTIES, type Penalties } from "../core/figures";
import { type Term, nonZero, term } from "../core/terms";
import { type Cover, betterCover, coverFrom, isWalledOff } from "../map/cover";
import { type Grid, gapBetween, nearestSquares, strangeUnit, yardsBetween } from "../map/distance";
import { type Footprint, centreOf } from "../map/shapes";
import type { MapWall } from "../map/walls";
import { BANDS, type Band, type Bands, bandAt, rangeTerm } from "./shooting";

/** A close attack from further than this many yards, edge to edge, is out of reach. */
export const REACH = 2;

/** Nobody can choose to have no line of fire. */
export const CHOSEN_COVERS = ["none", "cover", "heavy"] as const;
export type ChosenCover = (typeof CHOSEN_COVERS)[number];

/** What someone says in place of the map. Whatever is empty stays as it was measured. */
export interface Overrule {
  range: Band | "";
  cover: ChosenCover | "";
}

export const AS_MEASURED: Readonly<Overrule> = { range: "", cover: "" };

export interface Sighting {
  /** Null where nothing was measured. */
  yards: number | null;
  /** The scene's unit, where it is not a known one and was read as yards. */
  unit: string;
  range: Band;
  cover: Cover;
  /** A close attack is too far away, or would go through a wall. Any range that is chosen overrules it. */
  outOfReach: boolean;
  /** Both have tokens, but on different scenes. */
  apart: boolean;
  /** The keys of the effects that anyone can see on them. */
  conditions: string[];
  /** For someone in a blast, the actor that it was aimed at. The shot is that one's, with its range and cover. */
  caughtWith: string;
  /** A hidden token in a blast. Only those who may know of it get its row. */
  unseen: boolean;
  /** For someone held as cover, their holder. They have no shots of their own, and `cover` is what the holder would have without them. */
  covers: string;
}

export function unmeasured(): Sighting {
  return {
    yards: null,
    unit: "",
    range: "short",
    cover: "none",
    outOfReach: false,
    apart: false,
    conditions: [],
    caughtWith: "",
    unseen: false,
    covers: "",
  };
}

/** What measuring needs to know of a weapon. A power has no bands, and is always at short range. */
export interface Carry {
  ranged: boolean;
  bands: Bands | null;
  /** Of its blast, in yards. 0 leaves it to the table to say who is caught. */
  radius: number;
}

export interface Vantage {
  grid: Grid;
  from: Footprint;
  walls: readonly MapWall[];
}

export function measure({ ranged, bands }: Carry, { grid, from, walls }: Vantage, target: Footprint): Sighting {
  const [near, far] = nearestSquares(grid, from, target);
  const yards = yardsBetween(grid, near, far);
  const measured = { ...unmeasured(), yards, unit: strangeUnit(grid) };
  if (!ranged)
    return {
      ...measured,
      outOfReach: gapBetween(grid, from, target) > REACH || isWalledOff(centreOf(near), far, walls),
    };
  return {
    ...measured,
    range: bands ? bandAt(yards, bands) : "short",
    cover: coverFrom(centreOf(from), target, walls),
  };
}

/** Of the walls and the cover that a token is marked with, the better counts. */
export function withMarkedCover(sighting: Sighting, marked: Cover, ranged: boolean): Sighting {
  return ranged ? { ...sighting, cover: betterCover(sighting.cover, marked) } : sighting;
}

export function overruled(sighting: Sighting, { range, cover }: Overrule): Sighting {
  return {
    ...sighting,
    range: range || sighting.range,
    cover: cover || sighting.cover,
    outOfReach: sighting.outOfReach && !range,
  };
}

export function coverTerm(cover: Cover, penalties: Penalties): Term {
  return cover === "none" || cover === "cover"
    ? term("cover", cover === "none" ? 0 : penalties.cover)
    : term("heavyCover", penalties.heavyCover);
}

/** Range and cover count against ranged attacks alone. */
export function sightingTerms({ range, cover }: Sighting, ranged: boolean, penalties: Penalties): Term[] {
  return ranged ? nonZero([rangeTerm(range), coverTerm(cover, penalties)]) : [];
}

/** The choice that some terms stand for. It is all that an older card kept. */
export function choiceIn(terms: readonly Term[]): Overrule {
  const has = ({ key, value }: Term): boolean => terms.some((each) => each.key === key && each.value === value);
  return {
    range: BANDS.find((band) => has(rangeTerm(band))) ?? "",
    // By its key, since a table can change the figure.
    cover:
      (["cover", "heavy"] as const).find((cover) =>
        terms.some(({ key }) => key === coverTerm(cover, DEFAULT_PENALTIES).key),
      ) ?? "",
  };
}

interface Sighted {
  terms: Term[];
  sighting: Sighting | null;
}

export function sightingOf({ terms, sighting }: Sighted): Sighting {
  return sighting ?? overruled(unmeasured(), choiceIn(terms));
}

/** A target on a card, with the GM's word in place of what was stored. */
export function ruled<Target extends Sighted>(target: Target, overrule: Overrule, penalties: Penalties): Target {
  const before = sightingOf(target);
  const sighting = overruled(before, overrule);
  const replaced = sightingTerms(before, true, penalties).map(({ key }) => key);
  const others = target.terms.filter(({ key }) => !replaced.includes(key));
  return { ...target, sighting, terms: [...sightingTerms(sighting, true, penalties), ...others] };
}

/** The terms that all of these targets have. `otherwise` is for an attack at nobody. */
export function sharedTerms(targets: readonly Sighted[], otherwise: Term[]): Term[] {
  const isShared = ({ key, value }: Term): boolean =>
    targets.every(({ terms }) => terms.some((each) => each.key === key && each.value === value));
  return targets[0]?.terms.filter(isShared) ?? otherwise;
}
