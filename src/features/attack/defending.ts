// A defence, from a card's row or from the token bar.
import { type Attack, attacksOn } from "../../chat/parts";
import type { Target } from "../../documents/actor";
import { Problem, t } from "../../platform/text";
import type { Defence } from "../../rules/combat/defence";
import { NO_CHOICES } from "../../rules/core/roll";
import type { Click } from "../../ui/commands";
import { targetAt } from "../../ui/lookup";
import { rollOrAsk, withToken } from "../rolls";
import { requireRoller, rollerFor } from "../vehicles";
import { defencesOpen, defend, taskToDefend } from "./replies";
import { isLive, liveRow, requireRow, rowsOf } from "./rows";
import { glancesOff } from "./verdict";

/** An attack further back in the log than this is answered from its own card. */
const RECENT_MESSAGES = 30;

export function askDefence(card: Attack, actor: Target, defence: Defence, wanted: boolean): Promise<unknown> {
  return rollOrAsk(requireRoller(actor), wanted, {
    title: t(`Purpose.${defence}`),
    task: withToken(requireRoller(actor), taskToDefend(card, actor, defence), card),
    rules: card.system.settings,
    requires: () => requireRow(card, actor.uuid),
    roll: (choices) => defend(card, actor, defence, choices),
  });
}

function dodgeOf(actor: Target): Defence {
  return actor.isPerson() ? "dodge" : "evade";
}

function recentAttacks(): Attack[] {
  const recent: ChatMessage.Implementation[] = game.messages.contents.slice(-RECENT_MESSAGES);
  return recent.filter(({ isContentVisible }) => isContentVisible).flatMap(attacksOn);
}

/** What one click may roll. It passes over a hit that does no harm, since each defence makes the next harder. */
function defencesWanted(card: Attack, uuid: string): Defence[] {
  return rowsOf(card, uuid).flatMap((row) => (isLive(row) && !glancesOff(card, row) ? defencesOpen(card, row) : []));
}

function canAvoid(card: Attack, actor: Target): boolean {
  return (
    card.system.targets.some(({ actorUuid }) => actorUuid === actor.uuid) &&
    defencesWanted(card, actor.uuid).includes(dodgeOf(actor))
  );
}

/** The latest attack that this actor could still dodge or evade. */
export function attackToDodge(actor: Target): Attack | undefined {
  return recentAttacks().findLast((card) => canAvoid(card, actor));
}

/** A vehicle that this person flies, and could still evade for. Its own token may not be theirs to select. */
export function vehicleToEvade(pilot: Target): Target | undefined {
  const targets = recentAttacks().flatMap(({ system }) => system.targets.map(({ actorUuid }) => actorUuid));
  return [...new Set(targets)]
    .flatMap((uuid) => targetAt(uuid) ?? [])
    .findLast((each) => each.isVehicle() && rollerFor(each)?.uuid === pilot.uuid && attackToDodge(each));
}

export function evadeLatest(pilot: Target, click: Click): Promise<unknown> {
  const vehicle = vehicleToEvade(pilot);
  if (!vehicle) throw new Problem("nothingToDodge", { name: pilot.tableName });
  return dodgeLatest(vehicle, click);
}

export function dodgeLatest(actor: Target, { alt }: Click): Promise<unknown> {
  const card = attackToDodge(actor);
  if (!card) throw new Problem("nothingToDodge", { name: actor.tableName });
  return askDefence(card, actor, dodgeOf(actor), alt);
}

/** Meets each hit that is still open with the first defence that it allows. Each is charged before the next is rolled. */
export async function defendAll(attacks: readonly Attack[], uuid: string): Promise<void> {
  for (const card of attacks) {
    const [defence] = defencesWanted(card, uuid);
    if (!defence) continue;
    const { actor } = liveRow(card, uuid);
    const standIn = requireRoller(actor).system.standIn(taskToDefend(card, actor, defence));
    await defend(card, actor, defence, { ...NO_CHOICES, standIn }).catch((error: unknown) => {
      // Another click may have answered this one meanwhile.
      if (!liveRow(card, uuid).defence) throw error;
    });
  }
}
