// Where an actor stands in a running combat. Nothing is written when a round passes, so it needs no GM.
import { settings } from "../platform/settings";
import { actorAt, tokenAt, tokenOf } from "../platform/world";
import type { Attacker } from "../rules/combat/plan-attack";
import { type Made, type Moment, aimWaits, counting, furtherPenalties, madeIn, sameRound } from "../rules/combat/turns";
import { Refusal } from "../rules/core/refusal";
import type { Roller, Task } from "../rules/core/roll";
import type { Person } from "./actor";
import type { ChangesTo } from "./write";

/** Someone is in a combat only on its scene. Crew with no place of their own act on their vehicle's turn. */
function placeIn({ turns }: Combat.Implementation, { uuid }: Person, token: TokenDocument | undefined): number {
  const find = (isTheirs: (actor: Actor.Implementation) => boolean): number =>
    turns.findIndex(
      ({ actor, token: placed }) =>
        actor && isTheirs(actor) && (!token || !placed || placed.parent?.id === token.parent?.id),
    );
  const own = find((actor) => actor.uuid === uuid);
  return own >= 0 ? own : find((actor) => actor.isVehicle() && actor.system.crew.includes(uuid));
}

type Through = Pick<Task, "token" | "vehicle">;

/** The token that a task names, or else the one that this user would mean. */
export function tokenFor(actor: Person, { token, vehicle }: Through): TokenDocument | undefined {
  return token === undefined ? tokenOf(actorAt(vehicle ?? "") ?? actor) : tokenAt(token);
}

/** Null outside a running combat. Not `game.combat`, which depends on what each user is looking at. */
export function momentOf(actor: Person, through: Through = {}): Moment | null {
  const running = game.combats.filter(({ started }) => started);
  const token = running.length > 0 ? tokenFor(actor, through) : undefined;
  const combat = running.findLast((each) => placeIn(each, actor, token) >= 0);
  if (!combat) return null;
  return { combat: combat.id, round: combat.round, reached: (combat.turn ?? 0) >= placeIn(combat, actor, token) };
}

export function madeThisRound(actor: Person, through?: Through): Made | undefined {
  const now = momentOf(actor, through);
  return now ? madeIn(actor.system.made, now) : undefined;
}

export function isStillTakingAim(actor: Person, through?: Through): boolean {
  return actor.system.aiming && aimWaits(actor.system.aimed, momentOf(actor, through));
}

export function rollerNow(actor: Person, through?: Through): Roller {
  const [{ roller }, made] = [actor.system, madeThisRound(actor, through)];
  return made
    ? { ...roller, penalties: [...roller.penalties, ...furtherPenalties(made, settings().penalties)] }
    : roller;
}

export function attackerNow(actor: Person, through?: Through): Attacker {
  return { ...actor.system.asAttacker(actor.tableName, settings()), aimWaits: isStillTakingAim(actor, through) };
}

/** The changes that count a move. */
export function countMove(actor: Person, { move, ...through }: Through & Pick<Task, "move">): ChangesTo<Person> {
  const now = move && momentOf(actor, through);
  return now ? { made: counting(actor.system.made, now, move) } : {};
}

/** Aiming takes the round's free attack, so it is refused once that is spent. */
export function takingAim(actor: Person): ChangesTo<Person> {
  const now = momentOf(actor);
  if (now && madeIn(actor.system.made, now).attacks > 0) throw new Refusal("attackSpent", { name: actor.tableName });
  const aimed = { combat: now?.combat ?? "", round: now?.round ?? 0 };
  return { aiming: true, aimed, ...countMove(actor, { move: "rangedAttack" }) };
}

/** A change of mind in the same round gives the attack back. */
export function loweringAim(actor: Person): ChangesTo<Person> {
  const [now, { aimed, made }] = [momentOf(actor), actor.system];
  return { aiming: false, made: now && sameRound(aimed, now) ? counting(made, now, "rangedAttack", -1) : undefined };
}
