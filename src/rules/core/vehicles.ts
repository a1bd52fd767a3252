import type { Task } from "./roll";
import { term } from "./terms";

export const SHIP_ATTRIBUTES = ["structure", "size", "manoeuvrability", "speed"] as const;
export const SHIP_DRAMA = 5;
/** The sources give a cargo unit no weight, so each ship can have its own. */
export const KILOS_A_UNIT = 100;

export interface Vehicle {
  isShip: boolean;
  armour: number;
  handling: number;
  ship: Record<(typeof SHIP_ATTRIBUTES)[number], number>;
}

export function vehicleArmour({ isShip, armour, ship }: Vehicle): number {
  return isShip ? ship.structure : armour;
}

export function pilotingModifier({ isShip, handling, ship }: Vehicle): number {
  return isShip ? ship.manoeuvrability - ship.size : handling;
}

export function cargoCapacity({ ship }: Vehicle): number {
  return 10 * ship.size;
}

export function pilotingTask(vehicle: Vehicle): Task {
  return {
    attributes: ["dexterity"],
    skill: vehicle.isShip ? "pilot" : "driving",
    action: true,
    situation: [term("handling", pilotingModifier(vehicle))],
  };
}

export interface Load {
  used: number;
  /** 0 where the GM has set none. */
  capacity: number;
  over: boolean;
}

/** In cargo units for a ship, and in kilograms for anything else. */
export function loadOf(vehicle: Vehicle & { kilosAUnit: number; payload: number }, kilos: number): Load {
  const { isShip, kilosAUnit, payload } = vehicle;
  const [used, capacity] = isShip ? [kilos / kilosAUnit, cargoCapacity(vehicle)] : [kilos, payload];
  return { used, capacity, over: (isShip || capacity > 0) && used > capacity };
}
