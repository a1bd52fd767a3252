import type { Vehicle } from "../documents/actor";
import { weaponsOf } from "../features/attack";
import { STATIONS, askCrew, board, crewOf, disembark, manning, pilotVehicle, requireCrew } from "../features/vehicles";
import { settings } from "../platform/settings";
import { attempt, t } from "../platform/text";
import { SHIP_ATTRIBUTES, cargoCapacity, pilotingModifier, vehicleArmour } from "../rules/core/vehicles";
import type { DefaultOptions } from "../ui/application";
import { type Commands, actionsOf } from "../ui/commands";
import { type Field, type Option, orNone } from "../ui/fields";
import { asPerson } from "../ui/lookup";
import { templatePath } from "../ui/templates";
import { signed } from "../ui/wording";
import { UnisystemActorSheet } from "./actor-sheet";
import { type CargoView, cargoView } from "./cargo-view";
import { useWeapon } from "./character-commands";
import { choiceOf, fieldOf, poolOf } from "./schema-fields";
import { type VitalsView, meterOf, vehicleStates } from "./vitals-view";
import { type WeaponView, weaponViews } from "./weapons-view";

function figuresOf(vehicle: Vehicle): Field[] {
  const own = vehicle.system.isShip
    ? SHIP_ATTRIBUTES.map((key) => fieldOf(vehicle, `ship.${key}`, key))
    : (["armour", "handling", "speed", "acceleration", "range", "toughness"] as const).map((key) =>
        fieldOf(vehicle, key, key),
      );
  return [fieldOf(vehicle, "life.max", "capacity"), ...own, fieldOf(vehicle, "isShip", "isShip")];
}

interface VehicleView {
  vitals: VitalsView;
  piloting: string;
  figures: Field[];
  crew: (Option & { img: string | null })[];
  stations: Field[];
  weapons: WeaponView[];
  cargo: CargoView;
}

export const VEHICLE_COMMANDS: Commands<Vehicle> = {
  pilot: (vehicle, { shift }) => pilotVehicle(vehicle, shift),
  attack: (vehicle, click) => useWeapon(vehicle, requireCrew(vehicle, "gunner"), click),
  board: askCrew,
  disembark: (vehicle, { data }) => disembark(vehicle, data.row ?? ""),
};

export class VehicleSheet extends UnisystemActorSheet<VehicleView> {
  static override DEFAULT_OPTIONS: DefaultOptions = {
    position: { width: 600, height: 700 },
    actions: actionsOf((sheet: VehicleSheet) => sheet.#vehicle, VEHICLE_COMMANDS),
  };
  static override PARTS = { sheet: { template: templatePath("sheets/vehicle") } };

  get accepts(): readonly Item.ConfiguredSubType[] {
    return ["weapon", "gear"];
  }

  get #vehicle(): Vehicle {
    const { actor } = this;
    if (!actor.isVehicle()) throw new TypeError("Only a vehicle has this sheet");
    return actor;
  }

  protected async view(): Promise<VehicleView> {
    const vehicle = this.#vehicle;
    const { system } = vehicle;
    const crew = crewOf(vehicle).map(({ uuid, tableName, img }) => ({ value: uuid, label: tableName, img }));
    const gunner = manning(vehicle, "gunner");
    const tiles = [
      {
        key: "life",
        field: poolOf(vehicle, "life", "hull", system.life),
        of: String(system.life.max),
        meter: meterOf(system.life),
      },
      { label: t("Field.armour"), plain: String(vehicleArmour(system)) },
      system.isShip && settings().useDrama && { field: fieldOf(vehicle, "drama.value", "drama") },
      system.isShip && { label: t("Vehicle.cargo"), plain: String(cargoCapacity(system)) },
    ];
    return {
      vitals: {
        tiles: tiles.flatMap((tile) => tile || []),
        states: vehicleStates(vehicle),
      },
      piloting: t("Vehicle.pilot", { modifier: signed(pilotingModifier(system)) }),
      figures: figuresOf(vehicle),
      crew,
      stations: STATIONS.map((station) => choiceOf(vehicle, station, station, orNone(crew))),
      weapons: weaponViews(this.id, weaponsOf(vehicle), gunner?.isObserved ? gunner : null),
      cargo: cargoView(vehicle, ["gear"]),
    };
  }

  protected override async _onDropActor(
    _event: DragEvent,
    actor: Actor.Implementation,
  ): Promise<Actor.Implementation | null> {
    return attempt(() => board(this.#vehicle, asPerson(actor)).then(() => actor));
  }
}
