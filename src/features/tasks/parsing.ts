// Rolls and terms as a GM types them, in a link, a macro or the dialog.
import { Problem } from "../../platform/text";
import type { AllowedRoll } from "../../rules/tasks/standing";
import { findAttribute, findSkill } from "../../ui/lookup";
import { type Terms, checkTerms } from "./tasks";

const OPTIONS = ["goal", "rounds", "minutes"];

/** What people roll in a chase, unless the GM says. */
export const RUNNING: AllowedRoll = { attributes: ["dexterity", "constitution"], skillKey: "", skill: "" };

function parseRoll(text: string): AllowedRoll {
  const [word = "", ...rest] = text.split(/[\s+]+/);
  const [first, second] = [findAttribute(word), findAttribute(rest.join(""))];
  if (first && (second || rest.length === 0))
    return { attributes: second ? [first, second] : [first], skillKey: "", skill: "" };
  const { key, name } = findSkill(first ? rest.join(" ") : text, game.actors.contents);
  return { attributes: first ? [first] : [], skillKey: key, skill: name };
}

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
  const words = text.replace(/\s*=\s*/g, "=").split(/\s+/);
  const pairs = words.filter((word) => word.includes("=")).map((word) => word.toLowerCase().split("="));
  const options = new Map(pairs.map(([name = "", value]) => [name, Number(value || NaN)]));
  const unknown = [...options.keys()].find((name) => !OPTIONS.includes(name));
  if (unknown !== undefined) throw new Problem("unknownOption", { name: unknown, known: OPTIONS.join(", ") });
  const isSwitch = (word: string): boolean => word.toLowerCase() === "hidden";
  const terms = {
    title,
    allowed: requireRolls(words.filter((word) => !word.includes("=") && !isSwitch(word)).join(" ")),
    goal: options.get("goal") ?? NaN,
    rounds: options.get("rounds") ?? 0,
    minutes: options.get("minutes") ?? 0,
    hidden: words.some(isSwitch),
  };
  checkTerms(terms);
  return terms;
}
