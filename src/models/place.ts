import { type Schema, flag, group, list, tally, text, whole } from "./fields";
import { actorSchema } from "./target";

const place = () =>
  ({
    ...actorSchema(),
    output: whole(100),
    drawn: whole(),
    bled: flag(),
    destroyed: flag(),
    /** Written with the change to the place, before the taker is credited, so that no yield is lost unseen. */
    yields: list(group({ id: text(), taker: text(), essence: tally(), flux: tally(), base: tally() })),
  }) satisfies Schema;

export class PlaceModel extends foundry.abstract.TypeDataModel<ReturnType<typeof place>, Actor.Implementation> {
  static override defineSchema = place;
}
