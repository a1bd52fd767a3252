import { withLease } from "./lease";

/** By UUID, since Foundry may rebuild an unlinked token's actor at any time. */
const queues = new Map<string, Promise<unknown>>();

/** Runs this client's work on one document in the order that it was asked for. */
export function queued<T>(uuid: string, work: () => Promise<T>): Promise<T> {
  const done = (queues.get(uuid) ?? Promise.resolve()).then(work, work);
  const leave = (): boolean => queues.get(uuid) === done && queues.delete(uuid);
  queues.set(uuid, done);
  done.then(leave, leave);
  return done;
}

/** Keeps every client's commands off these actors meanwhile. They are taken in one order, so that two callers cannot deadlock. */
export function holding<T>(uuids: readonly string[], command: () => Promise<T>): Promise<T> {
  const [first, ...rest] = [...new Set(uuids)].sort();
  return first === undefined ? command() : queued(first, () => withLease(first, () => holding(rest, command)));
}
