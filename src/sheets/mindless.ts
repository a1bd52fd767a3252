import type { Person } from "../documents/actor";

/** An NPC built with no Intelligence, such as a zombie. A passing penalty does not make anyone mindless. */
export function isMindless(actor: Person): boolean {
  return actor.type === "npc" && actor.system._source.attributes.intelligence.value <= 0;
}
