/** The transport between the tabs of one browser. */
import { client, generation, latency } from "../client/options.ts";
import type { Answer, Query, Transport } from "./link.ts";
import { append, catchUp } from "./log.ts";
import { departure, isPresent } from "./presence.ts";
import { answer } from "./queries.ts";

type Letter = { id: string; query: Query } | { id: string; reply: Answer };

const NAME = `practice-queries-v${generation}`;
/** Two ends, because a channel does not hear itself and a user may query themselves. */
const [outbox, inbox] = [new BroadcastChannel(NAME), new BroadcastChannel(NAME)];
const waiting = new Map<string, (reply: Answer) => void>();

function travel(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, latency));
}

async function post(letter: Letter): Promise<void> {
  await travel();
  outbox.postMessage(letter);
}

async function receive(letter: Letter): Promise<void> {
  if ("query" in letter ? letter.query.recipient !== client.userId : !waiting.has(letter.id)) return;
  await catchUp();
  if ("query" in letter) await post({ id: letter.id, reply: await answer(letter.query) });
  else waiting.get(letter.id)?.(letter.reply);
}

async function ask(query: Query): Promise<Answer> {
  const id = crypto.randomUUID();
  const reply = new Promise<Answer>((resolve) => waiting.set(id, resolve));
  await post({ id, query });
  const gone = departure(query.recipient).then(() => ({ error: `The user ${query.recipient} has left.` }));
  return Promise.race([reply, gone]).finally(() => waiting.delete(id));
}

/** Only once the log is followed, since a query first catches up with it. */
export function answerQueries(): void {
  inbox.addEventListener("message", ({ data }: MessageEvent<Letter>) => void receive(data));
}

export const tabs: Transport = { commit: (operation) => travel().then(() => append(operation)), ask, isPresent };
