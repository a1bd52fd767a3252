import { noteLook } from "../../chat/note-card";
import type { Look, Renderer } from "../../chat/renderer";
import type { Card } from "../../models/cards";
import { t } from "../../platform/text";
import type { Commands } from "../../ui/commands";
import { requireTarget } from "../../ui/lookup";
import { answerTask } from "./answering";
import { cardAt, requireCard, taskOn } from "./state";
import { askJoiner } from "./task-dialogs";
import { type TaskView, lastAnswer, taskView } from "./task-view";
import { dropMember, endTask, nudge, postAgain, toggleGoal } from "./tasks";

/** Each button names its task, so that these serve the party panel too. */
export const TASK_COMMANDS: Commands<unknown> = {
  taskRoll: (_, { data, alt }) => answerTask(requireCard(data.task), requireTarget(data.member), Number(data.key), alt),

  taskNudge: (_, { data }) => nudge(data.task ?? "", Number(data.key)),
  taskGoal: (_, { data }) => toggleGoal(data.task ?? ""),
  taskAdd: (_, { data }) => askJoiner(data.task ?? ""),
  taskDrop: (_, { data }) => dropMember(data.task ?? "", data.member ?? ""),
  taskEnd: (_, { data }) => endTask(data.task ?? ""),
  taskPost: (_, { data }) => postAgain(data.task ?? ""),
};

function look(card: Card<"task">): Look<TaskView> {
  const task = taskOn(card);
  const atStake = task.members.flatMap(({ uuid }) => lastAnswer(card, uuid)?.id ?? []);
  return { template: "cards/task", view: taskView(card.id, task), atStake };
}

export const taskRenderer: Renderer<"task"> = {
  type: "task",
  look: (card) => (cardAt(card.id) ? look(card) : noteLook(t("Note.void"))),
  commands: TASK_COMMANDS,
};
