/** The world is a numbered log of operations in IndexedDB. A lock orders the writers; a channel wakes the readers. */
import { generation } from "../client/options.ts";
import { forgetAll } from "../client/memory.ts";
import { state } from "./link.ts";
import type { Operation } from "./state.ts";

interface Entry {
  number: number;
  operation: Operation;
}

/** Each generation has its own world, because they store effects differently. */
const NAME = `practice-table-v${generation}`;
const STORE = "operations";

const channel = new BroadcastChannel(NAME);
let applied = 0;
let observer = (_operation: Operation, apply: () => void): void => apply();

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

const opening = indexedDB.open(NAME);
opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore(STORE, { keyPath: "number" }));
const database = await settled(opening);

function write(change: (store: IDBObjectStore) => void): Promise<void> {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, "readwrite", { durability: "relaxed" });
    transaction.addEventListener("complete", () => resolve());
    transaction.addEventListener("abort", () => reject(transaction.error));
    change(transaction.objectStore(STORE));
  });
}

function unread(): Promise<Entry[]> {
  return settled<Entry[]>(database.transaction(STORE).objectStore(STORE).getAll(IDBKeyRange.lowerBound(applied, true)));
}

export async function catchUp(): Promise<void> {
  for (const { number, operation } of await unread()) {
    // An overlapping read may have applied it already.
    if (number <= applied) continue;
    applied = number;
    observer(operation, state.plan(operation));
  }
}

/** Replays the log into `state`. A log that `isWhole` rejects, such as a half-seeded one, is thrown away. */
export async function load(isWhole: (operations: Operation[]) => boolean): Promise<boolean> {
  const whole = isWhole((await unread()).map((entry) => entry.operation));
  await (whole ? catchUp() : write((store) => store.clear()));
  return whole;
}

/** Each tab keeps its own viewed scene. */
function startAfresh(): void {
  sessionStorage.clear();
  location.reload();
}

/** From now on each operation, from any tab, goes to the observer, which must call `apply`. */
export async function follow(next: typeof observer): Promise<void> {
  observer = next;
  channel.addEventListener("message", ({ data }) => (data === "reset" ? startAfresh() : void catchUp()));
  await catchUp();
}

/** Resolves once the operation is stored and this tab has applied it. */
export async function append(operation: Operation): Promise<void> {
  await navigator.locks.request(NAME, async () => {
    await catchUp();
    state.plan(operation);
    await write((store) => store.add({ number: applied + 1, operation }));
    channel.postMessage("written");
    await catchUp();
  });
}

/** Throws away the world, and every choice that this browser remembers. */
export async function reset(): Promise<void> {
  await navigator.locks.request(NAME, async () => {
    await write((store) => store.clear());
    forgetAll();
    channel.postMessage("reset");
    startAfresh();
    // Keep the lock until the page goes, so that no queued write lands in the empty log.
    await new Promise(() => {});
  });
}
