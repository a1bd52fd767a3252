// Rolling for a task from its card, a sheet or the token bar.
import { requireVisible } from "../../chat/post";
import type { Target } from "../../documents/actor";
import type { Card } from "../../models/cards";
import { Problem, t } from "../../platform/text";
import type { Task } from "../../rules/core/roll";
import type { AllowedRoll, LongTask } from "../../rules/tasks/standing";
import { targetAt } from "../../ui/lookup";
import { skillOn, taskName } from "../../ui/wording";
import { type Call, inRollOrder, postTest, rollOrAsk, withToken } from "../rolls";
import { requireRoller, rollerFor } from "../vehicles";
import { cardAt, openTasks, standingNow, taskOn } from "./state";

export function rollName(roll: AllowedRoll): string {
  return taskName(roll.attributes, skillOn(roll));
}

export function titleOf({ title, chase }: LongTask): string {
  return title || t(chase ? "Task.chase" : "Task.task");
}

/** A vehicle is piloted, whatever the people roll. */
function rollsFor(card: Card<"task">, actor: Target): Task[] {
  if (actor.isVehicle()) return [actor.system.piloting];
  return card.system.task.allowed.map(({ attributes, skillKey }) => ({ attributes, skill: skillKey, action: true }));
}

/** For the round that is open now. The answer is refused if that round closes before the die lands. */
function callOf(card: Card<"task">, actor: Target, task: Task): Call & { requires: () => void } {
  const [title, { round }] = [titleOf(card.system.task), standingNow(taskOn(card))];
  const requires = (): void => {
    requireVisible(card);
    const now = standingNow(taskOn(card));
    if (now.outcome) throw new Problem("taskOver");
    if (now.round !== round || !now.waiting.includes(actor.uuid))
      throw new Problem("notAwaited", { name: actor.tableName });
  };
  const ids = { message: foundry.utils.randomID(), receipt: String(round) };
  const occasion = { purpose: "answer", card, title, exception: "asCard", requires, ids } as const;
  return { name: title, task, need: 0, occasion, requires };
}

/** Whom someone rolls for: themselves, or else the vehicle that they pilot, which they may be unable to select. */
function memberFor({ members }: LongTask, actor: Target): Target {
  const present = members.flatMap(({ uuid, dropped }) => (!dropped && targetAt(uuid)) || []);
  if (present.some(({ uuid }) => uuid === actor.uuid)) return actor;
  return present.find((member) => rollerFor(member)?.uuid === actor.uuid) ?? actor;
}

/** `index` is which of the allowed rolls they make. */
export function answerTask(card: Card<"task">, who: Target, index: number, wanted: boolean): Promise<unknown> {
  const actor = memberFor(card.system.task, who);
  const [roller, task] = [requireRoller(actor), rollsFor(card, actor)[index]];
  if (!task) throw new Problem("notAwaited", { name: actor.tableName });
  const { name, occasion, requires } = callOf(card, actor, task);
  return rollOrAsk(roller, wanted, {
    title: name,
    requires,
    need: 0,
    task: withToken(roller, task, card),
    roll: (choices) => inRollOrder(roller, () => postTest(roller, task, choices, occasion)),
  });
}

/** Those that wait for this actor's roll, the latest first. */
export function tasksFor(actor: Target): Card<"task">[] {
  return openTasks()
    .filter(({ task }) => standingNow(task).waiting.includes(memberFor(task, actor).uuid))
    .flatMap(({ id }) => cardAt(id) ?? [])
    .filter((card) => card.isContentVisible);
}

/** A pilot's own rolls are not their vehicle's. */
export function callsTo(actor: Target): Call[] {
  return tasksFor(actor)
    .filter((card) => memberFor(card.system.task, actor) === actor)
    .flatMap((card) => rollsFor(card, actor).map((task) => callOf(card, actor, task)));
}
