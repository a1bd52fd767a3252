// What the GM does: starting a task or a chase, and changing it.
import { mentionOf } from "../../chat/names";
import { post } from "../../chat/post";
import type { Target } from "../../documents/actor";
import type { Card } from "../../models/cards";
import { Problem } from "../../platform/text";
import { requireGM, requireIndividual } from "../../platform/world";
import { limitTargets } from "../../rules/combat/shooting";
import { wholeNumber } from "../../rules/core/refusal";
import { total } from "../../rules/core/terms";
import { GONE, type Pace } from "../../rules/tasks/chase";
import type { AllowedRoll, LongTask, Member } from "../../rules/tasks/standing";
import { targetAt } from "../../ui/lookup";
import { storedSkill } from "../../ui/wording";
import { LONGEST_TITLE, usualAttributes } from "../requests";
import { requireRoller, rollerFor } from "../vehicles";
import { inTaskOrder, rewriteTask, store } from "./keeping";
import { cardAt, requireCard, standingNow, taskAt, taskOn } from "./state";

const MOST_ROUNDS = 100;
const MINUTES_A_DAY = 1440;

export type Terms = Pick<LongTask, "title" | "allowed" | "goal"> &
  Partial<Pick<LongTask, "rounds" | "minutes" | "hidden" | "race">>;

function paceOf(actor: Target): Pace {
  if (actor.isPerson()) return { ship: false, speed: Math.max(0, total(actor.system.parts.speed)) };
  const { isShip, ship, speed } = actor.system;
  return { ship: isShip, speed: isShip ? ship.speed : speed };
}

function memberOf(actor: Target, quarry: boolean): Member {
  requireIndividual(actor);
  requireRoller(actor);
  return { uuid: actor.uuid, name: mentionOf(actor).name, quarry, dropped: false, ...paceOf(actor) };
}

function withRollers(actors: readonly Target[]): Target[] {
  return actors.flatMap((actor) => [actor, rollerFor(actor) ?? actor]);
}

async function stored(rolls: readonly AllowedRoll[], members: readonly Member[]): Promise<AllowedRoll[]> {
  const usual = await usualAttributes(members.flatMap(({ uuid }) => targetAt(uuid) ?? []));
  return rolls.map(({ attributes, skillKey, skill }) => ({
    attributes: attributes.length > 0 ? attributes : [usual.get(skillKey) ?? "intelligence"],
    ...storedSkill(skillKey, skill),
  }));
}

/** For a caller that is `inTaskOrder`. */
async function postTask(task: LongTask, id?: string): Promise<Card<"task">> {
  const actors = task.members.flatMap(({ uuid }) => targetAt(uuid) ?? []);
  const card = await post("task", { task }, { mustAct: withRollers(actors), about: actors, id });
  await store([{ id: card.id, task }]);
  return card;
}

export function checkTerms({ goal, rounds = 0, minutes = 0 }: Terms): void {
  wholeNumber(goal, "goal", 1);
  wholeNumber(rounds, "rounds", 0, MOST_ROUNDS);
  wholeNumber(minutes, "minutes", 0, MINUTES_A_DAY);
}

async function start(terms: Terms, members: Member[], chase: boolean): Promise<Card<"task">> {
  const { goal, rounds = 0, minutes = 0, hidden = false, race = "" } = terms;
  const [title, allowed] = [terms.title.trim(), await stored(terms.allowed, members)];
  if (title.length > LONGEST_TITLE) throw new Problem("longTitle", { most: LONGEST_TITLE });
  checkTerms(terms);
  limitTargets(members.length);
  const fresh = { entries: [], nudge: 0, ended: false, closed: 0, timed: 0 };
  return inTaskOrder(async () => {
    const rival = cardAt(race);
    if (race && !(rival && canRace(taskOn(rival)))) throw new Problem("cannotRace");
    const card = await postTask({ title, chase, goal, hidden, rounds, minutes, allowed, members, race, ...fresh });
    if (rival) await rewriteTask(rival, { race: card.id });
    return card;
  });
}

export function canRace(task: LongTask): boolean {
  return !task.chase && !task.race && !standingNow(task).outcome;
}

export function startTask(terms: Terms, actors: readonly Target[]): Promise<Card<"task">> {
  requireGM();
  if (actors.length === 0) throw new Problem("nobodyChosen");
  const members = actors.map((actor) => memberOf(actor, false));
  return start(terms, members, false);
}

/** The terms' `goal` is the gap at the start. */
export function startChase(terms: Terms, quarry: readonly Target[], chasing: readonly Target[]): Promise<Card<"task">> {
  requireGM();
  const pursuers = chasing.filter((actor) => !quarry.includes(actor));
  if (quarry.length === 0 || pursuers.length === 0) throw new Problem("oneSide");
  wholeNumber(terms.goal, "lead", 1, GONE - 1);
  const members = [...pursuers, ...quarry].map((actor) => memberOf(actor, quarry.includes(actor)));
  return start(terms, members, true);
}

/** It takes its old id, so that any answers still in the log, and the task that it races, find it again. */
export function postAgain(id: string): Promise<unknown> {
  requireGM();
  return inTaskOrder(async () => {
    const task = taskAt(id);
    if (task && !cardAt(id)) await postTask(task, id);
  });
}

/** The rounds that are over stay over, whoever joins. */
function amend(id: string, how: (task: LongTask) => Partial<LongTask>): Promise<unknown> {
  requireGM();
  return inTaskOrder(() => {
    const card = requireCard(id);
    const task = taskOn(card);
    return rewriteTask(card, { closed: standingNow(task).complete, ...how(task) });
  });
}

export function nudge(id: string, by: number): Promise<unknown> {
  return amend(id, (task) => ({ nudge: task.nudge + (by < 0 && standingNow(task).total === 0 ? 0 : by) }));
}

export function toggleGoal(id: string): Promise<unknown> {
  return amend(id, ({ hidden }) => ({ hidden: !hidden }));
}

/** What they have added stays. */
export function dropMember(id: string, uuid: string): Promise<unknown> {
  return amend(id, ({ members }) => ({
    members: members.map((each) => (each.uuid === uuid ? { ...each, dropped: true } : each)),
  }));
}

export async function addMember(id: string, actor: Target, quarry: boolean): Promise<void> {
  const member = memberOf(actor, quarry);
  await amend(id, ({ members }) => {
    const others = members.filter(({ uuid }) => uuid !== actor.uuid);
    limitTargets(others.length + 1);
    return { members: [...others, member] };
  });
  await inTaskOrder(() => {
    const card = requireCard(id);
    const mentions = card.system._source.mentions.filter(({ actorUuid }) => actorUuid !== actor.uuid);
    const owners = game.users.filter((user) =>
      withRollers([actor]).some((one) => one.testUserPermission(user, "OWNER")),
    );
    const whisper = card.whisper.length > 0 ? [...new Set([...card.whisper, ...owners.map((user) => user.id)])] : [];
    return card.update({ whisper, system: { mentions: [...mentions, mentionOf(actor)] } });
  });
}

export function endTask(id: string): Promise<unknown> {
  if (cardAt(id)) return amend(id, () => ({ ended: true }));
  requireGM();
  return inTaskOrder(async () => {
    const task = taskAt(id);
    if (task) await store([{ id, task: { ...task, ended: true } }]);
  });
}
