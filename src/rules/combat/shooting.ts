import { Refusal, wholeNumber } from "../core/refusal";
import { type Term, term } from "../core/terms";

export const FIRE_MODES = ["single", "auto", "suppress"] as const;
export type FireMode = (typeof FIRE_MODES)[number];

type AimedMode = Exclude<FireMode, "suppress">;

export const BURST = 10;
export const MOST_SHOTS = 200;
const MOST_TARGETS = 100;

export interface Gun {
  single: boolean;
  auto: boolean;
  /** A magazine of 0 is a weapon that needs no ammunition. */
  rounds: { value: number; max: number };
}

/** The ways in which it shoots to hit. A gun with no mode ticked still fires single shots. */
export function modesOf({ single, auto }: Gun): [AimedMode, ...AimedMode[]] {
  if (!auto) return ["single"];
  return single ? ["single", "auto"] : ["auto"];
}

/** How many shots or bursts there are rounds for. */
function shotsLeft({ rounds }: Gun, mode: FireMode): number {
  return rounds.max === 0 ? Infinity : Math.ceil(rounds.value / (mode === "auto" ? BURST : 1));
}

/** A few last rounds keep nobody's head down, so it takes one whole burst. */
function suppressingBurst({ auto, rounds }: Gun, count: number): number[] {
  if (!auto) throw new Refusal("mode");
  wholeNumber(count, "shots", 1, 1);
  if (rounds.max > 0 && rounds.value < BURST) throw new Refusal("ammo", { held: rounds.value, cost: BURST });
  return [BURST];
}

/** The rounds in each shot or burst. Every one is spent, hit or miss, and the last burst may be short. */
export function fire(gun: Gun, mode: FireMode, count: number): number[] {
  if (mode === "suppress") return suppressingBurst(gun, count);
  if (!modesOf(gun).includes(mode)) throw new Refusal("mode");
  if (count > MOST_SHOTS) throw new Refusal("tooManyShots", { max: MOST_SHOTS });
  wholeNumber(count, "shots", 1, MOST_SHOTS);
  const size = mode === "auto" ? BURST : 1;
  const { value: held, max: magazine } = gun.rounds;
  if (magazine === 0) return Array.from({ length: count }, () => size);
  if (held === 0) throw new Refusal("empty");
  if (count > shotsLeft(gun, mode)) throw new Refusal("ammo", { held, cost: count * size });
  return Array.from({ length: count }, (_, shot) => Math.min(size, held - shot * size));
}

export function limitTargets(count: number): void {
  if (count > MOST_TARGETS) throw new Refusal("tooManyTargets", { max: MOST_TARGETS });
}

export function aimBonus(perception: number): number {
  return Math.max(0, perception);
}

export const RANGES = ["short", "medium", "long"] as const;
export type Range = (typeof RANGES)[number];

/** How far each range goes, in yards. */
export type Bands = Record<Range, number>;

export const BANDS = [...RANGES, "beyond"] as const;
export type Band = (typeof BANDS)[number];

export function bandAt(yards: number, bands: Bands): Band {
  return RANGES.find((range) => yards <= bands[range]) ?? "beyond";
}

export function rangeTerm(band: Band): Term {
  return term("range", { short: 0, medium: -1, long: -3, beyond: -6 }[band]);
}

/** The spare magazines left after reloading. Null is an endless supply, and a full gun takes none. */
export function sparesAfterReload(
  name: string,
  rounds: { value: number; max: number },
  spares: number | null,
): number | null {
  if (spares === null || rounds.value >= rounds.max) return spares;
  if (spares === 0) throw new Refusal("noMagazines", { name });
  return spares - 1;
}
