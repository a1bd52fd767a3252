// A turn's ticks, tests and ends. They come as a turn starts, and also when it is skipped or its round is passed.
import { isKeeper } from "../../documents/keeper";
import { attempt } from "../../platform/text";
import { actorAt, isTemplate } from "../../platform/world";
import type { Effect } from "../../rules/effects/effect";
import { afterFight } from "../../rules/effects/giving";
import { throughTurns } from "../../rules/effects/passing";
import { type BearerRow, bearerOf, effectsData, postChanges, rowFor, rowLeaving } from "./bearers";
import { inClockOrder } from "./clock";

/** By combatant id, the last round in which their turn has come. */
type Reached = Map<string, number>;

/** How each combat stood when this client last looked. */
const seen = new Map<string, Reached>();

function reachedIn({ turns, round, turn }: Combat.Implementation): Reached {
  return new Map(turns.map(({ id }, place) => [id ?? "", Math.max(0, place <= (turn ?? -1) ? round : round - 1)]));
}

async function passTurns(combat: Combat.Implementation, before: Reached, now: Reached): Promise<void> {
  const id = combat.id ?? "";
  // Someone with two tokens in the combat takes their ticks with the first.
  const fighters = new Map(
    combat.turns.toReversed().flatMap(({ id: place, actor }) => {
      const round = now.get(place ?? "") ?? 0;
      return actor?.isPerson() ? [[actor.uuid, { actor, round, was: before.get(place ?? "") ?? round }] as const] : [];
    }),
  );
  const rowsOf = (uuid: string): BearerRow[] => {
    const fighter = fighters.get(uuid);
    if (!fighter || !actorAt(uuid) || !isKeeper(fighter.actor) || isTemplate(fighter.actor)) return [];
    const { actor, round, was } = fighter;
    const { ticked } = actor.system;
    const turns = Math.min(MOST_TURNS, round - Math.max(was, ticked.combat === id ? ticked.round : 0));
    const isOver = (end: NonNullable<Effect["endsAt"]>, roundsAgo: number): boolean =>
      end.combat === id && (fighters.get(end.giver)?.round ?? round) - roundsAgo >= end.round;
    return rowFor(actor, throughTurns(bearerOf(actor), turns, game.time.worldTime, isOver));
  };
  const actors = [...fighters.values()]
    .map(({ actor }) => actor)
    .filter(({ uuid }) => rowsOf(uuid).length > 0)
    .toReversed();
  const reached = actors.map(({ uuid, system: { ticked } }) => ({
    uuid,
    round: Math.max(fighters.get(uuid)?.round ?? 0, ticked.combat === id ? ticked.round : 0),
  }));
  const turn = { combat: id, round: combat.round, reached };
  if (actors.length > 0)
    await postChanges(actors, () => effectsData("turn", { turn, bearers: actors.flatMap(({ uuid }) => rowsOf(uuid)) }));
}

/** A round that is typed into the tracker can be any number. */
const MOST_TURNS = 1000;

function follow(
  combat: Combat.Implementation,
  before: Reached = seen.get(combat.id ?? "") ?? new Map<string, number>(),
): void {
  const now = reachedIn(combat);
  // A tracker that is wound back gives no turn a second time.
  seen.set(combat.id ?? "", new Map([...now].map(([id, round]) => [id, Math.max(round, before.get(id) ?? 0)])));
  if (combat.started) void attempt(() => inClockOrder(() => passTurns(combat, before, now)));
}

function endFight({ combatants }: Combat.Implementation): Promise<unknown> {
  const actors = [
    ...new Set(combatants.contents.flatMap(({ actor }) => (actor?.isPerson() && isKeeper(actor) ? actor : []))),
  ];
  const bearers = (): BearerRow[] => actors.flatMap((actor) => rowLeaving(actor, afterFight(actor.system.effects)));
  return bearers().length > 0
    ? postChanges(actors, () => effectsData("ended", { bearers: bearers() }))
    : Promise.resolve();
}

export function followTurns(): void {
  for (const combat of game.combats) {
    // The page may have closed before the turn that has just started was done.
    const [before, current] = [reachedIn(combat), combat.turns[combat.turn ?? -1]?.id ?? ""];
    follow(combat, before.set(current, combat.round - 1));
  }
  Hooks.on("updateCombat", (combat, changes) => ("turn" in changes || "round" in changes) && follow(combat));
  Hooks.on("createCombatant", ({ parent, id }) => {
    if (parent?.id && id)
      seen.set(parent.id, (seen.get(parent.id) ?? new Map<string, number>()).set(id, reachedIn(parent).get(id) ?? 0));
  });
  Hooks.on("deleteCombat", (combat) => {
    seen.delete(combat.id ?? "");
    if (combat.started) void attempt(() => endFight(combat));
  });
}
