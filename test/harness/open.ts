/** Starts tables, and puts their worlds back between tests. */
import { Client, settle } from "./client.ts";
import { clock } from "./clock.ts";
import { takeFailures } from "./failures.ts";
import { Server } from "./server.ts";

export { settle };

const SEATS = ["gm", "player", "player2"];

/** A table that has been started, with the world as it stood when its clients were ready. */
const started = [];

async function start({ generation, lang, chat, world }) {
  const server = new Server();
  server.state.restore(world ?? {});
  const clients = SEATS.map((seat) => new Client(seat, server, { foundry: generation, lang }));
  for (const client of clients) await client.start({ chat });
  return { server, clients, root: server.state.toJSON() };
}

async function reset({ server, clients, root }, seed) {
  for (const client of clients) client.connect();
  await clock.idle();
  server.muted = true;
  server.state.restore(root);
  for (const client of clients) await client.reset(root, seed);
  await clock.idle();
  Object.assign(server, { muted: false, writes: [], queries: [], faults: [] });
  for (const client of clients) client.notices.length = 0;
  await settle();
}

/** Clients start once for each generation, language, `chat` and `world`. Later calls only put the world back. */
export async function openTable({ generation = 14, lang = "en", chat = true, world, ...line } = {}) {
  const { latency = 4, delay = () => latency / 2, seed = 0 } = line;
  const kind = { generation, lang, chat, world };
  let table = started.find((each) => Object.keys(kind).every((key) => each[key] === kind[key]));
  if (!table) started.push((table = { ...kind, ...(await start(kind)) }));
  await reset(table, seed);

  const { server, clients } = table;
  server.delay = delay;
  return {
    ...Object.fromEntries(clients.map((client) => [client.seat, client])),
    clients,
    settle,
    wait: clock.wait,
    now: clock.now,
    writes: server.writes,
    queries: server.queries,
    failWrites: (matches, times = 1) => void server.faults.push({ matches, left: times }),
    save: () => server.state.toJSON(),
    /** Waits like `settle`, but hands over the errors instead of throwing them. */
    errors: () => clock.idle().then(takeFailures),
  };
}
