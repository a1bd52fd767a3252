/** What the page's address asks for. */
const query = new URLSearchParams(location.search);

export const USERS = {
  gm: { _id: "tableGamemaster0", name: "Gamemaster", isGM: true },
  player: { _id: "tablePlayer00000", name: "Player", isGM: false },
  player2: { _id: "tablePlayer00002", name: "Second Player", isGM: false },
};

export const generation = query.get("foundry") === "13" ? 13 : 14;
export const language = query.get("lang") ?? "en";
export const requestedTheme = query.get("theme");

/** By default, just long enough that code which forgets to await a write reads stale data, as it would on a network. */
const LEAST_LATENCY_MS = 4;
/** The milliseconds that a write takes, and a query each way. */
export const latency = Math.max(Number(query.get("latency")) || 0, LEAST_LATENCY_MS);

const [, seated = USERS.gm] = Object.entries(USERS).find(([seat]) => seat === query.get("user")) ?? [];
export const client = { userId: seated._id, ready: false };

/** This page's address with one option changed. */
export function addressWith(option: string, value: string): string {
  const url = new URL(location.href);
  url.searchParams.set(option, value);
  return url.href;
}
