// Reading stored data whose format is not yet known.
import { parsed } from "../../platform/schema";
import type { Effect } from "../../rules/effects/effect";
import { type Schema, text } from "../fields";
import type { Source } from "./plain";

export { type Source, isSource, rows } from "./plain";

export type Person = Actor.OfType<"character" | "npc">;

/**
 * Foundry drops whatever a schema does not name, so records that only the upgrade can convert wait in `old`, as JSON.
 * The field is left out of the type, since nothing outside this folder may read it.
 */
export function withOld<Fields extends Schema>(fields: Fields): Fields {
  return { ...fields, old: text() };
}

export function oldIn<Old>(system: object): Partial<Old> {
  return parsed<Partial<Old>>(String(Reflect.get(system, "old") || "{}"));
}

/** An unlinked token's own records take the place of those that it inherits. */
export function setAside(source: Source, records: Source): void {
  if (Object.keys(records).length > 0) source.old = JSON.stringify({ ...oldIn(source), ...records });
}

/** What an upgrade needs of src/documents, which models may not import. */
export interface Tools {
  /** Changes these fields of `system`. */
  write: (document: Actor.Implementation | Item.Implementation, fields: object) => Promise<void>;
  /** Sends these fields of `system`, even where they read the same in memory. */
  rewrite: (actor: Actor.OfType<"character" | "npc" | "vehicle">, fields: object) => Promise<void>;
  showState: (actor: Person) => Promise<void>;
  unmark: (actor: Person, status: "dead" | "unconscious") => Promise<void>;
  /** An effect of the library's, as if the receipt `id` gave it now. `days` takes the place of its own length. */
  begin: (actor: Person, key: string, id: string, days?: number) => Effect[];
  statusOf: (effect: { key: string }) => string;
  /** Gives these actors, and their placed tokens, the token settings of a new character. */
  giveSight: (characters: Actor.Implementation[]) => Promise<void>;
}
