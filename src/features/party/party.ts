import type { Person } from "../../documents/actor";
import { actorsInPlay, selectedActors } from "../../platform/world";

/** Every character, those that a player owns first. */
export function party(): Person[] {
  const actors: Actor.Implementation[] = actorsInPlay();
  const characters = actors.filter((actor) => actor.isPerson()).filter(({ type }) => type === "character");
  return characters.toSorted(
    (a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner) || a.name.localeCompare(b.name),
  );
}

/** Whom the GM most likely means: the selected tokens, or else the players' characters. */
export function likelyPeople(): Person[] {
  const selected = selectedActors().filter((actor) => actor.isPerson());
  return selected.length > 0 ? selected : party().filter((actor) => actor.hasPlayerOwner);
}
