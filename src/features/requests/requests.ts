import { rollsBlind } from "../../chat/audience";
import { mentionOf } from "../../chat/names";
import { post } from "../../chat/post";
import { notesOn, repliesTo, subjectOf } from "../../chat/replies";
import type { Target } from "../../documents/actor";
import { isFallen } from "../../documents/ledger";
import { type Card, isCard } from "../../models/cards";
import { Problem } from "../../platform/text";
import { requireGM, requireIndividual } from "../../platform/world";
import { limitTargets } from "../../rules/combat/shooting";
import type { Attribute } from "../../rules/core/attributes";
import { RUNGS } from "../../rules/core/ladder";
import { LARGEST, wholeNumber } from "../../rules/core/refusal";
import type { Task } from "../../rules/core/roll";
import { term } from "../../rules/core/terms";
import { targetAt } from "../../ui/lookup";
import { storedSkill } from "../../ui/wording";
import { requireRoller, rollerFor } from "../vehicles";

/** A link's label can be no longer. */
export const LONGEST_TITLE = 200;

export interface AskedRoll {
  attributes: Attribute[];
  skillKey: string;
  /** The skill's name. */
  skill: string;
}

export interface Request extends AskedRoll {
  title?: string;
  need: number;
  modifier: number;
  blind: boolean;
  opposed: boolean;
  fear?: { essence: number };
}

/** The other side of an opposed request, and what it rolls. */
export interface Rivals extends AskedRoll {
  actors: readonly Target[];
}

function stored({ attributes, skillKey, skill }: AskedRoll): AskedRoll {
  return { attributes, ...storedSkill(skillKey, skill) };
}

export async function requestRoll(
  request: Request,
  chosen: readonly Target[],
  rivals?: Rivals,
): Promise<Card<"request">> {
  requireGM();
  const others = rivals?.actors ?? [];
  const side = chosen.filter((actor) => !others.includes(actor));
  const actors = [...side, ...others];
  const [title, opposed] = [request.title?.trim() ?? "", request.opposed || rivals !== undefined];
  if (chosen.length === 0) throw new Problem("nobodyChosen");
  if (opposed && (actors.length < 2 || side.length === 0 || rivals?.actors.length === 0))
    throw new Problem("nobodyOpposed");
  if (title.length > LONGEST_TITLE) throw new Problem("longTitle", { most: LONGEST_TITLE });
  limitTargets(actors.length);
  wholeNumber(request.need, "grade", 0, RUNGS.length);
  wholeNumber(request.modifier, "modifier", -LARGEST);
  actors.forEach(requireIndividual);
  const rollers = actors.map(requireRoller);
  const system = {
    ...request,
    ...stored(request),
    title,
    opposed,
    fear: request.fear ?? null,
    against: rivals ? stored(rivals) : null,
    blind: request.blind || rollsBlind(),
    asked: actors.map((actor) => ({ uuid: actor.uuid, name: mentionOf(actor).name, rival: others.includes(actor) })),
  };
  return post("request", system, { mustAct: [...actors, ...rollers], about: actors });
}

/** The first answer is the one that counts. */
export function answerOf(card: Card<"request">, uuid: string): Card<"test"> | undefined {
  return repliesTo(card)
    .filter((reply) => isCard(reply, "test"))
    .find((reply) => subjectOf(reply) === uuid);
}

export type Attendance = "rolled" | "waiting" | "gone" | "dropped" | "down";

export function attendanceOf(card: Card<"request">, uuid: string): Attendance {
  const actor = targetAt(uuid);
  if (answerOf(card, uuid)) return "rolled";
  if (!actor) return "gone";
  if (notesOn(card, "dropOut").some(({ system }) => system.actor === uuid)) return "dropped";
  return isFallen(actor) || isFallen(rollerFor(actor) ?? actor) ? "down" : "waiting";
}

export function requestedTask({
  attributes,
  skillKey,
  modifier,
}: Omit<AskedRoll, "skill"> & { modifier: number }): Task {
  return { attributes, skill: skillKey, action: true, situation: [term("modifier", modifier)] };
}

/** What one side rolls. */
export function rollAsked({ system }: Card<"request">, uuid: string): AskedRoll {
  return (system.asked.some((each) => each.uuid === uuid && each.rival) && system.against) || system;
}

/** A vehicle is piloted, whatever the people roll. The modifier is the first side's alone. */
export function taskAsked(card: Card<"request">, actor: Target): Task {
  const roll = rollAsked(card, actor.uuid);
  const modifier = roll === card.system ? card.system.modifier : 0;
  if (card.system.fear)
    return { attributes: roll.attributes, action: false, test: "fear", situation: [term("fearsome", modifier)] };
  if (actor.isPerson()) return requestedTask({ attributes: roll.attributes, skillKey: roll.skillKey, modifier });
  const { piloting } = actor.system;
  return { ...piloting, situation: [...(piloting.situation ?? []), term("modifier", modifier)] };
}
