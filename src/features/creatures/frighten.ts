import type { Person } from "../../documents/actor";
import type { Card } from "../../models/cards";
import { ruleset } from "../../platform/settings";
import { Problem } from "../../platform/text";
import { placedTokens, requireGM, tokenOf } from "../../platform/world";
import { type Traits, traitsUnder } from "../../rules/core/traits";
import { party } from "../party";
import { requestRoll } from "../requests";

export function traitsNow({ system }: Person): Traits {
  return traitsUnder(ruleset(), system.traits);
}

export function canCauseFear(creature: Person): boolean {
  return game.user.isGM && ruleset().fear !== null && traitsNow(creature).fearsome > 0;
}

/** The party. Where some of it is on the creature's scene, those who are only on others are left out. */
function witnesses(creature: Person): Person[] {
  const members = party().filter(({ uuid }) => uuid !== creature.uuid);
  const scene = tokenOf(creature)?.parent;
  const tokens = (member: Person): TokenDocument[] => (member.token ? [member.token] : placedTokens(member));
  const isThere = (member: Person): boolean => tokens(member).some(({ parent }) => parent === scene);
  return members.some(isThere) ? members.filter((member) => isThere(member) || tokens(member).length === 0) : members;
}

/** The card does not name the creature, which may be hidden or disguised. */
export function causeFear(creature: Person): Promise<Card<"request">> {
  requireGM();
  const { fear } = ruleset();
  if (!fear || !canCauseFear(creature)) throw new Problem("notFearsome", { name: creature.tableName });
  const asked = witnesses(creature);
  if (asked.length === 0) throw new Problem("nobodyToFrighten");
  const roll = { attributes: [...fear.attributes], skillKey: "", skill: "", modifier: -traitsNow(creature).fearsome };
  return requestRoll({ ...roll, need: 0, blind: false, opposed: false, fear: { essence: fear.essence } }, asked);
}
