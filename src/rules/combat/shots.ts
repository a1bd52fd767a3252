import { type Blow, type Strike, sureStrike } from "../core/blow";
import { gate, successLevels } from "../core/ladder";
import type { LevelBonus, Ruleset } from "../core/rulesets";
import { sum } from "../core/terms";
import type { FireMode } from "./shooting";

/** Everything that one roll is fired with. */
export interface Firing {
  blow: Blow;
  mode: FireMode;
  /** The rounds in each shot or burst. */
  shots: readonly number[];
  recoil: number;
  /** Counts for the first shot alone. */
  aim: number;
  need: number;
}

/** One shot or burst, read from the shared roll. `damage` is for each bullet, before any protection. */
export interface Shot extends Strike {
  hits: number;
  bonus: LevelBonus;
}

const NO_BONUS: LevelBonus = { each: 0, times: 0 };

function levelBonus({ blow, mode }: Firing, levels: number, ruleset: Ruleset): LevelBonus {
  if (blow.kind !== "physical") return { each: blow.bonus, times: levels };
  return mode === "auto" && !ruleset.burstBonus ? NO_BONUS : ruleset.levelBonus(blow, levels);
}

/** `rolled` is null for an attack that needs no roll. */
export function readShots(attack: Firing, rolled: number | null, ruleset: Ruleset): Shot[] {
  return attack.shots.map((rounds, earlier) => {
    if (rolled === null) return { ...sureStrike(attack.blow.base), hits: 1, bonus: NO_BONUS };
    const byLevel = ruleset.recoil === "level";
    const total = rolled + (earlier === 0 ? attack.aim : 0) - (byLevel ? 0 : earlier * attack.recoil);
    const levels = gate(Math.max(0, successLevels(total) - (byLevel ? earlier : 0)), attack.need);
    const bonus = levelBonus(attack, levels, ruleset);
    const damage = levels > 0 ? attack.blow.base + bonus.each * bonus.times : 0;
    return { total, levels, hits: Math.min(levels, rounds), damage, bonus };
  });
}

/** A strike for each bullet that hits, and one for each shot that misses. */
export function strikesOf(shots: readonly Shot[]): Strike[] {
  return shots.flatMap(({ total, levels, damage, hits }) =>
    Array.from({ length: Math.max(1, hits) }, () => ({ total, levels, damage })),
  );
}

export function rawDamage(shots: readonly Shot[]): number {
  return sum(shots.map(({ hits, damage }) => hits * damage));
}

/** Deals the shots out in order, as many to each target as it was given. An area attack gives them all to whoever is caught. */
export function dealShots(shots: readonly Shot[], shares: readonly number[], target: number, area: boolean): Shot[] {
  const [from, share] = [sum(shares.slice(0, target)), shares[target] ?? 0];
  return area && share > 0 ? [...shots] : shots.slice(from, from + share);
}
