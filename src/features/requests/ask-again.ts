import type { Target } from "../../documents/actor";
import type { Card } from "../../models/cards";
import { targetAt } from "../../ui/lookup";
import { requestRoll } from "./requests";

/** A fear test comes of meeting something, and failing it twice would cost twice. */
export function canAskAgain({ system }: Card<"request">): boolean {
  return game.user.isGM && system.fear === null;
}

/** The same request on a new card, to those of the same people who still exist. */
export function askAgain({ system }: Card<"request">): Promise<Card<"request">> {
  const { title, attributes, skillKey, skill, need, modifier, blind, opposed, against, asked } = system;
  const side = (isRival: boolean): Target[] =>
    asked.filter(({ rival }) => rival === isRival).flatMap(({ uuid }) => targetAt(uuid) ?? []);
  return requestRoll(
    { title, attributes, skillKey, skill, need, modifier, blind, opposed },
    side(false),
    against ? { ...against, actors: side(true) } : undefined,
  );
}
