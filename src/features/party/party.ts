import type { Person, Target, Vehicle } from "../../documents/actor";
import { queued } from "../../documents/queue";
import { setting } from "../../platform/settings";
import { Problem } from "../../platform/text";
import { actorAt, actorsInPlay, requireGM, requireIndividual } from "../../platform/world";

function inOrder(a: Target, b: Target): number {
  return Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner) || a.name.localeCompare(b.name);
}

/** Those who belong without being asked, and those whom the GM has put in, less those taken out. */
function members(belongs: (actor: Target) => boolean): Target[] {
  const { added, removed } = setting("party");
  const usual = actorsInPlay().filter((actor) => actor.isTarget() && belongs(actor));
  const all: Actor.Implementation[] = [...new Set([...usual, ...added.flatMap((uuid) => actorAt(uuid) ?? [])])];
  return all
    .filter((actor) => actor.isTarget())
    .filter(({ uuid }) => !removed.includes(uuid))
    .sort(inOrder);
}

/** The party's people: by default, the players' characters. */
export function party(): Person[] {
  const all: Actor.Implementation[] = members(({ type, hasPlayerOwner }) => type === "character" && hasPlayerOwner);
  return all.filter((actor) => actor.isPerson());
}

/** By default, the ships that a player owns or that one of the party crews. */
export function partyVehicles(): Vehicle[] {
  const people = new Set<string>(party().map(({ uuid }) => uuid));
  const all: Actor.Implementation[] = members(
    (actor) =>
      actor.isVehicle() &&
      actor.system.isShip &&
      (actor.hasPlayerOwner || actor.system.crew.some((uuid) => people.has(uuid))),
  );
  return all.filter((actor) => actor.isVehicle());
}

/** Of several, the last that the GM put in. A ship comes before any other vehicle. */
export function partyShip(): Vehicle | null {
  const { added } = setting("party");
  const [ship] = partyVehicles().sort(
    (a, b) => Number(b.system.isShip) - Number(a.system.isShip) || added.indexOf(b.uuid) - added.indexOf(a.uuid),
  );
  return ship ?? null;
}

/** The party, and then every other character. */
export function everyCharacter(): Person[] {
  const actors: Actor.Implementation[] = actorsInPlay();
  const characters = actors.filter((actor) => actor.isPerson()).filter(({ type }) => type === "character");
  return [...new Set([...party(), ...characters.sort(inOrder)])];
}

function enrol(uuid: string, isIn: boolean): Promise<unknown> {
  requireGM();
  return queued("party", () => {
    const { added, removed } = setting("party");
    const listed = (uuids: string[], has: boolean): string[] => [
      ...uuids.filter((each) => each !== uuid),
      ...(has ? [uuid] : []),
    ];
    return game.settings.set("unisystem", "party", { added: listed(added, isIn), removed: listed(removed, !isIn) });
  });
}

export function joinParty(actor: Actor.Implementation): Promise<unknown> {
  requireGM();
  if (actor.pack) throw new Problem("inCompendium", { name: actor.name });
  if (!actor.isTarget()) throw new Problem("cannotJoin", { name: actor.name });
  requireIndividual(actor);
  return enrol(actor.uuid, true);
}

export function leaveParty(uuid: string): Promise<unknown> {
  return enrol(uuid, false);
}
