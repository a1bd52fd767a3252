import type { Card } from "../../chat/post";
import type { Vehicle } from "../../documents/actor";
import { requireStanding } from "../../documents/ledger";
import { requirePresent } from "../../platform/world";
import { type Choices, NO_CHOICES, type Task } from "../../rules/core/roll";
import { pilotingTask } from "../../rules/core/vehicles";
import { askTest, postTest } from "../tests";
import { requireCrew } from "./crew";

export function pilotVehicle(vehicle: Vehicle, atOnce: boolean): Promise<unknown> {
  const [pilot, task] = [requireCrew(vehicle, "pilot"), pilotingTask(vehicle.system)];
  const roll = (chosen: Task, choices: Choices): Promise<Card<"test">> =>
    pilot.exclusively(() => {
      // It may have been wrecked while the dialog stood open.
      requirePresent(vehicle);
      requireStanding(vehicle);
      return postTest(pilot, chosen, choices, {});
    });
  return atOnce
    ? roll(task, { ...NO_CHOICES, standIn: pilot.system.standIn(task) })
    : askTest(pilot, task, undefined, roll);
}
