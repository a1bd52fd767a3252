import type { Band } from "../../rules/combat/shooting";
import { bandAt } from "../../rules/tasks/chase";
import type { LongTask } from "../../rules/tasks/standing";
import { targetAt } from "../../ui/lookup";
import { isOut, openTasks, standingNow } from "./state";

/** A vehicle's crew are on its side. */
function isQuarry({ members }: LongTask, uuid: string): boolean | undefined {
  return members.find((member) => {
    const actor = targetAt(member.uuid);
    const isThere = member.uuid === uuid || (actor?.isVehicle() && actor.system.crew.includes(uuid));
    return isThere && !member.dropped && !isOut(member.uuid);
  })?.quarry;
}

/** The range between two who are on opposite sides of a chase. Blank for any others. */
export function chaseRange(attacker: string, target: string): Band | "" {
  const chase = openTasks().find(({ task }) => {
    const sides = [attacker, target].map((uuid) => isQuarry(task, uuid));
    return sides.includes(true) && sides.includes(false);
  });
  return chase ? bandAt(standingNow(chase.task).total) : "";
}
