// A roll from a sheet may be one that the GM is waiting for. Requests import tests, so they register their search here.
import type { Person } from "../../documents/actor";
import type { Choices, Task } from "../../rules/core/roll";
import type { Occasion } from "./rolls";

/** A waiting request, as it bears on one roll. */
export interface Call {
  name: string;
  task: Task;
  need: number;
  occasion: Occasion;
}

type Search = (actor: Person, task: Task, choices: Choices) => Call | undefined;

const searches: Search[] = [];

export function findCallsWith(given: Search): void {
  searches.push(given);
}

export function callFor(actor: Person, task: Task, choices: Choices): Call | undefined {
  return searches.map((search) => search(actor, task, choices)).find(Boolean);
}
