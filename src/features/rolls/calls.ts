// A roll from a sheet may be one that the GM is waiting for. Requests and tasks import rolls, so they register their search here.
import type { Person, Target } from "../../documents/actor";
import { type Choices, type Task, sameRoll } from "../../rules/core/roll";
import { targetAt } from "../../ui/lookup";
import type { Occasion } from "./rolls";

/** A waiting request, as it bears on one roll. */
export interface Call {
  name: string;
  task: Task;
  need: number;
  occasion: Occasion;
}

/** Those that wait for this person or vehicle, the latest first. */
type Search = (actor: Target) => Call[];

const searches: Search[] = [];

export function findCallsWith(given: Search): void {
  searches.push(given);
}

/** The call that a roll from a sheet answers. A quick NPC's bare score answers any that it would stand in for. */
export function callFor(roller: Person, task: Task, { standIn }: Choices): Call | undefined {
  const actor = task.vehicle ? targetAt(task.vehicle) : roller;
  const matches = ({ task: asked }: Call): boolean =>
    task.attributes.length === 0 && standIn ? roller.system.standIn(asked)?.key === standIn.key : sameRoll(asked, task);
  return actor ? searches.flatMap((search) => search(actor)).find(matches) : undefined;
}
