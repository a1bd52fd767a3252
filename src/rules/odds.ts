import { type Attack, dealShots, rawDamage, readShots, strikesOf } from "./core/attack";
import type { Blow } from "./core/blow";
import { type Chance, dieChances } from "./core/die";
import { GRADES, gate, successLevels } from "./core/ladder";
import { type Settings, rulesetOf } from "./core/rulesets";
import { sum } from "./core/terms";
import { resolveHit } from "./hit";
import type { Defender } from "./strike";

/** The totals that a roll can come to. A score that stands in for the die has only one. */
export function totalChances(bonus: number, rollsDie: boolean, settings: Settings): Chance[] {
  const die = rollsDie ? dieChances(rulesetOf(settings).openEnded) : [{ value: 0, chance: 1 }];
  return die.map(({ value, chance }) => ({ value: value + bonus, chance }));
}

/** The chance of each grade, failure first. The last takes in everything above it. */
export function gradeChances(totals: readonly Chance[], need: number): number[] {
  const grade = (total: number): number => Math.min(GRADES.length - 1, gate(successLevels(total), need));
  return GRADES.map((_, levels) => sum(totals.filter(({ value }) => grade(value) === levels).map((t) => t.chance)));
}

export interface Prospect {
  attack: Omit<Attack, "blow">;
  totals: readonly Chance[];
  /** One blow, or one for each way that the damage dice can fall. */
  blows: readonly { blow: Blow; chance: number }[];
  area: boolean;
}

export interface Mark {
  defender: Defender;
  shots: number;
  /** One value, or one for each way that the armour dice can fall. */
  worn: readonly Chance[];
}

function mean({ totals, blows }: Prospect, figure: (blow: Blow, total: number) => number): number {
  return sum(
    totals.map((total) => total.chance * sum(blows.map(({ blow, chance }) => chance * figure(blow, total.value)))),
  );
}

/** Dice change only a blow's base, so the mean base can stand for all the ways that they fall. */
export function meanRawDamage(prospect: Prospect, settings: Settings): number {
  const base = sum(prospect.blows.map(({ blow, chance }) => chance * blow.base));
  const blows = prospect.blows.slice(0, 1).map(({ blow }) => ({ blow: { ...blow, base }, chance: 1 }));
  return mean({ ...prospect, blows }, (blow, total) =>
    rawDamage(readShots({ ...prospect.attack, blow }, total, rulesetOf(settings))),
  );
}

/** More would hold up a dialog that recomputes on every key. */
const MOST_CASES = 40_000;

/** The mean that gets through to all the marks together, or null where there are too many cases to count. */
export function meanHarm(prospect: Prospect, marks: readonly Mark[], settings: Settings): number | null {
  const { attack, totals, blows, area } = prospect;
  const casesOf = ({ worn, shots }: Mark): number => worn.length * (area ? attack.shots.length : shots);
  if (totals.length * blows.length * sum(marks.map(casesOf)) > MOST_CASES) return null;
  return mean(prospect, (blow, total) => {
    const shots = readShots({ ...attack, blow }, total, rulesetOf(settings));
    const dealt = dealShots(
      shots,
      marks.map((mark) => mark.shots),
      area,
    ).map(strikesOf);
    return sum(
      marks.flatMap(({ defender, worn }, mark) =>
        worn.map(({ value, chance }) => {
          const hit = resolveHit({ blow, strikes: dealt[mark] ?? [] }, { ...defender, worn: value }, settings);
          return chance * hit.steps.harm;
        }),
      ),
    );
  });
}
