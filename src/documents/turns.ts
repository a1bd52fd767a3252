// Where an actor stands in a running combat. Nothing is written when a round passes, so it needs no GM.
import { settings } from "../platform/settings";
import type { Attacker } from "../rules/combat/plan-attack";
import { type Made, type Moment, aimWaits, counting, furtherPenalties, madeIn, sameRound } from "../rules/combat/turns";
import type { Move } from "../rules/core/penalties";
import { Refusal } from "../rules/core/refusal";
import type { Roller } from "../rules/core/roll";
import type { Person } from "./actor";
import type { ChangesTo } from "./write";

/** Crew with no place of their own in the order act on their vehicle's turn. */
function placeIn({ turns }: Combat.Implementation, { uuid }: Person): number {
  const own = turns.findIndex(({ actor }) => actor?.uuid === uuid);
  return own >= 0 ? own : turns.findIndex(({ actor }) => actor?.isVehicle() && actor.system.crew.includes(uuid));
}

/** Null outside a running combat. Not `game.combat`, which depends on what each user is looking at. */
function momentOf(actor: Person): Moment | null {
  const combat = game.combats.contents.findLast((each) => each.started && placeIn(each, actor) >= 0);
  if (!combat) return null;
  return { combat: combat.id, round: combat.round, reached: (combat.turn ?? 0) >= placeIn(combat, actor) };
}

export function madeThisRound(actor: Person): Made | undefined {
  const now = momentOf(actor);
  return now ? madeIn(actor.system.made, now) : undefined;
}

export function isStillTakingAim(actor: Person): boolean {
  return actor.system.aiming && aimWaits(actor.system.aimed, momentOf(actor));
}

export function rollerNow(actor: Person): Roller {
  const [{ roller }, made] = [actor.system, madeThisRound(actor)];
  return made ? { ...roller, penalties: [...roller.penalties, ...furtherPenalties(made)] } : roller;
}

export function attackerNow(actor: Person): Attacker {
  return { ...actor.system.asAttacker(actor.tableName, settings()), aimWaits: isStillTakingAim(actor) };
}

/** The changes that count a move. */
export function countMove(actor: Person, move: Move | undefined): ChangesTo<Person> {
  const now = move && momentOf(actor);
  return now ? { made: counting(actor.system.made, now, move) } : {};
}

/** Aiming takes the round's free attack, so it is refused once that is spent. */
export function takingAim(actor: Person): ChangesTo<Person> {
  const now = momentOf(actor);
  if (now && madeIn(actor.system.made, now).attacks > 0) throw new Refusal("attackSpent", { name: actor.tableName });
  const aimed = { combat: now?.combat ?? "", round: now?.round ?? 0 };
  return { aiming: true, aimed, ...countMove(actor, "rangedAttack") };
}

/** A change of mind in the same round gives the attack back. */
export function loweringAim(actor: Person): ChangesTo<Person> {
  const [now, { aimed, made }] = [momentOf(actor), actor.system];
  return { aiming: false, made: now && sameRound(aimed, now) ? counting(made, now, "rangedAttack", -1) : undefined };
}
