import type { Blow } from "../core/blow";
import { type Chance, dieChances } from "../core/d10";
import { sumChances } from "../core/dice";
import { GRADES, gate, successLevels } from "../core/ladder";
import { type Settings, rulesetOf } from "../core/rulesets";
import { sum, total } from "../core/terms";
import { armourDice, facing } from "./armour";
import type { AttackRecord } from "./plan-attack";
import { type TargetState, resolveAttack } from "./resolve-attack";
import { type Shot, dealShots, rawDamage, readShots } from "./shots";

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

/** An attack before any of its dice are rolled. */
export interface Prospect {
  record: AttackRecord;
  totals: readonly Chance[];
  /** One blow, or one for each way that the damage dice can fall. */
  blows: readonly { blow: Blow; chance: number }[];
}

function mean({ totals, blows }: Prospect, figure: (blow: Blow, total: number) => number): number {
  return sum(
    totals.map((rolled) => rolled.chance * sum(blows.map(({ blow, chance }) => chance * figure(blow, rolled.value)))),
  );
}

/** The shots that one target would get from a roll. Targets with the same terms share the work. */
function dealer(record: AttackRecord, rolled: number): (target: number) => Shot[] {
  const shares = record.targets.map(({ shots }) => shots);
  const read = new Map<number, Shot[]>();
  return (index) => {
    const modifier = total(record.targets[index]?.terms ?? record.terms);
    const shots = read.get(modifier) ?? readShots(record, rolled + modifier, rulesetOf(record.settings));
    read.set(modifier, shots);
    return shares.length > 0 ? dealShots(shots, shares, index, record.area) : shots;
  };
}

/** For each target, the chance that anything hits it. */
export function hitChances({ record, totals }: Prospect): number[] {
  const rolls = totals.map(({ value, chance }) => ({ chance, shotsAt: dealer(record, value) }));
  return record.targets.map((_, index) =>
    sum(rolls.map(({ chance, shotsAt }) => (shotsAt(index).some(({ levels }) => levels > 0) ? chance : 0))),
  );
}

/** Dice change only a blow's base, so the mean base can stand for all the ways that they fall. A blast counts once. */
export function meanRawDamage(prospect: Prospect): number {
  const { record } = prospect;
  const base = sum(prospect.blows.map(({ blow, chance }) => chance * blow.base));
  const blows = [{ blow: { ...record.blow, ...prospect.blows[0]?.blow, base }, chance: 1 }];
  const length = record.area ? 1 : Math.max(1, record.targets.length);
  return mean({ ...prospect, blows }, (blow, rolled) => {
    const shotsAt = dealer({ ...record, blow }, rolled);
    return sum(Array.from({ length }, (_, index) => rawDamage(shotsAt(index))));
  });
}

/** More would hold up a dialog that recomputes on every key. */
const MOST_CASES = 40_000;

/** The mean that gets through to all the targets together, or null where there are too many cases to count. `among` means share that limit. */
export function meanHarm(
  prospect: Prospect,
  defenders: ReadonlyMap<string, TargetState>,
  among: number = 1,
): number | null {
  const { record, totals, blows } = prospect;
  const cases = [...defenders].flatMap(([uuid, state]) => {
    const dice = rulesetOf(record.settings).rollsDice && armourDice(facing(state, record).armour);
    const falls = dice ? sumChances(dice) : [{ value: null, chance: 1 }];
    return falls.map(({ value: armourRoll, chance }) => ({
      chance,
      alone: new Map([[uuid, { ...state, receipts: [] }]]),
      targets: record.targets.map((target) => ({ ...target, armourRoll, protection: null })),
    }));
  });
  if (totals.length * blows.length * cases.length * record.shots.length * defenders.size > MOST_CASES / among)
    return null;
  return mean(prospect, (blow, rolled) =>
    sum(
      cases.flatMap(({ chance, alone, targets }) =>
        resolveAttack({ ...record, blow, targets, id: "" }, rolled, new Map(), alone).map(
          (result) => chance * (result.blow?.preview.steps.harm ?? 0),
        ),
      ),
    ),
  );
}
