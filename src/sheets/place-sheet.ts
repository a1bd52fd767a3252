import type { PlaceOfPower } from "../documents/actor";
import type { HeldType } from "../documents/item";
import { askTap } from "../features/divine";
import { t } from "../platform/text";
import { available } from "../rules/divine/places";
import type { DefaultOptions } from "../ui/application";
import { type Commands, actionsOf } from "../ui/commands";
import type { Field } from "../ui/fields";
import { asPlace } from "../ui/lookup";
import { throughToken } from "../ui/people";
import { templatePath } from "../ui/templates";
import { UnisystemActorSheet } from "./actor-sheet";
import { meterOf } from "./gauges";
import { patronFields } from "./income";
import { fieldOf, gmOnly } from "./schema-fields";

interface PlaceView {
  state: string;
  spent: boolean;
  meter: number;
  figures: Field[];
}

const COMMANDS: Commands<PlaceOfPower> = {
  tap: askTap,
};

export class PlaceSheet extends UnisystemActorSheet<PlaceView> {
  static override DEFAULT_OPTIONS: DefaultOptions = {
    position: { width: 500, height: 560 },
    actions: actionsOf((sheet: PlaceSheet) => sheet.actor, throughToken(asPlace, COMMANDS)),
  };
  static override PARTS = { sheet: { template: templatePath("sheets/place") } };

  get accepts(): readonly HeldType[] {
    return [];
  }

  get #place(): PlaceOfPower {
    return asPlace(this.actor);
  }

  protected async view(): Promise<PlaceView> {
    const place = this.#place;
    const { output, bled, destroyed } = place.system;
    const left = available(place.system);
    return {
      state: t(destroyed ? "Place.destroyed" : bled ? "Place.bled" : "Place.open", { left, output }),
      spent: bled || destroyed,
      meter: meterOf({ value: left, max: output }),
      figures: [
        fieldOf(place, "output", "output"),
        fieldOf(place, "drawn", "drawn"),
        fieldOf(place, "bled", "bled", gmOnly()),
        fieldOf(place, "destroyed", "destroyed", gmOnly()),
        ...patronFields(place),
      ],
    };
  }
}
