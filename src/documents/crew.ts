import { writeSystem } from "../platform/system-data";
import { Problem } from "../platform/text";
import { actorAt } from "../platform/world";
import type { Person, Vehicle } from "./actor";

export const STATIONS = ["pilot", "gunner"] as const;
export type Station = (typeof STATIONS)[number];

function personAt(uuid: string): Person | null {
  const actor = actorAt(uuid);
  return actor?.isPerson() ? actor : null;
}

/** Those who have been deleted are left out. */
export function crewOf({ system }: Vehicle): Person[] {
  return system.crew.flatMap((uuid) => personAt(uuid) ?? []);
}

/** With no gunner, the pilot fires. */
export function manning({ system }: Vehicle, station: Station): Person | null {
  return personAt(system[station]) ?? personAt(system.pilot);
}

export function requireCrew(vehicle: Vehicle, station: Station): Person {
  const person = manning(vehicle, station);
  if (!person) throw new Problem("noPilot", { name: vehicle.tableName });
  return person;
}

/** The first aboard takes the controls. */
export function board(vehicle: Vehicle, person: Person): Promise<void> {
  if (person.pack) throw new Problem("inCompendium", { name: person.name });
  return vehicle.inTurn(() => {
    const crew = [...new Set([...vehicle.system.crew, person.uuid])];
    return writeSystem(vehicle, { crew, pilot: (manning(vehicle, "pilot") ?? person).uuid });
  });
}

export function disembark(vehicle: Vehicle, uuid: string): Promise<void> {
  return vehicle.inTurn(() => {
    const vacated = STATIONS.filter((station) => vehicle.system[station] === uuid).map((station): [string, string] => [
      station,
      "",
    ]);
    return writeSystem(vehicle, {
      crew: vehicle.system.crew.filter((each) => each !== uuid),
      ...Object.fromEntries(vacated),
    });
  });
}
