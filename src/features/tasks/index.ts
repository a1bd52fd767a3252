import { registerRenderer } from "../../chat/paint";
import { t } from "../../platform/text";
import { askedByLink, registerLink } from "../requests";
import { findCallsWith } from "../rolls";
import { callsTo, rollName } from "./answering";
import { registerKeeping } from "./keeping";
import { parseLink } from "./parsing";
import { taskRenderer } from "./task-card";
import { startTask } from "./tasks";

export { answerTask, tasksFor, titleOf as taskTitle } from "./answering";
export { followTasks as start, onTasksChanged } from "./keeping";
export { RUNNING, requireRolls } from "./parsing";
export { chaseRange } from "./range";
export { TASK_COMMANDS } from "./task-card";
export { askChase, askTask } from "./task-dialogs";
export { type TaskView, openTaskViews } from "./task-view";
export { startChase, startTask } from "./tasks";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerRenderer(taskRenderer);
  registerKeeping();
  findCallsWith(callsTo);
  registerLink({
    name: "task",
    label: (text, own) => {
      const { allowed, goal, hidden } = parseLink(text, "");
      return own ?? [...allowed.map(rollName), ...(hidden ? [] : [t("Task.goalOf", { goal })])].join(", ");
    },
    follow: (text, label) => startTask(parseLink(text, label), askedByLink()),
  });
}
