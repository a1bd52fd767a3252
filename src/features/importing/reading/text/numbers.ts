// A character's attributes and pools, from the figures that were printed.
import { AVERAGE, type Scores, byAttribute, isAttribute } from "../../../../rules/core/attributes";
import { bonusesOf, flatTerms } from "../../../../rules/core/modifiers";
import { LOSS_POOLS, enduranceParts, essenceParts, lifeParts, lossAt, speedParts } from "../../../../rules/core/pools";
import { QUICK_SCORES, strengthFor } from "../../../../rules/core/quick-scores";
import { total } from "../../../../rules/core/terms";
import type { Figure } from "./figures";
import type { FigureKey } from "./labels";
import type { Margin } from "./pasted";
import { type ItemDraft, fieldsOf } from "../drafts";

export type Printed = Map<FigureKey, Pick<Figure, "outOf" | "written"> & { value: number }>;

/** DP is Dead Points for the dead, who have no Life Points, and Drama Points for everyone else. */
function meaningOfDp(figures: readonly Figure[], dp: Figure, { remarks }: Margin): FigureKey {
  const has = (...keys: FigureKey[]): boolean => figures.some(({ key }) => keys.includes(key));
  if (has("life")) return "drama";
  const isDead =
    has("drama", "essence", "endurance", "speed") ||
    (dp.value ?? 0) > 20 ||
    figures.some(({ value }) => (value ?? 0) < 0);
  remarks.push({ key: isDead ? "deadPoints" : "dramaPoints", facts: { text: dp.written } });
  return isDead ? "life" : "drama";
}

export function printedOf(figures: readonly Figure[], margin: Margin): Printed {
  const printed: Printed = new Map();
  // Nobody has four attributes below zero, so in "Str-3 Dex-2" the hyphens are only dashes.
  const areDashes = figures.filter(({ key, hyphened }) => hyphened && isAttribute(key)).length >= 4;
  if (areDashes) margin.remarks.push({ key: "hyphens" });
  const dp = figures.find(({ key }) => key === "dp");
  const dpMeans = dp ? meaningOfDp(figures, dp, margin) : "drama";
  for (const figure of figures) {
    const key = figure.key === "dp" ? dpMeans : figure.key;
    const facts = { text: figure.written };
    const value = figure.value !== null && areDashes && figure.hyphened ? Math.abs(figure.value) : figure.value;
    const isPool = LOSS_POOLS.some((pool) => pool === key);
    if (value === null || (value < 0 && !isAttribute(key) && !(isPool && figure.outOf !== undefined)))
      margin.notes.push(figure.written);
    else if (printed.has(key)) {
      if (printed.get(key)?.value !== value) margin.remarks.push({ key: "twice", facts });
    } else {
      printed.set(key, { ...figure, value });
      if (figure.double || (figure.outOf !== undefined && !isPool)) margin.remarks.push({ key: "double", facts });
    }
  }
  return printed;
}

function scoresOf(printed: Printed, { remarks }: Margin): Scores {
  const muscle = printed.get("muscle")?.value;
  return byAttribute((key) => {
    const fromMuscle = key === "strength" && muscle !== undefined;
    const value = printed.get(key)?.value ?? (fromMuscle ? strengthFor(muscle) : AVERAGE);
    if (!printed.has(key)) remarks.push({ key: fromMuscle ? "fromMuscle" : "missing", about: key, facts: { value } });
    return value;
  });
}

const FORMULAS = { life: lifeParts, endurance: enduranceParts, essence: essenceParts };

/** A printed figure already holds what Qualities give, so that is taken out before it is stored. */
export function numbersOf(printed: Printed, items: readonly ItemDraft[], margin: Margin): Record<string, unknown> {
  const scores = scoresOf(printed, margin);
  const qualities = items.filter(({ type }) => type === "quality").map(fieldsOf);
  const bonuses = qualities.flatMap(({ level = 1, modifiers = [] }) => bonusesOf("", "", level, modifiers));
  const pools = LOSS_POOLS.map((pool) => {
    const formula = total([...FORMULAS[pool](scores), ...flatTerms(bonuses, pool)]);
    const { value = formula, outOf } = printed.get(pool) ?? {};
    const max = outOf ?? value;
    if (max !== formula) margin.remarks.push({ key: "differs", about: pool, facts: { printed: max, formula } });
    if (value > max && pool !== "essence")
      margin.remarks.push({ key: "unsure", facts: { text: printed.get(pool)?.written ?? "" } });
    return [pool, { bonus: max - formula, lost: lossAt(pool, value, max) }] as const;
  });
  const valueOf = (key: FigureKey): number | undefined => printed.get(key)?.value;
  const formula = total([...speedParts(scores), ...flatTerms(bonuses, "speed")]);
  const speed = valueOf("speed") ?? formula;
  if (speed !== formula) margin.remarks.push({ key: "speed", facts: { printed: speed, formula } });
  return {
    attributes: byAttribute((key) => ({ value: scores[key] - total(flatTerms(bonuses, key)) })),
    ...Object.fromEntries(pools),
    ...(printed.has("drama") && { drama: { value: valueOf("drama") } }),
    age: valueOf("age") ?? null,
    experience: valueOf("experience") ?? 0,
    credits: valueOf("credits") ?? 0,
    quickScores: Object.fromEntries(QUICK_SCORES.map((score) => [score, valueOf(score) ?? null])),
    quick: QUICK_SCORES.some((score) => printed.has(score)) && !items.some(({ type }) => type === "skill"),
  };
}
