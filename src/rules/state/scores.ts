import type { Attribute } from "../core/attributes";
import { type Bonus, flatTerms } from "../core/modifiers";
import { type Term, nonZero, term } from "../core/terms";
import { DIVINE_BONUS, percentLevels } from "../divine/ranks";

/** Kept apart, so that only `value` counts against the point budget. */
export interface AttributeRecord {
  value: number;
  percent: number;
  aged: number;
  drained: number;
}

/** The parts of the score that an attribute is played at. */
export function scoreParts(
  attribute: Attribute,
  { value, percent, aged, drained }: AttributeRecord,
  divine: boolean,
  bonuses: readonly Bonus[],
): Term[] {
  return [
    term("bought", value),
    ...flatTerms(bonuses, attribute),
    ...nonZero([
      term("divine", divine ? DIVINE_BONUS : 0),
      term("percent", percentLevels(percent).levels),
      term("aged", -aged),
      term("drained", -drained),
    ]),
  ];
}
