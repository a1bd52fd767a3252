/** What the page's address asks for. */
const query = new URLSearchParams(location.search);

export const USERS = {
  gm: { _id: "tableGamemaster0", name: "Gamemaster", isGM: true },
  player: { _id: "tablePlayer00000", name: "Player", isGM: false },
};

export const generation = query.get("foundry") === "13" ? 13 : 14;
export const language = query.get("lang") ?? "en";
export const requestedTheme = query.get("theme");

export const client = { userId: USERS[query.get("user") === "player" ? "player" : "gm"]._id, ready: false };

/** This page's address with one option changed. */
export function addressWith(option: string, value: string): string {
  const url = new URL(location.href);
  url.searchParams.set(option, value);
  return url.href;
}
