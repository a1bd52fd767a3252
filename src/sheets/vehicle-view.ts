// What a vehicle's sheet shows.
import { isConcealed } from "../chat/names";
import type { Person, Vehicle } from "../documents/actor";
import { weaponsOf } from "../features/attack";
import { isGoods } from "../features/goods";
import { STATIONS, type Station, crewOf, manning } from "../features/vehicles";
import { icon } from "../platform/assets";
import { settings } from "../platform/settings";
import { t } from "../platform/text";
import { sum } from "../rules/core/terms";
import { SHIP_ATTRIBUTES, loadOf, pilotingModifier, vehicleArmour } from "../rules/core/vehicles";
import { type Field, orNone } from "../ui/fields";
import { type Labelled, decimal, figure, signed } from "../ui/wording";
import { type CostsView, costsView, debtText } from "./books-view";
import { type CargoRow, type PurseView, cargoRow, purseView } from "./cargo-view";
import { chipsOf, meterOf } from "./gauges";
import { choiceOf, fieldOf, poolOf } from "./schema-fields";
import { type StateView, type Tile, type VitalsView, vehicleStates } from "./vitals-view";
import { type WeaponView, weaponViews } from "./weapons-view";

const GROUND_FIGURES = ["handling", "speed", "acceleration", "range", "toughness"] as const;

/** The bookkeeping, which is drawn only while editing. */
function figuresOf(vehicle: Vehicle): Field[] {
  const own = vehicle.system.isShip
    ? [
        ...SHIP_ATTRIBUTES.map((key) => fieldOf(vehicle, `ship.${key}`, key)),
        fieldOf(vehicle, "kilosAUnit", "kilosAUnit"),
      ]
    : (["armour", ...GROUND_FIGURES, "payload"] as const).map((key) => fieldOf(vehicle, key, key));
  return [fieldOf(vehicle, "life.max", "capacity"), ...own, fieldOf(vehicle, "isShip", "isShip")];
}

function plateOf({ system }: Vehicle): Labelled[] {
  return system.isShip
    ? SHIP_ATTRIBUTES.map((key) => ({ label: t(`Field.${key}`), value: figure(system.ship[key]) }))
    : GROUND_FIGURES.map((key) => ({ label: t(`Field.${key}`), value: figure(system[key]) }));
}

interface StationView {
  key: Station;
  img: string | null;
  field: Field;
  /** Who stands in, where it is empty. */
  note: string | false;
}

function stationsOf(vehicle: Vehicle, crew: readonly Person[]): StationView[] {
  const options = orNone(crew.map(({ uuid, tableName }) => ({ value: uuid, label: tableName })));
  const piloted = manning(vehicle, "pilot") !== null;
  return STATIONS.map((key) => {
    const holder = crew.find(({ uuid }) => uuid === vehicle.system[key]);
    return {
      key,
      img: holder ? faceOf(holder) : null,
      field: choiceOf(vehicle, key, key, options),
      note: !holder && (key === "pilot" ? t("Vehicle.vacant") : key === "gunner" && piloted && t("Vehicle.covered")),
    };
  });
}

/** A portrait would give away someone who is hidden. */
function faceOf(person: Person): string | null {
  return isConcealed(person) ? icon("character") : person.img;
}

interface ManifestView {
  rows: (CargoRow & { units: string | false; mountable: boolean })[];
  load: string;
  /** Null where there is no limit. */
  meter: { share: number } | null;
  over: boolean;
}

function manifestOf(vehicle: Vehicle): ManifestView {
  const { system } = vehicle;
  const hold = vehicle.sortedItems.filter(isGoods).filter((item) => !item.is("weapon") || item.system.isStowed);
  const kilos = ({ system: goods }: (typeof hold)[number]): number => goods.weight * goods.quantity;
  const { used, capacity, over } = loadOf(system, sum(hold.map(kilos)));
  const limited = system.isShip || capacity > 0;
  return {
    rows: hold.map((item) => ({
      ...cargoRow(item),
      units: system.isShip && t("Vehicle.inUnits", { used: decimal(loadOf(system, kilos(item)).used) }),
      mountable: item.is("weapon"),
    })),
    load: limited
      ? t(system.isShip ? "Vehicle.units" : "Vehicle.kilos", { used: decimal(used), capacity: decimal(capacity) })
      : t("Sheet.weight", { weight: decimal(used) }),
    meter: limited ? { share: meterOf({ value: used, max: capacity }) } : null,
    over,
  };
}

function tilesOf(vehicle: Vehicle): Tile[] {
  const { system } = vehicle;
  return [
    {
      key: "life",
      field: poolOf(vehicle, "life", "hull", system.life),
      of: String(system.life.max),
      meter: meterOf(system.life),
    },
    { label: t("Field.armour"), plain: String(vehicleArmour(system)) },
    system.isShip &&
      settings().useDrama && { field: fieldOf(vehicle, "drama.value", "drama"), chips: chipsOf(system.drama.value) },
    { field: fieldOf(vehicle, "credits", "credits") },
  ].flatMap((tile) => tile || []);
}

/** The running costs are far down the sheet, so a debt is said at its head too. */
function debtStates(vehicle: Vehicle): StateView[] {
  return vehicle.system.debt > 0 ? [{ text: debtText(vehicle), grave: true }] : [];
}

export interface VehicleView {
  editing: boolean;
  vitals: VitalsView;
  plate: Labelled[];
  piloting: string;
  figures: Field[];
  stations: StationView[];
  crew: { uuid: string; name: string; img: string | null }[];
  weapons: WeaponView[];
  manifest: ManifestView;
  costs: CostsView;
  /** The credits themselves are at the head of the sheet. */
  purse: Omit<PurseView, "field">;
}

export function vehicleView(uid: string, vehicle: Vehicle, editing: boolean): VehicleView {
  const { field: _credits, ...purse } = purseView(vehicle);
  const [crew, gunner] = [crewOf(vehicle), manning(vehicle, "gunner")];
  return {
    editing,
    vitals: { tiles: tilesOf(vehicle), states: [...vehicleStates(vehicle), ...debtStates(vehicle)] },
    plate: plateOf(vehicle),
    piloting: t("Vehicle.pilot", { modifier: signed(pilotingModifier(vehicle.system)) }),
    figures: editing ? figuresOf(vehicle) : [],
    stations: crew.length > 0 ? stationsOf(vehicle, crew) : [],
    crew: crew.map((person) => ({ uuid: person.uuid, name: person.tableName, img: faceOf(person) })),
    weapons: weaponViews(uid, weaponsOf(vehicle), gunner?.isObserved ? gunner : null),
    manifest: manifestOf(vehicle),
    costs: costsView(vehicle),
    purse,
  };
}
