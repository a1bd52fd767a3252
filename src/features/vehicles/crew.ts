import type { Person, Target, Vehicle } from "../../documents/actor";
import { requireAble } from "../../documents/ledger";
import { write } from "../../documents/write";
import { Problem } from "../../platform/text";
import { actorAt, requireIndividual } from "../../platform/world";

export const STATIONS = ["pilot", "gunner", "mechanic"] as const;
export type Station = (typeof STATIONS)[number];

function crewAt(uuid: string): Person | null {
  const actor = actorAt(uuid);
  return actor?.isPerson() ? actor : null;
}

/** Those who have been deleted are left out. */
export function crewOf({ system }: Vehicle): Person[] {
  return system.crew.flatMap((uuid) => crewAt(uuid) ?? []);
}

/** The pilot covers an empty station. */
export function manning({ system }: Vehicle, station: Station): Person | null {
  return crewAt(system[station]) ?? crewAt(system.pilot);
}

/** Whoever is at a station, if both they and the vehicle can act. */
export function requireCrew(vehicle: Vehicle, station: Station): Person {
  const person = manning(vehicle, station);
  if (!person) throw new Problem("noPilot", { name: vehicle.tableName });
  requireAble(vehicle);
  requireAble(person);
  return person;
}

/** The first aboard takes the controls. */
export function board(vehicle: Vehicle, person: Person): Promise<void> {
  if (person.pack) throw new Problem("inCompendium", { name: person.name });
  requireIndividual(person);
  return vehicle.exclusively(() => {
    const crew = [...new Set([...vehicle.system.crew, person.uuid])];
    return write(vehicle, { crew, pilot: (manning(vehicle, "pilot") ?? person).uuid });
  });
}

export function disembark(vehicle: Vehicle, uuid: string): Promise<void> {
  return vehicle.exclusively(() => {
    const { crew, formerCrew, pilot, gunner, mechanic } = vehicle.system;
    const vacated = (holder: string): string => (holder === uuid ? "" : holder);
    return write(vehicle, {
      crew: crew.filter((each) => each !== uuid),
      formerCrew: [...new Set([...formerCrew, uuid])],
      pilot: vacated(pilot),
      gunner: vacated(gunner),
      mechanic: vacated(mechanic),
    });
  });
}

/** Who throws the die for someone: a person for themselves, and its pilot for a vehicle. */
export function rollerFor(actor: Target): Person | null {
  return actor.isPerson() ? actor : manning(actor, "pilot");
}

export function requireRoller(actor: Target): Person {
  return actor.isPerson() ? actor : requireCrew(actor, "pilot");
}
