import type { Vehicle } from "../../documents/actor";
import { armsOf } from "../../documents/arms";
import { STATIONS, board, crewOf, disembark, manning, requireCrew } from "../../documents/crew";
import { rollTest } from "../../documents/rolls";
import { settings } from "../../platform/settings";
import { Problem, attempt, t } from "../../platform/text";
import { everyActor } from "../../platform/world";
import { NO_CHOICES } from "../../rules/core/roll";
import {
  SHIP_ATTRIBUTES,
  cargoCapacity,
  pilotingModifier,
  pilotingTask,
  vehicleArmour,
} from "../../rules/core/vehicles";
import { listen } from "../commands";
import { ask } from "../dialogs/form-dialog";
import { askTest } from "../dialogs/test-dialog";
import { type Field, orNone, select } from "../fields";
import { asPerson } from "../lookup";
import { templatePath } from "../templates";
import { signed } from "../wording";
import { UnisystemActorSheet } from "./actor-sheet";
import { armViews } from "./arms-view";
import { cargoView } from "./cargo-view";
import { useArm } from "./character-commands";
import { choiceOf, fieldOf, poolOf } from "./schema-fields";
import { meterOf } from "./vitals-view";

function figuresOf(vehicle: Vehicle): Field[] {
  const own = vehicle.system.isShip
    ? SHIP_ATTRIBUTES.map((key) => fieldOf(vehicle, `ship.${key}`, key))
    : (["armour", "handling", "speed", "acceleration", "range", "toughness"] as const).map((key) =>
        fieldOf(vehicle, key, key),
      );
  return [fieldOf(vehicle, "life.max", "capacity"), ...own, fieldOf(vehicle, "isShip", "isShip")];
}

/** Does by keyboard what dropping an actor does. */
function askCrew(vehicle: Vehicle): Promise<unknown> {
  const people = everyActor()
    .filter((actor) => actor.isPerson())
    .filter(({ visible, uuid }) => visible && !vehicle.system.crew.includes(uuid));
  if (people.length === 0) throw new Problem("nobodyToBoard");
  const options = people.map(({ tableName }, index) => ({ value: String(index), label: tableName }));
  return ask({
    title: t("Vehicle.board"),
    verb: t("Vehicle.board"),
    fields: [select("person", t("Common.name"), options, "", { wide: true })],
    answer: (entries) => {
      const person = people[entries.required("person")];
      return person && board(vehicle, person);
    },
  });
}

export class VehicleSheet extends UnisystemActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 600, height: 700 } };
  static override PARTS = { sheet: { template: templatePath("sheets/vehicle"), scrollable: [".pane"] } };

  get accepts(): readonly Item.ConfiguredSubType[] {
    return ["weapon", "gear"];
  }

  get #vehicle(): Vehicle {
    const { actor } = this;
    if (!actor.isVehicle()) throw new TypeError("Only a vehicle has this sheet");
    return actor;
  }

  protected async view(): Promise<object> {
    const vehicle = this.#vehicle;
    const { system } = vehicle;
    const crew = crewOf(vehicle).map(({ uuid, tableName, img }) => ({ value: uuid, label: tableName, img }));
    const gunner = manning(vehicle, "gunner");
    const tiles = [
      {
        key: "life",
        field: poolOf(vehicle, "life", "hull", system.life.max),
        of: String(system.life.max),
        meter: meterOf(system.life),
      },
      { label: t("Field.armour"), plain: String(vehicleArmour(system)) },
      system.isShip && settings().useDrama && { field: fieldOf(vehicle, "drama.value", "drama") },
      system.isShip && { label: t("Vehicle.cargo"), plain: String(cargoCapacity(system)) },
    ];
    return {
      vitals: {
        tiles: tiles.filter(Boolean),
        states: system.life.value > 0 ? [] : [{ text: t("Vehicle.wrecked"), grave: true }],
      },
      piloting: t("Vehicle.pilot", { modifier: signed(pilotingModifier(system)) }),
      figures: figuresOf(vehicle),
      crew,
      stations: STATIONS.map((station) => choiceOf(vehicle, station, station, orNone(crew))),
      weapons: armViews(this.id, armsOf(vehicle), gunner?.isObserved ? gunner : null),
      cargo: cargoView(vehicle, ["gear"]),
    };
  }

  protected bind(root: HTMLElement): void {
    listen(root, () => this.#vehicle, {
      pilot: (vehicle, { shift }) => {
        const [pilot, task] = [requireCrew(vehicle, "pilot"), pilotingTask(vehicle.system)];
        return shift ? rollTest(pilot, task, NO_CHOICES) : askTest(pilot, task);
      },
      attack: (vehicle, click) => useArm(vehicle, requireCrew(vehicle, "gunner"), click),
      board: askCrew,
      disembark: (vehicle, { data }) => disembark(vehicle, data.row ?? ""),
    });
  }

  protected override async _onDropActor(
    _event: DragEvent,
    actor: Actor.Implementation,
  ): Promise<Actor.Implementation | null> {
    return attempt(() => board(this.#vehicle, asPerson(actor)).then(() => actor));
  }
}
