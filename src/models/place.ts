import { type Schema, flag, whole } from "./fields";
import { actorSchema } from "./target";

const place = () =>
  ({
    ...actorSchema(),
    output: whole(100),
    drawn: whole(),
    bled: flag(),
    destroyed: flag(),
  }) satisfies Schema;

export class PlaceModel extends foundry.abstract.TypeDataModel<ReturnType<typeof place>, Actor.Implementation> {
  static override defineSchema = place;
}
