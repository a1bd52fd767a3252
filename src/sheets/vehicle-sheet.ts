import type { Vehicle } from "../documents/actor";
import type { HeldType } from "../documents/item";
import { askCost, askForgiveness } from "../features/books";
import { editItem } from "../features/building";
import { askDebt } from "../features/goods";
import { askRepair } from "../features/healing";
import { askCrew, board, disembark, pilotVehicle, requireCrew } from "../features/vehicles";
import { attempt } from "../platform/text";
import type { DefaultOptions, RenderOptions } from "../ui/application";
import { type Commands, actionsOf } from "../ui/commands";
import { asPerson, asVehicle } from "../ui/lookup";
import { throughToken } from "../ui/people";
import { templatePath } from "../ui/templates";
import { UnisystemActorSheet } from "./actor-sheet";
import { useWeapon } from "./character-commands";
import { rowIndex } from "./list-rows";
import { changeRows } from "./saving";
import { type VehicleView, vehicleView } from "./vehicle-view";

export const VEHICLE_COMMANDS: Commands<Vehicle> = {
  pilot: (vehicle, { shift }) => pilotVehicle(vehicle, shift),
  attack: (vehicle, click) => useWeapon(vehicle, requireCrew(vehicle, "gunner"), click),

  repair: (vehicle, { shift }) => askRepair(vehicle, shift),
};

const LOADING_COMMANDS: Commands<Vehicle> = {
  mount: (vehicle, { data }) => editItem(vehicle, data.itemId, "cargo", false),
  unmount: (vehicle, { data }) => editItem(vehicle, data.itemId, "cargo", true),
  addCost: askCost,
  removeCost: (vehicle, { data }) =>
    changeRows(vehicle, "costs", (rows) => rows.toSpliced(rowIndex(vehicle, "costs", data.row), 1)),
  payDebt: askDebt,
  forgiveDebt: askForgiveness,
  board: askCrew,
  disembark: (vehicle, { data }) => disembark(vehicle, data.row ?? ""),
};

export class VehicleSheet extends UnisystemActorSheet<VehicleView> {
  static override DEFAULT_OPTIONS: DefaultOptions = {
    position: { width: 640, height: 630 },
    actions: {
      ...actionsOf((sheet: VehicleSheet) => sheet.#vehicle, LOADING_COMMANDS),
      ...actionsOf((sheet: VehicleSheet) => sheet.actor, throughToken(asVehicle, VEHICLE_COMMANDS)),
      ...actionsOf((sheet: VehicleSheet) => sheet, { mode: (sheet) => sheet.switchMode() }),
    },
  };
  static override PARTS = { sheet: { template: templatePath("sheets/vehicle") } };

  #editing = false;

  get accepts(): readonly HeldType[] {
    return ["weapon", "armour", "gear"];
  }

  get #vehicle(): Vehicle {
    return asVehicle(this.actor);
  }

  protected async view(): Promise<VehicleView> {
    return vehicleView(this.id, this.#vehicle, this.#editing && this.isEditable);
  }

  switchMode(): Promise<unknown> {
    this.#editing = !this.#editing;
    return this.render();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#editing = false;
  }

  protected override async _onDropActor(
    _event: DragEvent,
    actor: Actor.Implementation,
  ): Promise<Actor.Implementation | null> {
    return attempt(() => board(this.#vehicle, asPerson(actor)).then(() => actor));
  }
}
