/** Each open tab holds a lock named for its user, which the browser frees however the tab ends. */
import { generation } from "../client/options.ts";

const PREFIX = `present-v${generation}:`;
const POLL_MS = 250;

let present = new Set<string | undefined>();

async function look(): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  present = new Set(held.map((lock) => lock.name));
}

export function isPresent(userId: string): boolean {
  return present.has(PREFIX + userId);
}

export async function join(userId: string): Promise<void> {
  await new Promise<void>((resolve) => {
    void navigator.locks.request(PREFIX + userId, { mode: "shared" }, () => new Promise(() => resolve()));
  });
  await look();
  setInterval(() => void look(), POLL_MS);
}
