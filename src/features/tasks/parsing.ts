// Rolls and terms as a GM types them, in a link, a macro or the dialog.
import { Problem } from "../../platform/text";
import type { AllowedRoll } from "../../rules/tasks/standing";
import { parseOptions, parseRoll } from "../requests";
import { type Terms, checkTerms } from "./tasks";

/** What people roll in a chase, unless the GM says. */
export const RUNNING: AllowedRoll = { attributes: ["dexterity", "constitution"], skillKey: "", skill: "" };

/** "int computers, acrobatics". A bare skill is given its usual attribute when the task starts. */
export function parseRolls(text: string): AllowedRoll[] {
  return text
    .split(",")
    .map((each) => each.trim())
    .filter(Boolean)
    .map(parseRoll);
}

export function requireRolls(text: string): AllowedRoll[] {
  const rolls = parseRolls(text);
  if (rolls.length === 0) throw new Problem("unknownSkill", { name: text });
  return rolls;
}

/** What follows "/task" in a link. */
export function parseLink(text: string, title: string): Terms {
  const { rest, option, has } = parseOptions(text, ["goal", "rounds", "minutes"], ["hidden"]);
  const figure = (name: string, otherwise: string): number => Number((option(name) ?? otherwise) || NaN);
  const terms = {
    title,
    allowed: requireRolls(rest),
    goal: figure("goal", ""),
    rounds: figure("rounds", "0"),
    minutes: figure("minutes", "0"),
    hidden: has("hidden"),
  };
  checkTerms(terms);
  return terms;
}
