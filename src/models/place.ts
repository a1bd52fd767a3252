import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { type Schema, flag, whole } from "./fields";
import { migrateActor } from "./migrations";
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

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(migrateActor(source, false));
  }
}
