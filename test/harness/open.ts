/** Starts tables, and puts their worlds back between tests. */
import { Client, settle } from "./client.ts";
import { clock } from "./clock.ts";
import { takeFailures } from "./failures.ts";
import { prepareModules } from "./page.ts";
import { Server } from "./server.ts";

export { settle };

const SEATS = ["gm", "player", "player2"];

/** The tables that have been started. One for the practice world keeps it as `root`, as it stood when all were ready. */
const started = [];
/** The practice table's users, by seat. */
let users;

function create({ generation, lang, chat }) {
  const server = new Server();
  const search = { foundry: generation, lang };
  return { server, clients: SEATS.map((seat) => new Client({ seat, id: users[seat]._id, server, search, chat })) };
}

/** Loads a new page for each seat in turn, so that the system starts up on this world. */
async function load({ server, clients }, world, { absent, seed }) {
  for (const client of clients) client.close();
  await clock.idle();
  server.faults = [];
  server.state.restore({ ...world, users: [...Object.values(users), ...(world.users ?? [])] });
  for (const client of clients) await client.reset(world, seed);
  for (const client of clients) if (!absent.includes(client.seat)) await client.reload();
}

/** Puts the practice world back under the pages that are open, which is quicker than loading them. */
async function reset({ server, clients, root }, { absent, seed }) {
  for (const client of clients) {
    if (absent.includes(client.seat)) client.close();
    client.connect();
  }
  await clock.idle();
  server.muted = true;
  server.state.restore(root);
  for (const client of clients) await client.reset(root, seed);
  for (const client of clients)
    if (client.closed && !absent.includes(client.seat)) await client.reload({ settle: false });
  await clock.idle();
  server.muted = false;
  for (const client of clients) client.notices.length = 0;
}

/** Clients start once for each generation, language and `chat`. Later calls only put the world back. */
export async function openTable({ generation = 14, lang = "en", chat = true, world, absent = [], ...line } = {}) {
  const { latency = 4, delay = () => latency / 2, seed = 0 } = line;
  const stranger = absent.find((seat) => !SEATS.includes(seat));
  if (stranger) throw new Error(`There is no seat "${stranger}".`);
  users ??= await prepareModules();
  const kind = { generation, lang, chat, saved: world !== undefined };
  let table = started.find((each) => Object.keys(kind).every((key) => each[key] === kind[key]));
  if (!table) started.push((table = { ...kind, ...create(kind) }));
  const { server, clients } = table;

  // A table that an earlier test left with a running interval would drag out this test's time.
  for (const client of started.flatMap((each) => each.clients)) if (client.stuck) client.close();
  server.delay = () => 0;
  if (!world && !table.root) {
    await load(table, {}, { absent: [], seed });
    table.root = server.state.toJSON();
  }
  await (world ? load(table, world, { absent, seed }) : reset(table, { absent, seed }));
  await settle();
  Object.assign(server, { delay, writes: [], queries: [], faults: [] });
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
