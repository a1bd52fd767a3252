// Pools as pictures: a plain meter, the Life bar and the row of Drama chips.
import type { Person } from "../documents/actor";
import { woundPenalty } from "../documents/statuses";
import { traitsNow } from "../features/creatures";
import { ruleset } from "../platform/settings";
import { t } from "../platform/text";
import { DYING, thresholdsReached, woundSteps } from "../rules/combat/wounds";
import type { Pool } from "../rules/core/pools";
import { figure } from "../ui/wording";

export function meterOf({ value, max }: Pool): number {
  return max > 0 ? Math.round(100 * Math.min(1, Math.max(0, value / max))) : 0;
}

export interface LifeBar {
  meter: number;
  mood: "calm" | "hurt" | "dire";
  /** Where 0 Life is. The bar starts where survival tests do. */
  zero: number;
  marks: { at: number; kind: "penalty" | "test"; text: string }[];
}

export function lifeBar(actor: Person): LifeBar {
  const { life, stun } = actor.system;
  const at = (value: number): number => meterOf({ value: value - DYING, max: life.max - DYING });
  // Stun brings every mark nearer, and what feels no pain has none.
  const marks = [
    { from: stun, kind: "test" as const, text: t("Sheet.testsAt", { life: stun }) },
    ...woundSteps(ruleset())
      .toReversed()
      .map((step) => ({
        from: step.life + stun,
        kind: "penalty" as const,
        text: t("Sheet.penaltyAt", { penalty: figure(step.penalty), life: step.life + stun }),
      })),
  ];
  const isDire = thresholdsReached({ life: life.value, stun }).length > 0;
  return {
    meter: at(life.value),
    mood: isDire ? "dire" : woundPenalty(actor) < 0 ? "hurt" : "calm",
    zero: at(0),
    marks: traitsNow(actor).painless ? [] : marks.map(({ from, ...mark }) => ({ ...mark, at: at(from) })),
  };
}

const MOST_SINGLES = 20;

/** What each chip is worth. A pile too long for the row has its tens in one large chip. */
export function chipsOf(drama: number): number[] {
  const ones = drama <= MOST_SINGLES ? drama : drama % 10;
  return [...(drama > ones ? [drama - ones] : []), ...Array.from({ length: ones }, () => 1)];
}
