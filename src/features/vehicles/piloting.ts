import type { Vehicle } from "../../documents/actor";
import { NO_CHOICES } from "../../rules/core/roll";
import { pilotingTask } from "../../rules/core/vehicles";
import { askTest, rollTest } from "../tests";
import { requireCrew } from "./crew";

export function pilotVehicle(vehicle: Vehicle, atOnce: boolean): Promise<unknown> {
  const [pilot, task] = [requireCrew(vehicle, "pilot"), pilotingTask(vehicle.system)];
  return atOnce ? rollTest(pilot, task, NO_CHOICES) : askTest(pilot, task);
}
