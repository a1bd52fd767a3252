// What a target or the GM can say about a row before it is applied.
import type { Attack } from "../../chat/parts";
import { announce, post, requireVisible } from "../../chat/post";
import { rollDice } from "../../dice/plain-roll";
import type { Person, Target } from "../../documents/actor";
import { requireAble, whyDown } from "../../documents/ledger";
import type { Card } from "../../models/cards";
import { Problem } from "../../platform/text";
import { requireGM, tokenAt } from "../../platform/world";
import { type Defence, defenceTask, defencesAgainst, evasionTask, resistanceTask } from "../../rules/combat/defence";
import type { Obstacle } from "../../rules/combat/flight-line";
import { outcomeOf } from "../../rules/combat/hit";
import type { HitState } from "../../rules/combat/resolve-attack";
import { isUnaimed } from "../../rules/core/blow";
import { Refusal, wholeNumber } from "../../rules/core/refusal";
import type { Choices, Task } from "../../rules/core/roll";
import { canDodge } from "../../rules/effects/effect";
import { UNROLLED_DIE, fly } from "../../rules/house/knockback";
import { inRollOrder, postTest } from "../rolls";
import { requireRoller, rollerFor } from "../vehicles";
import { type LiveRow, liveRow } from "./rows";

/** Whether the row is one that a defence could still change. */
function canBeDefended(card: Attack, { blow, defence }: LiveRow): boolean {
  return (
    (card.rolls.length > 0 || card.system.blow.resistedBy.length > 0) &&
    !defence &&
    isOpen(blow) &&
    outcomeOf(blow.preview.steps) === "hit"
  );
}

function isOpen({ state }: HitState): boolean {
  return state === "waiting" || state === "free";
}

export function defencesOpen(card: Attack, row: LiveRow): readonly Defence[] {
  const { actor } = row;
  const roller = rollerFor(actor);
  if (!canBeDefended(card, row) || !roller?.isOwner || whyDown(actor) || whyDown(roller)) return [];
  const { blow } = card.system;
  if (isUnaimed(blow))
    return actor.isPerson() && blow.resistedBy.length > 0 && actor.uuid !== card.system.actor ? ["resistPower"] : [];
  if (!actor.isPerson()) return ["evade"];
  return defencesAgainst(card.system.ranged).filter(
    (defence) => defence !== "dodge" || canDodge(actor.system.effectsInForce),
  );
}

export function taskToDefend(card: Attack, actor: Target, defence: Defence): Task {
  if (actor.isVehicle()) return evasionTask(actor.system.piloting);
  if (defence === "resistPower") return resistanceTask(card.system.blow.resistedBy);
  if (defence === "evade") throw new Problem("noDefence", { name: actor.tableName });
  return defenceTask(defence, actor.system.roller, card.system.ranged);
}

function requireFreeToDodge(actor: Person): void {
  if (!canDodge(actor.system.effectsInForce)) throw new Refusal("cannotDodge", { name: actor.tableName });
}

/** A dodge in the open would tell the table that a blast had found someone hidden. */
function isSecret({ system }: Attack, { target }: LiveRow): boolean {
  return system.radius > 0 && (tokenAt(target.tokenUuid)?.hidden ?? false);
}

export function defend(card: Attack, actor: Target, defence: Defence, choices: Choices): Promise<Card<"test">> {
  const [roller, task] = [requireRoller(actor), taskToDefend(card, actor, defence)];
  const requires = (): void => {
    requireVisible(card);
    requireAble(actor);
    if (defence === "dodge") requireFreeToDodge(roller);
    const row = liveRow(card, actor.uuid);
    if (!defencesOpen(card, row).includes(defence))
      throw new Problem(row.defence ? "alreadyRolled" : "noDefence", { name: actor.tableName });
  };
  return inRollOrder(roller, () => {
    const exception = isSecret(card, liveRow(card, actor.uuid)) ? "observers" : undefined;
    return postTest(roller, task, choices, { purpose: defence, card, requires, exception });
  });
}

export function canConsent(card: Attack, { actor, blow }: LiveRow): boolean {
  return actor.isOwner && card.system.blow.kind === "harmless" && blow.preview.steps.stopped;
}

export async function letThrough(card: Attack, uuid: string): Promise<void> {
  const { actor } = liveRow(card, uuid);
  await actor.exclusively(async () => {
    if (canConsent(card, liveRow(card, uuid))) await announce("consent", actor, { replyTo: card, exception: "asCard" });
  });
}

/** Once a hit is applied, an override changes its row, and Update applies the difference. */
export function canOverride(card: Attack, { blow }: LiveRow): boolean {
  const reaches = outcomeOf(blow.preview.steps) !== "defended" && card.system.blow.kind !== "harmless";
  return game.user.isGM && reaches && blow.state !== "forgotten";
}

/** Null goes back to the rules' own figure. */
export async function overrideDamage(card: Attack, uuid: string, damage: number | null): Promise<void> {
  requireGM();
  requireVisible(card);
  const amount = damage === null ? null : wholeNumber(damage, "damage", 0);
  const row = liveRow(card, uuid);
  if (!canOverride(card, row)) throw new Problem("noOverride");
  await announce("override", row.actor, { amount, replyTo: card, exception: "gmOnly" });
}

/** A flight that was applied keeps what was in its way, until it is undone. */
export function canRuleFlight({ flight }: LiveRow): boolean {
  return game.user.isGM && !flight?.applied;
}

/** `die` is the d6 that the flight already has, or "roll" for a new one. */
export async function ruleFlight(
  card: Attack,
  uuid: string,
  barriers: Obstacle[],
  die: number | "roll",
): Promise<void> {
  requireGM();
  const row = liveRow(card, uuid);
  const { actor, distance } = row;
  if (!canRuleFlight(row)) throw new Problem("undoFlightFirst", { name: row.name });
  // Refuses bad barriers before any die is thrown.
  fly(distance, UNROLLED_DIE, barriers);
  const roll = die === "roll" ? await rollDice({ count: 1, faces: 6 }, false) : null;
  const system = { barriers, die: roll?.total ?? wholeNumber(die, "die", 1, 6) };
  await post("flight", system, { speaker: actor, replyTo: card, exception: "gmOnly", rolls: roll ? [roll] : [] });
}
