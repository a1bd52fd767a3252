import { Problem, t } from "../../platform/text";
import { actorsInPlay, requireGM } from "../../platform/world";
import { ask } from "../../ui/dialog";
import { type Option, select } from "../../ui/fields";
import { requireTarget } from "../../ui/lookup";
import { actorOptions } from "../../ui/people";
import { joinParty, party, partyVehicles } from "./party";

/** Does by keyboard what dropping an actor on the panel does. */
export function askMember(): Promise<unknown> {
  requireGM();
  const options = (): Option[] => {
    const members: Actor.Implementation[] = [...party(), ...partyVehicles()];
    const others = actorsInPlay().filter((actor) => actor.isTarget() && !members.includes(actor));
    return actorOptions(others);
  };
  if (options().length === 0) throw new Problem("nobodyToJoin");
  return ask({
    title: t("Party.add"),
    verb: t("Party.add"),
    fields: () => [select("member", t("Common.name"), options(), "", { wide: true })],
    answer: (answers) => joinParty(requireTarget(answers.text("member"))),
  });
}
