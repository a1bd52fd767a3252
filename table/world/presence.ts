/** Each open tab holds a lock named for its user, which the browser frees however the tab ends. */
import { generation } from "../client/options.ts";

const PREFIX = `present-v${generation}:`;
const POLL_MS = 250;

const arrivals = new BroadcastChannel(PREFIX);
const departures = new Map<string, Promise<void>>();
let present = new Set<string | undefined>();

async function look(): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  present = new Set(held.map((lock) => lock.name));
}

export function isPresent(userId: string): boolean {
  return present.has(PREFIX + userId);
}

async function watchUntilGone(userId: string): Promise<void> {
  do await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  while (isPresent(userId));
  departures.delete(userId);
}

/** Resolves when the user's last tab has closed. */
export function departure(userId: string): Promise<void> {
  const gone = departures.get(userId) ?? watchUntilGone(userId);
  departures.set(userId, gone);
  return gone;
}

export async function join(userId: string): Promise<void> {
  await new Promise<void>((resolve) => {
    void navigator.locks.request(PREFIX + userId, { mode: "shared" }, () => new Promise(() => resolve()));
  });
  arrivals.addEventListener("message", () => void look());
  arrivals.postMessage(userId);
  await look();
  setInterval(() => void look(), POLL_MS);
}
