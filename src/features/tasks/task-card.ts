import { noteLook } from "../../chat/note-card";
import type { Renderer } from "../../chat/renderer";
import { Problem, t } from "../../platform/text";
import type { Commands } from "../../ui/commands";
import { targetAt } from "../../ui/lookup";
import { spend } from "../rolls";
import { answerTask } from "./answering";
import { answersTo, cardAt, requireCard, taskOn } from "./state";
import { askJoiner } from "./task-dialogs";
import { taskView } from "./task-view";
import { dropMember, endTask, nudge, postAgain, toggleGoal } from "./tasks";

/** Each button names its task, so that these serve the party panel too. */
export const TASK_COMMANDS: Commands<unknown> = {
  taskRoll: (_, { data, alt }) => {
    const actor = targetAt(data.member ?? "");
    if (!actor) throw new Problem("actorGone");
    return answerTask(requireCard(data.task), actor, Number(data.key), alt);
  },
  taskSpend: (_, click) => {
    const reply = answersTo(requireCard(click.data.task)).find(({ id }) => id === click.data.reply);
    if (!reply) throw new Problem("cardGone");
    return spend(reply, click);
  },
  taskNudge: (_, { data }) => nudge(data.task ?? "", Number(data.key)),
  taskGoal: (_, { data }) => toggleGoal(data.task ?? ""),
  taskAdd: (_, { data }) => askJoiner(data.task ?? ""),
  taskDrop: (_, { data }) => dropMember(data.task ?? "", data.member ?? ""),
  taskEnd: (_, { data }) => endTask(data.task ?? ""),
  taskPost: (_, { data }) => postAgain(data.task ?? ""),
};

export const taskRenderer: Renderer<"task"> = {
  type: "task",
  look: (card) =>
    cardAt(card.id) ? { template: "cards/task", view: taskView(card.id, taskOn(card)) } : noteLook(t("Note.void")),
  commands: TASK_COMMANDS,
};
