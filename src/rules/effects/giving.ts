// Giving, lengthening and ending effects. Each function takes someone's list of effects, and gives the new list.
import { Refusal } from "../core/refusal";
import { type Effect, type EffectRule, inForce, isSameGiving } from "./effect";
import { SECONDS, type Unit, isUnit } from "./time";

const MOST_EFFECTS = 50;

/** When, and by what, an effect is given. */
export interface Giving {
  /** The receipt's. */
  id: string;
  time: number;
  /** The running combat of the giver, or else of the bearer. */
  round: Effect["endsAt"];
  levels?: number;
  halved?: boolean;
  powerLevel?: number;
  /** In place of the effect's own. */
  length?: { count: number; unit: Unit } | undefined;
}

export function begun(
  [rule, ...later]: readonly EffectRule[],
  { id, time, round, levels = 1, halved, powerLevel = 0, length }: Giving,
): Effect[] {
  if (!rule) return [];
  const lasts = length ? { ...length, perLevel: false } : rule.lasts;
  const whole = Math.max(1, lasts.count * (lasts.perLevel ? levels : 1));
  const count = !halved ? whole : lasts.unit === "rounds" ? Math.ceil(whole / 2) : whole / 2;
  const effect: Effect = {
    ...rule,
    lasts,
    id,
    later,
    since: time,
    until: isUnit(lasts.unit) ? time + count * SECONDS[lasts.unit] : null,
    endsAt: round && lasts.unit === "rounds" ? { ...round, round: round.round + count } : null,
    nextDay: time + SECONDS.days,
    owes: rule.resist.first ? "resist" : "",
    byStatus: false,
    powerLevel,
    holder: "",
  };
  return [effect];
}

/** Someone who has it already keeps its daily tick, and has nothing to resist. `name` is the bearer's, for a refusal. */
export function withAdded(effects: readonly Effect[], added: readonly Effect[], name: string): Effect[] {
  const next = added.reduce(
    (list, effect) => {
      const others = list.filter((each) => !isSameGiving(each, effect));
      const held = others.find(({ key }) => key === effect.key);
      return [...others, held ? { ...effect, nextDay: held.nextDay, owes: held.owes } : effect];
    },
    [...effects],
  );
  if (inForce(next).length > MOST_EFFECTS) throw new Refusal("tooManyEffects", { name, max: MOST_EFFECTS });
  return next;
}

export function without(effects: readonly Effect[], key: string): Effect[] {
  return effects.filter((effect) => effect.key !== key);
}

/** By one more of whatever it is counted in. */
export function lengthened(effects: readonly Effect[], key: string): Effect[] {
  return effects.map((effect) => {
    const { until, endsAt, lasts } = effect;
    if (effect.key !== key || until === null || !isUnit(lasts.unit)) return effect;
    return { ...effect, until: until + SECONDS[lasts.unit], endsAt: endsAt && { ...endsAt, round: endsAt.round + 1 } };
  });
}

export function afterTest(effects: readonly Effect[], key: string, passed: boolean): Effect[] {
  return passed ? without(effects, key) : effects.map((each) => (each.key === key ? { ...each, owes: "" } : each));
}

export function afterFight(effects: readonly Effect[]): Effect[] {
  return effects.filter(({ lasts }) => lasts.unit !== "fight");
}

export function afterScene(effects: readonly Effect[]): Effect[] {
  return afterFight(effects).filter(({ lasts }) => lasts.unit !== "scene" && lasts.unit !== "rounds");
}
