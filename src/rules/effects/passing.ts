// What turns and time do to someone's effects. Ends are absolute, so going back and forth does nothing twice.
import { type Beat, type Effect, type EffectRule, inForce, isSameGiving } from "./effect";
import { begun, withAdded } from "./giving";
import { MOST_DAYS, SECONDS, type Span } from "./time";

export const HAPPENINGS = ["began", "ticked", "ended", "owes", "warning", "essence", "flux"] as const;

/** One line of a card. */
export interface Happening {
  what: (typeof HAPPENINGS)[number];
  /** The effect's, or the words of a warning. */
  name: string;
  secret: boolean;
  /** The Life that a tick took, the Essence or flux gained, or the seconds that an effect which began will last. */
  amount: number;
}

export interface Passing {
  effects: Effect[];
  /** Life lost in all. Below 0 it was healed. */
  life: number;
  happenings: Happening[];
}

export interface Bearer {
  effects: readonly Effect[];
  /** What is worn, or in their nature. These tick, and never end. */
  carried: readonly EffectRule[];
  lifeLost: number;
  dead: boolean;
}

function happening(what: Happening["what"], { name, secret }: EffectRule, amount: number = 0): Happening {
  return { what, name, secret, amount };
}

/** What began and ended between two lists. */
export function happeningsBetween(before: readonly Effect[], after: readonly Effect[]): Happening[] {
  const begins = ({ key, until }: Effect): boolean =>
    !inForce(before).some((each) => each.key === key && each.until === until);
  return [
    ...inForce(before)
      .filter(({ key }) => !after.some((each) => each.key === key))
      .map((each) => happening("ended", each)),
    ...inForce(after)
      .filter(begins)
      .map((each) => happening("began", each, (each.until ?? each.since) - each.since)),
  ];
}

/** Follows one bearer through a stretch of time. */
class Course {
  effects: Effect[];
  private lifeLost: number;
  private readonly happenings: Happening[] = [];
  private readonly ticks = new Map<string, Happening>();

  constructor(private readonly bearer: Bearer) {
    this.effects = [...bearer.effects];
    this.lifeLost = bearer.lifeLost;
  }

  tick(rule: EffectRule): void {
    const life = Math.max(rule.tick.life, -this.lifeLost);
    if (life === 0 || this.bearer.dead) return;
    this.lifeLost += life;
    const line = this.ticks.get(rule.key) ?? happening("ticked", rule);
    if (!this.ticks.has(rule.key)) this.happenings.push(line);
    this.ticks.set(rule.key, Object.assign(line, { amount: line.amount + life }));
    if (life < 0) for (const effect of this.effects.filter(({ endsOnHealing }) => endsOnHealing)) this.remove(effect);
  }

  /** Its tick, and the offer of its test. */
  beat(effect: Effect, every: Beat): void {
    if (!this.effects.some(({ key }) => key === effect.key)) return;
    if (effect.tick.every === every) this.tick(effect);
    if (!effect.shake.first || effect.shake.every !== every || effect.owes || this.bearer.dead) return;
    this.change(effect.key, { owes: "shake" });
    this.happenings.push(happening("owes", effect));
  }

  change(key: string, changes: Partial<Effect>): void {
    this.effects = this.effects.map((each) => (each.key === key ? { ...each, ...changes } : each));
  }

  /** False while another giving of the same effect goes on. */
  private remove(effect: Effect): boolean {
    this.effects = this.effects.filter((each) => !isSameGiving(each, effect));
    const isLast = !this.effects.some(({ key }) => key === effect.key);
    if (isLast) this.happenings.push(happening("ended", effect));
    return isLast;
  }

  /** Only an effect with a time of its own has a warning or a next stage. */
  runOut(effect: Effect, time: number): void {
    if (!this.remove(effect) || effect.until === null) return;
    if (effect.warning) this.happenings.push({ what: "warning", name: effect.warning, secret: true, amount: 0 });
    const next = begun(effect.later, { id: effect.id, time, round: effect.endsAt, powerLevel: effect.powerLevel });
    // It takes the place of the one that ended, so it cannot pass the limit.
    this.effects = withAdded(this.effects, next, "");
    this.happenings.push(...happeningsBetween([], next));
  }

  get result(): Passing {
    return { effects: this.effects, life: this.lifeLost - this.bearer.lifeLost, happenings: this.happenings };
  }
}

function isDaily({ tick, shake }: EffectRule): boolean {
  return (tick.life !== 0 && tick.every === "day") || (shake.first !== "" && shake.every === "day");
}

/** No scene or fight outlasts a day, though the GM may never have ended it. */
function latestEnd({ until, since, lasts: { unit } }: Effect): number {
  return until ?? (unit === "scene" || unit === "fight" ? since + SECONDS.days : Infinity);
}

/**
 * Everything happens in the order of its time, so the same time passed in pieces gives the same state. `span.from`
 * counts only for what is carried. An effect that a combat is counting waits for its turn there, unless the clock
 * passes a whole round more.
 */
export function throughTime(bearer: Bearer, span: Span, isRunning: (combat: string) => boolean): Passing {
  const course = new Course(bearer);
  const carried = bearer.carried.filter(isDaily);
  // A calendar can leap centuries. Ten years of ticks have done all that ticks can do.
  const first = span.to - MOST_DAYS * SECONDS.days;
  let midnight = (Math.floor(Math.max(span.from, first) / SECONDS.days) + 1) * SECONDS.days;
  const endOf = (effect: Effect): number =>
    latestEnd(effect) + (effect.endsAt && isRunning(effect.endsAt.combat) ? SECONDS.rounds : 0);
  for (;;) {
    const daily = inForce(course.effects).filter(isDaily);
    const time = Math.min(
      ...daily.map(({ nextDay }) => nextDay),
      ...course.effects.map(endOf),
      carried.length > 0 ? midnight : Infinity,
    );
    if (time > span.to) return course.result;
    for (const effect of daily.filter(({ nextDay }) => nextDay === time)) {
      course.change(effect.key, { nextDay: Math.max(time, first) + SECONDS.days });
      course.beat(effect, "day");
    }
    if (time === midnight) {
      for (const rule of carried) course.tick(rule);
      midnight += SECONDS.days;
    }
    for (const effect of course.effects.filter((each) => endOf(each) === time))
      course.runOut(effect, effect.until ?? time);
  }
}

/** `turns` of the bearer's have started. `isOver` says whether the turn that ends an effect had, so many rounds ago. */
export function throughTurns(
  bearer: Bearer,
  turns: number,
  time: number,
  isOver: (end: NonNullable<Effect["endsAt"]>, roundsAgo: number) => boolean,
): Passing {
  const course = new Course(bearer);
  const endThoseOver = (roundsAgo: number): void => {
    for (const effect of course.effects.filter(({ endsAt }) => endsAt && isOver(endsAt, roundsAgo)))
      course.runOut(effect, time);
  };
  for (let turn = 0; turn < turns; turn++) {
    if (turn > 0) endThoseOver(turns - turn);
    for (const effect of inForce(course.effects)) course.beat(effect, "turn");
    for (const rule of bearer.carried) if (rule.tick.every === "turn") course.tick(rule);
  }
  endThoseOver(0);
  return course.result;
}

/** Which of the coming days a rest heals on. */
export function restfulDays(
  effects: readonly Effect[],
  carried: readonly EffectRule[],
  from: number,
  days: number,
): boolean[] {
  let left = effects;
  return Array.from({ length: days }, (_, day) => {
    // Just before the day's end, so that an effect of two days spoils two.
    const span = { from, to: from + (day + 1) * SECONDS.days - 1 };
    left = throughTime({ effects: left, carried: [], lifeLost: 0, dead: true }, span, () => false).effects;
    return ![...left, ...carried].some(({ stopsRest }) => stopsRest);
  });
}
