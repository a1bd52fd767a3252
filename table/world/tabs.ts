/** The transport between the tabs of one browser. */
import { report } from "../client/notifications.ts";
import { generation, latency } from "../client/options.ts";
import { dispatchPresence } from "./dispatch.ts";
import type { Answer, Query, Transport } from "./link.ts";
import { append, catchUp } from "./log.ts";
import { announcePage, thisPage, userOf, watchPages } from "./presence.ts";
import { answer } from "./queries.ts";

/** `from` and `to` are pages, and `latency` is the sender's. */
type Letter = { id: string; from: string; to: string; latency: number } & ({ query: Query } | { reply: Answer });

const NAME = `practice-queries-v${generation}`;
/** Two ends, because a channel does not hear itself and a user may query themselves. */
const [outbox, inbox] = [new BroadcastChannel(NAME), new BroadcastChannel(NAME)];
const waiting = new Map<string, { page: string; resolve: (reply: Answer) => void }>();
const pages = new Set([thisPage]);
let lastArrival = Promise.resolve();

function travel(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** The receiver does the waiting, so that what a tab has sent arrives even if it closes. Nothing overtakes. */
function arrive(ms: number, task: () => void): void {
  lastArrival = Promise.all([lastArrival, travel(ms)])
    .then(catchUp)
    .then(task)
    .catch(report);
}

/** Of a user's several tabs, everyone asks the same one. */
function pageOf(userId: string): string | undefined {
  return [...pages].toSorted().find((page) => userOf(page) === userId);
}

function isPresent(userId: string): boolean {
  return pageOf(userId) !== undefined;
}

function post(id: string, to: string, content: { query: Query } | { reply: Answer }): void {
  outbox.postMessage({ id, from: thisPage, to, latency, ...content } satisfies Letter);
}

function receive(letter: Letter): void {
  if ("query" in letter) void answer(letter.query).then((reply) => post(letter.id, letter.from, { reply }));
  else waiting.get(letter.id)?.resolve(letter.reply);
}

function left(userId: string): Answer {
  return { error: `The user ${userId} has left.` };
}

async function ask(query: Query): Promise<Answer> {
  const [id, page] = [crypto.randomUUID(), pageOf(query.recipient)];
  if (!page) return left(query.recipient);
  const reply = new Promise<Answer>((resolve) => waiting.set(id, { page, resolve }));
  post(id, page, { query });
  return reply.finally(() => waiting.delete(id));
}

function notePage(page: string, open: boolean): void {
  const userId = userOf(page);
  const wasPresent = isPresent(userId);
  pages[open ? "add" : "delete"](page);
  if (isPresent(userId) !== wasPresent) dispatchPresence(userId, open);
  if (!open) for (const asked of waiting.values()) if (asked.page === page) asked.resolve(left(userId));
}

/** Only once the log is followed, since whatever arrives first catches up with it. */
export async function joinTabs(): Promise<void> {
  inbox.addEventListener("message", ({ data: letter }: MessageEvent<Letter>) => {
    if (letter.to === thisPage) arrive(Math.max(latency, letter.latency), () => receive(letter));
  });
  for (const page of await watchPages((other, open) => arrive(latency, () => notePage(other, open)))) pages.add(page);
  await announcePage();
}

export const tabs: Transport = {
  commit: (operation) => travel(latency).then(() => append(operation)),
  ask,
  isPresent,
};
