import { INITIATIVE } from "../../src/rules/combat/initiative";
import { dieValue } from "../../src/rules/core/d10";
import { STARTING_DRAMA, spendDrama } from "../../src/rules/core/drama";
import { gate, gradePenalty, successLevels } from "../../src/rules/core/ladder";
import { wholeNumber } from "../../src/rules/core/refusal";
import { NO_CHOICES, readRoll, rollTerms } from "../../src/rules/core/roll";
import { rulesetOf } from "../../src/rules/core/rulesets";
import { item, person } from "./world.ts";

/** A case gives scores without names. The first is Dexterity, for initiative's sake. */
const NAMES = ["dexterity", "strength", "constitution"];
const KINDS = { action: { action: true }, test: { action: false }, initiative: INITIATIVE };

/** Any d10 roll, with whatever the case spends on it. `die` is one face, or a list of them under Classic. */
export function rolled(roller, task, input, settings) {
  const { die, modifier = 0, needSL: need = 0, heroicFeat = false, luck = 0, dp = STARTING_DRAMA } = input;
  if (heroicFeat) spendDrama(dp, { use: "heroicFeat" }, settings);
  const choices = { ...NO_CHOICES, modifier, need, heroicFeat, luck: wholeNumber(luck, "luck", 0) };
  const terms = rollTerms(roller.rollerUnder(rulesetOf(settings), ""), task, choices, rulesetOf(settings));
  const { total, success, levels } = readRoll(dieValue([die].flat()), terms, need);
  return { total, success, sl: levels };
}

export const rolls = {
  ladder: ({ total, needSL = 0 }) => ({ sl: gate(successLevels(total), needSL) }),

  gradePenalty: ({ needSL }) => ({ modifier: gradePenalty(needSL) }),

  roll({ attributes = [], skill = 0, kind = "action", ...input }, settings) {
    const scores = Object.fromEntries(attributes.map((value, index) => [NAMES[index], value]));
    const roller = person(input, scores, [item("skill", { key: "skill", level: skill })]);
    return rolled(roller, { ...KINDS[kind], attributes: Object.keys(scores), skill: "skill" }, input, settings);
  },
};
