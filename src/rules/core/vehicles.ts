import type { Task } from "./roll";
import { term } from "./terms";

export const SHIP_ATTRIBUTES = ["structure", "size", "manoeuvrability", "speed"] as const;
export const SHIP_DRAMA = 5;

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
