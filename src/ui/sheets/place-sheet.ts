import type { PlaceOfPower } from "../../documents/actor";
import { collect, owedTo, takingOf } from "../../documents/places";
import { t } from "../../platform/text";
import { available } from "../../rules/divine/places";
import { listen } from "../commands";
import { askTap } from "../dialogs/on-demand";
import { templatePath } from "../templates";
import { UnisystemActorSheet } from "./actor-sheet";
import { fieldOf, gmOnly } from "./schema-fields";
import { meterOf } from "./vitals-view";

export class PlaceSheet extends UnisystemActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 500, height: 560 } };
  static override PARTS = { sheet: { template: templatePath("sheets/place"), scrollable: [".pane"] } };

  get accepts(): readonly Item.ConfiguredSubType[] {
    return [];
  }

  get #place(): PlaceOfPower {
    const { actor } = this;
    if (!actor.isPlace()) throw new TypeError("Only a place has this sheet");
    return actor;
  }

  protected async view(): Promise<object> {
    const place = this.#place;
    const { output, bled, destroyed, yields } = place.system;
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
      ],
      owed: yields.flatMap((taking) => {
        const name = owedTo(taking)?.tableName;
        return name ? { id: taking.id, text: t("Place.owed", { name }) } : [];
      }),
    };
  }

  protected bind(root: HTMLElement): void {
    listen(root, () => this.#place, {
      tap: askTap,
      collect: async (place, { data }) => {
        const taking = takingOf(place, data.key ?? "");
        if (taking) await collect(taking);
      },
    });
  }
}
