import { audienceAnswering, audienceAsking, mentionOf, rollsBlind } from "../../chat/audience";
import { type Card, isCard, post, requireVisible } from "../../chat/post";
import { repliesTo } from "../../chat/replies";
import type { Person } from "../../documents/actor";
import { Problem } from "../../platform/text";
import { requireGM } from "../../platform/world";
import { limitTargets } from "../../rules/combat/shooting";
import type { Attribute } from "../../rules/core/attributes";
import { RUNGS } from "../../rules/core/ladder";
import { LARGEST, wholeNumber } from "../../rules/core/refusal";
import type { Choices, Task } from "../../rules/core/roll";
import { term } from "../../rules/core/terms";
import { storedSkill } from "../../ui/wording";
import { postTest } from "../tests";

export interface Request {
  attributes: Attribute[];
  skillKey: string;
  /** The skill's name. */
  skill: string;
  need: number;
  modifier: number;
  blind: boolean;
  opposed: boolean;
}

export async function requestRoll(request: Request, actors: readonly Person[]): Promise<Card<"request">> {
  requireGM();
  if (actors.length === 0) throw new Problem("nobodyChosen");
  if (request.opposed && actors.length < 2) throw new Problem("nobodyOpposed");
  limitTargets(actors.length);
  wholeNumber(request.need, "grade", 0, RUNGS.length);
  wholeNumber(request.modifier, "modifier", -LARGEST);
  const asked = actors.map((actor) => ({ uuid: actor.uuid, name: mentionOf(actor).name }));
  const system = {
    ...request,
    ...storedSkill(request.skillKey, request.skill),
    blind: request.blind || rollsBlind(),
    asked,
  };
  return post("request", system, { audience: audienceAsking(actors), about: actors });
}

/** The first answer is the one that counts. */
export function answerOf(card: Card<"request">, uuid: string): Card<"test"> | undefined {
  return repliesTo(card)
    .filter((reply) => isCard(reply, "test"))
    .find(({ system }) => system.actor === uuid);
}

export function requestedTask({ attributes, skillKey, modifier }: Request): Task {
  return { attributes, skill: skillKey, action: true, situation: [term("modifier", modifier)] };
}

export function answer(card: Card<"request">, actor: Person, choices: Choices): Promise<Card<"test">> {
  return actor.exclusively(() => {
    requireVisible(card);
    if (answerOf(card, actor.uuid)) throw new Problem("alreadyRolled", { name: actor.tableName });
    const [{ need }, audience] = [card.system, audienceAnswering(card, actor)];
    return postTest(actor, requestedTask(card.system), { ...choices, need }, { purpose: "answer", card, audience });
  });
}
