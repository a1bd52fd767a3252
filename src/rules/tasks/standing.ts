// Where a long task or a chase stands, worked out afresh from its answers.
import type { Attribute } from "../core/attributes";
import { sum } from "../core/terms";
import { GONE, type Pace, edge } from "./chase";

export interface Member extends Pace {
  uuid: string;
  name: string;
  quarry: boolean;
  dropped: boolean;
}

export interface Entry {
  uuid: string;
  round: number;
  levels: number;
}

export interface AllowedRoll {
  attributes: Attribute[];
  skillKey: string;
  skill: string;
}

export interface LongTask {
  title: string;
  chase: boolean;
  /** For a chase, the gap at the start. */
  goal: number;
  hidden: boolean;
  /** 0 for no limit. */
  rounds: number;
  /** The length of a round. */
  minutes: number;
  /** The first is the usual one. */
  allowed: AllowedRoll[];
  members: Member[];
  entries: Entry[];
  nudge: number;
  ended: boolean;
  /** The id of the task that it races. */
  race: string;
  /** The rounds that are over for good, whoever joins or wakes afterwards. */
  closed: number;
  /** The rounds whose time has been passed. */
  timed: number;
}

export type Outcome = "done" | "outOfTime" | "ended" | "won" | "lost" | "tied" | "caught" | "escaped";

export interface Standing {
  /** The levels so far, or a chase's gap. */
  total: number;
  /** The round that is open, or the last that was played. */
  round: number;
  /** The rounds that everyone has answered. */
  complete: number;
  /** The UUIDs of those who have yet to roll. */
  waiting: string[];
  outcome: Outcome | null;
}

/** A member's first answer in each round. */
export function counted({ entries, members, rounds }: LongTask): Entry[] {
  const valid = entries.filter(
    ({ uuid, round }) => round >= 1 && (rounds === 0 || round <= rounds) && members.some((each) => each.uuid === uuid),
  );
  return valid.filter(
    (entry) => entry === valid.find(({ uuid, round }) => uuid === entry.uuid && round === entry.round),
  );
}

function totalBy({ nudge }: LongTask, entries: readonly Entry[], last: number): number {
  return Math.max(0, nudge + sum(entries.map(({ round, levels }) => (round <= last ? levels : 0))));
}

/** The round in which the goal was met, or Infinity. */
function reachedIn(task: LongTask): number {
  const entries = counted(task);
  const played = [1, ...entries.map(({ round }) => round)];
  return Math.min(...played.filter((round) => totalBy(task, entries, round) >= task.goal));
}

function taskOutcome(task: LongTask, complete: number, rival: LongTask | undefined): Outcome | null {
  const [ours, theirs] = [reachedIn(task), rival ? reachedIn(rival) : Infinity];
  if (theirs < ours && (complete >= theirs || ours < Infinity)) return "lost";
  if (ours === Infinity) return null;
  if (!rival) return "done";
  if (ours === theirs) return "tied";
  // The other side may still have that round to play.
  return rival.ended || rival.closed >= Math.min(ours, rival.rounds || Infinity) ? "won" : "done";
}

/** Each side counts its best roll, so that numbers alone win no chase. */
function gapAfter(task: LongTask, complete: number): number {
  const played = counted(task).filter(({ round }) => round <= complete);
  let gap = task.goal + task.nudge;
  for (const round of new Set(played.map((each) => each.round))) {
    const entries = played.filter((each) => each.round === round);
    const side = (quarry: boolean): (Member & Entry)[] =>
      task.members
        .filter((member) => member.quarry === quarry)
        .flatMap((member) =>
          entries.filter(({ uuid }) => uuid === member.uuid).map((each) => ({ ...member, ...each })),
        );
    const best = (quarry: boolean): number => Math.max(0, ...side(quarry).map(({ levels }) => levels));
    gap += best(true) - best(false) + edge(side(true), side(false));
  }
  return Math.min(GONE, Math.max(0, gap));
}

/** Whether both sides rolled in its last round. */
function ranItsCourse(task: LongTask): boolean {
  const last = counted(task).filter(({ round }) => round === task.rounds);
  const rolled = task.members.filter((member) => last.some(({ uuid }) => uuid === member.uuid));
  return rolled.some(({ quarry }) => quarry) && rolled.some(({ quarry }) => !quarry);
}

function chaseOutcome(task: LongTask, gap: number, active: readonly Member[]): Outcome | null {
  if (gap === 0) return "caught";
  if (gap === GONE) return "escaped";
  // Whoever falls or is deleted once it is over does not change who won.
  if (task.ended || ranItsCourse(task)) return null;
  if (active.length === 0) return "ended";
  if (!active.some(({ quarry }) => quarry)) return "caught";
  return active.every(({ quarry }) => quarry) ? "escaped" : null;
}

/** `out` are the UUIDs of those who cannot roll. Nobody waits for them. */
export function standingOf(task: LongTask, out: readonly string[] = [], rival?: LongTask): Standing {
  const entries = counted(task);
  const active = task.members.filter(({ uuid, dropped }) => !dropped && !out.includes(uuid));
  const missing = (round: number): string[] =>
    active
      .map(({ uuid }) => uuid)
      .filter((uuid) => !entries.some((each) => each.uuid === uuid && each.round === round));
  const latest = Math.max(task.closed, ...entries.map(({ round }) => round));
  const complete = latest === task.closed || missing(latest).length === 0 ? latest : latest - 1;
  const total = task.chase ? gapAfter(task, complete) : totalBy(task, entries, Infinity);
  const outcome =
    (task.chase ? chaseOutcome(task, total, active) : taskOutcome(task, complete, rival)) ??
    (task.rounds > 0 && complete >= task.rounds ? "outOfTime" : task.ended ? "ended" : null);
  return outcome
    ? { total, round: latest, complete, waiting: [], outcome }
    : { total, round: complete + 1, complete, waiting: missing(complete + 1), outcome };
}
