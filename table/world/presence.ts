/** Each open page holds a lock named for it and its user, which the browser frees however the page ends. */
import { client, generation } from "../client/options.ts";

const PREFIX = `present-v${generation}:`;

export const thisPage = `${PREFIX}${client.userId}:${crypto.randomUUID()}`;

const arrivals = new BroadcastChannel(PREFIX);

export function userOf(page: string): string {
  return page.split(":")[1] ?? "";
}

/** Resolves to the other pages that are open now. The listener hears of each that opens or closes later. */
export async function watchPages(listener: (page: string, open: boolean) => void): Promise<string[]> {
  const watched = new Set<string>();
  const watch = (page: string): void => {
    watched.add(page);
    void navigator.locks.request(page, { mode: "shared" }, () => listener(page, false));
  };
  arrivals.addEventListener("message", ({ data: page }: MessageEvent<string>) => {
    if (watched.has(page)) return;
    listener(page, true);
    watch(page);
  });
  const { held = [] } = await navigator.locks.query();
  const names = held.filter(({ mode }) => mode === "exclusive").map(({ name = "" }) => name);
  const open = names.filter((name) => name.startsWith(PREFIX) && !watched.has(name));
  open.forEach(watch);
  return open;
}

export async function announcePage(): Promise<void> {
  await new Promise<void>((resolve) => void navigator.locks.request(thisPage, () => new Promise(() => resolve())));
  arrivals.postMessage(thisPage);
}
