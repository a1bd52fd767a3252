// A task as this user is shown it, on its card and on the party panel.
import { isInSight, nameOn } from "../../chat/names";
import { subjectOf } from "../../chat/replies";
import type { Card } from "../../models/cards";
import { icon } from "../../platform/assets";
import { isRolling } from "../../platform/dice-shown";
import { t } from "../../platform/text";
import { GONE, bandAt, edge } from "../../rules/tasks/chase";
import type { LongTask, Member, Standing } from "../../rules/tasks/standing";
import { targetAt } from "../../ui/lookup";
import { signed } from "../../ui/wording";
import { rollerFor } from "../vehicles";
import { rollName, titleOf } from "./answering";
import { answersTo, cardAt, isOut, openTasks, standingNow, taskAt } from "./state";

interface MemberRow {
  /** The id of the task. */
  task: string;
  uuid: string;
  name: string;
  /** Their levels, round by round. */
  added: string;
  canRoll: boolean;
  state: string | false;
  others: { index: number; label: string }[];
  drop: string | false;
}

export interface TaskView {
  id: string;
  img: string;
  title: string;
  subtitle: string;
  progress: string;
  bar: { percent: number } | null;
  track: { percent: number; pursuer: string; quarry: string } | null;
  status: string;
  rows: MemberRow[];
  isGM: boolean;
  isOpen: boolean;
  hasCard: boolean;
  /** Whether the other rolls start unfolded, as they do for a player with one member to roll for. */
  showsOthers: boolean;
  toggle: string | false;
}

export function lastAnswer(card: Card<"task"> | undefined, uuid: string): Card<"test"> | undefined {
  return card && answersTo(card).findLast((reply) => subjectOf(reply) === uuid);
}

function rowOf(id: string, task: LongTask, standing: Standing, member: Member): MemberRow {
  const [card, { uuid, dropped }] = [cardAt(id), member];
  const [actor, reply] = [targetAt(uuid), lastAnswer(card, uuid)];
  const name = card ? nameOn(card, uuid, member.name) : (actor?.tableName ?? member.name);
  const [waits, rolling] = [standing.waiting.includes(uuid), isRolling(reply)];
  const canRoll = waits && !rolling && card !== undefined && ((actor && rollerFor(actor))?.isOwner ?? false);

  const absence = dropped ? t("Request.dropped") : isOut(uuid) && t(actor ? "Request.down" : "Card.gone");
  return {
    task: id,
    uuid,
    name,
    added: task.entries
      .filter((each) => each.uuid === uuid)
      .toSorted((a, b) => a.round - b.round)
      .map(({ levels }) => `+${levels}`)
      .join(" "),
    canRoll,
    state: rolling ? t("Card.rolling") : absence || (waits && t("Request.waiting")),
    others:
      canRoll && actor?.isPerson()
        ? task.allowed.map((roll, index) => ({ index, label: rollName(roll) })).slice(1)
        : [],

    drop: game.user.isGM && !dropped && !standing.outcome && t("Task.drop", { name }),
  };
}

/** Without the answers whose dice are still rolling across this user's screen. */
function landed(task: LongTask, card: Card<"task"> | undefined): LongTask {
  const rolling = card ? answersTo(card).filter((reply) => isRolling(reply)) : [];
  const entries = task.entries.filter(
    ({ uuid, round }) => !rolling.some((reply) => subjectOf(reply) === uuid && Number(reply.system.receipt) === round),
  );
  return { ...task, entries };
}

function speedNote({ members }: LongTask): string | false {
  const running = members.filter(({ uuid, dropped }) => !dropped && !isOut(uuid));
  const ahead = edge(
    running.filter(({ quarry }) => quarry),
    running.filter(({ quarry }) => !quarry),
  );
  return ahead !== 0 && t(ahead > 0 ? "Task.quarryFaster" : "Task.pursuersFaster", { edge: signed(Math.abs(ahead)) });
}

function progressOf({ chase, hidden, goal }: LongTask, total: number): string {
  if (chase) return t("Task.gapOf", { gap: total, gone: GONE, range: t(`Band.${bandAt(total)}`) });
  return hidden && !game.user.isGM ? t("Task.soFar", { total }) : t("Task.progress", { total, goal });
}

export function taskView(id: string, given: LongTask): TaskView {
  const [card, { isGM }] = [cardAt(id), game.user];
  const task = landed(given, card);
  const standing = standingNow(task);
  const { total, round, outcome } = standing;
  const listed = task.members.filter(({ uuid }) => isInSight(uuid, card));
  const picture = (side: boolean): string =>
    targetAt(listed.find(({ quarry }) => quarry === side)?.uuid ?? "")?.img ?? icon("test");
  const rival = cardAt(task.race)?.isContentVisible ? taskAt(task.race) : undefined;
  const actors = task.members.flatMap(({ uuid }) => targetAt(uuid) ?? []);
  const own = actors.filter((actor) => actor.isPerson() && actor.isOwner);
  return {
    id,
    img: icon("test"),
    title: titleOf(task),
    subtitle: [
      ...(actors.some((actor) => actor.isPerson()) ? task.allowed.slice(0, 1).map(rollName) : []),
      actors.some((actor) => actor.isVehicle()) && t("Request.piloting"),
      task.chase && speedNote(task),
      rival && t("Task.racing", { name: titleOf(rival) }),
    ]
      .filter(Boolean)
      .join(" · "),
    progress: progressOf(task, total),
    bar: task.chase || (task.hidden && !isGM) ? null : { percent: Math.min(100, (100 * total) / task.goal) },
    track: task.chase ? { percent: (100 * total) / GONE, pursuer: picture(false), quarry: picture(true) } : null,
    status: outcome
      ? t(`Task.outcome.${outcome}`)
      : t(task.rounds > 0 ? "Task.roundOf" : "Task.round", { round, rounds: task.rounds }),
    rows: listed.map((member) => rowOf(id, task, standing, member)),
    isGM,
    isOpen: !outcome,
    hasCard: card !== undefined,
    showsOthers: !isGM && own.length === 1,
    toggle: !task.chase && t(task.hidden ? "Task.showGoal" : "Task.hideGoal"),
  };
}

/** Without its card, nothing says who might read a task, so it is for the GM and those who are in it. */
export function openTaskViews(): TaskView[] {
  return openTasks()
    .filter(
      ({ id, task }) =>
        game.user.isGM || (cardAt(id)?.isContentVisible ?? task.members.some(({ uuid }) => targetAt(uuid)?.isOwner)),
    )
    .map(({ id, task }) => taskView(id, task));
}
