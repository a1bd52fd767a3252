import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { type Schema, flag, text, whole } from "./fields";
import { migrateActor } from "./migrations";
import { actorSchema } from "./target";

const place = () =>
  ({
    ...actorSchema(),
    output: whole(100),
    drawn: whole(),
    bled: flag(),
    destroyed: flag(),
    /** The UUID of the god whom it pays `tribute` in flux each day. */
    patron: text(),
    tribute: whole(1),
  }) satisfies Schema;

export class PlaceModel extends foundry.abstract.TypeDataModel<ReturnType<typeof place>, Actor.Implementation> {
  static override defineSchema = place;

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(migrateActor(source, false));
  }
}
