/** This client's copy of the world, and its one way to the others. Whoever starts the client supplies the transport. */
import { USERS } from "../client/options.ts";
import { type Operation, WorldState } from "./state.ts";

export interface Query {
  /** The id of the user who is asked. */
  recipient: string;
  name: string;
  json?: string;
  timeout?: number;
}

export type Answer = { json?: string } | { error: string };

export interface Transport {
  /** Resolves once the operation is stored and this client has applied it. */
  commit(operation: Operation): Promise<void>;
  /** The query and its answer each arrive after every write that was stored before they left. */
  ask(query: Query): Promise<Answer>;
  isPresent(userId: string): boolean;
}

export const state = new WorldState({ users: Object.values(USERS) });

let current: Transport | undefined;

export function connect(next: Transport): void {
  current = next;
}

export function transport(): Transport {
  if (!current) throw new Error("This client is not connected to a world.");
  return current;
}
