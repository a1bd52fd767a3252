import type { Vehicle } from "../../documents/actor";
import { NO_CHOICES } from "../../rules/core/roll";
import { askTest, rollTest } from "../rolls";
import { requireCrew } from "./crew";

export function pilotVehicle(vehicle: Vehicle, atOnce: boolean): Promise<unknown> {
  const [pilot, task] = [requireCrew(vehicle, "pilot"), vehicle.system.piloting];
  return atOnce ? rollTest(pilot, task, { ...NO_CHOICES, standIn: pilot.system.standIn(task) }) : askTest(pilot, task);
}
