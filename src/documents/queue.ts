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
