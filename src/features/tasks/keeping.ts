// The keeper closes each round, passes its time, and keeps a copy of every open task where clearing the log cannot reach.
import { redraw } from "../../chat/redraw";
import { rootOf } from "../../chat/replies";
import { onActorsChanged } from "../../documents/changes";
import { isKeeper } from "../../documents/keeper";
import { withLocks } from "../../documents/lock";
import { type Card, isCard } from "../../models/cards";
import { setting } from "../../platform/settings";
import { attempt } from "../../platform/text";
import { SECONDS } from "../../rules/effects/time";
import type { LongTask } from "../../rules/tasks/standing";
import { inClockOrder } from "../effects";
import { cardAt, standingNow, taskAt, taskOn } from "./state";

const listeners: (() => void)[] = [];

export function onTasksChanged(listener: () => void): void {
  listeners.push(listener);
}

/** One change to the tasks at a time, whichever GM makes it. */
export function inTaskOrder<T>(work: () => Promise<T>): Promise<T> {
  return withLocks(["tasks"], work);
}

export function rewriteTask(card: Card<"task">, changes: Partial<LongTask>): Promise<unknown> {
  return card.update({ system: { task: changes } });
}

/** Gives the seconds that are due. They are marked as passed first, so that no reload can pass them twice. */
async function closeRounds(card: Card<"task">): Promise<number> {
  const task = taskOn(card);
  const { complete, round, outcome } = standingNow(task);
  const timed = Math.max(task.timed, outcome ? round : complete);
  if (complete === task.closed && timed === task.timed) return 0;
  await rewriteTask(card, { closed: complete, timed });
  return (timed - task.timed) * task.minutes * SECONDS.minutes;
}

/** For a caller that is `inTaskOrder`. A finished task is kept while the one that it races is open. */
export async function store(more: readonly { id: string; task: LongTask }[]): Promise<void> {
  const before = setting("tasks").kept;
  const latest = new Map([...before, ...more].map(({ id, task }) => [id, task]));
  const all = [...latest].map(([id, task]) => ({ id, task: cardAt(id) ? (taskAt(id) ?? task) : task }));
  const open = all.filter(({ task }) => !standingNow(task).outcome);
  const kept = all.filter((each) => open.some(({ id, task }) => id === each.id || task.race === each.id));
  if (JSON.stringify(kept) !== JSON.stringify(before)) await game.settings.set("unisystem", "tasks", { kept });
}

async function keep(touched: readonly string[]): Promise<void> {
  const seconds = await inTaskOrder(async () => {
    const ids = new Set([...setting("tasks").kept.map(({ id }) => id), ...touched]);
    const cards = [...ids].flatMap((id) => cardAt(id) ?? []);
    let due = 0;
    for (const card of cards) {
      // Two tasks that race share their rounds.
      const { timed, race } = card.system.task;
      const own = await closeRounds(card);
      const { timed: now, minutes } = card.system.task;
      const rival = taskAt(race);
      const shared = rival ? Math.max(0, Math.min(now, rival.timed) - timed) * Math.min(minutes, rival.minutes) : 0;
      due += own - shared * SECONDS.minutes;
    }
    await store(cards.map((card) => ({ id: card.id, task: taskOn(card) })));
    return due;
  });
  // The clock posts a card only if something falls due, so the task is not pushed up the log each round.
  if (seconds > 0) await inClockOrder(() => game.time.advance(seconds));
}

function keepTasks(touched: readonly string[] = []): void {
  if (touched.length + setting("tasks").kept.length > 0 && isKeeper(null)) void attempt(() => keep(touched));
}

function tell(): void {
  for (const listener of listeners) listener();
}

function messageChanged(message: ChatMessage.Implementation): void {
  const card = rootOf(message);
  if (!isCard(card, "task")) return;
  redraw([card.system.task.race].filter(Boolean));
  tell();
  keepTasks([card.id]);
}

export function registerKeeping(): void {
  game.settings.register("unisystem", "tasks", {
    scope: "world",
    config: false,
    type: Object,
    default: { kept: [] },
    onChange: tell,
  });
}

export function followTasks(): void {
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
    Hooks.on(hook, messageChanged);
  // A round ends when the last who had to roll in it falls.
  onActorsChanged(() => keepTasks());
  keepTasks();
}
