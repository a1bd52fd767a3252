// The calls for long tasks and chases, as docs/macros.md describes them.
import type { Card } from "../../models/cards";
import { Problem } from "../../platform/text";
import { USUAL_GAP } from "../../rules/tasks/chase";
import { asTarget } from "../../ui/lookup";
import { party } from "../party";
import { RUNNING, requireRolls, startChase, startTask } from "../tasks";
import { Arguments } from "./arguments";

export function startTaskCall(options: unknown): Promise<Card<"task">> {
  const given = new Arguments(options, ["title", "actors", "skill", "goal", "rounds", "minutes", "hidden", "race"]);
  const race = given.has("race") ? given.message("race")?.id : "";
  if (typeof race !== "string") throw new Problem("cannotRace");
  const terms = {
    title: given.text("title", ""),
    allowed: requireRolls(given.text("skill")),
    goal: given.number("goal", NaN),
    rounds: given.number("rounds", 0),
    minutes: given.number("minutes", 0),
    hidden: given.flag("hidden"),
    race,
  };
  return startTask(terms, given.has("actors") ? given.actors("actors").map(asTarget) : party());
}

export function startChaseCall(options: unknown): Promise<Card<"task">> {
  const given = new Arguments(options, ["title", "quarry", "pursuers", "skill", "gap", "rounds", "minutes"]);
  const [quarry = [], pursuers = []] = ["quarry", "pursuers"].map((side) =>
    given.has(side) ? given.actors(side).map(asTarget) : [],
  );
  const terms = {
    title: given.text("title", ""),
    allowed: given.has("skill") ? requireRolls(given.text("skill")) : [RUNNING],
    goal: given.number("gap", USUAL_GAP),
    rounds: given.number("rounds", 0),
    minutes: given.number("minutes", 0),
  };
  return startChase(terms, quarry, pursuers);
}
