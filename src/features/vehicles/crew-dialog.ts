import type { Vehicle } from "../../documents/actor";
import { Problem, t } from "../../platform/text";
import { actorsInPlay } from "../../platform/world";
import { ask } from "../../ui/dialog";
import { select } from "../../ui/fields";
import { personAt } from "../../ui/lookup";
import { actorOptions } from "../../ui/people";
import { board } from "./crew";

/** Does by keyboard what dropping an actor does. */
export function askCrew(vehicle: Vehicle): Promise<unknown> {
  const people = actorsInPlay()
    .filter((actor) => actor.isPerson())
    .filter(({ visible, uuid }) => visible && !vehicle.system.crew.includes(uuid));
  if (people.length === 0) throw new Problem("nobodyToBoard");
  const options = actorOptions(people);
  return ask({
    title: t("Vehicle.board"),
    verb: t("Vehicle.board"),
    fields: [select("person", t("Common.name"), options, "", { wide: true })],
    answer: (answers) => board(vehicle, personAt(answers.text("person"))),
  });
}
