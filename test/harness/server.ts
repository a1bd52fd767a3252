/** The world in memory, and a line to each client on which nothing overtakes. */
import { WorldState } from "../../table/world/state.ts";
import { clock } from "./clock.ts";

export class Server {
  state = new WorldState();
  /** By user id: `{ seat, online, missed, receive(operation), answer(query) }`. */
  lines = new Map();
  /** Every stored operation, in order, with its writer's `seat` and the `time`. */
  writes = [];
  /** Every query sent, with its sender's `seat` and the `time`. */
  queries = [];
  faults = [];
  delay = () => 0;
  /** While the world is being put back, what the clients write in answer is dropped. */
  muted = false;
  #arrivals = new Map();
  #unanswered = new Set();

  /** `direction` is "up" to the server or "down" from it; `kind` is "write", "query" or "answer". */
  #carry({ seat }, direction, kind, arrive) {
    const lane = `${seat} ${direction}`;
    const due = Math.max(clock.now() + this.delay({ seat, direction, kind }), this.#arrivals.get(lane) ?? 0);
    this.#arrivals.set(lane, due);
    clock.at(due, arrive);
  }

  #store(line, operation) {
    const write = { ...operation, seat: line.seat, time: clock.now() };
    const fault = this.faults.find(({ left, matches }) => left > 0 && matches(write));
    if (fault) {
      fault.left -= 1;
      throw new Error("The server refused the write.");
    }
    this.state.plan(operation)();
    this.writes.push(write);
  }

  #broadcast(operation, writer, done) {
    for (const line of this.lines.values()) {
      this.#carry(line, "down", "write", () => {
        if (line.online) line.receive(structuredClone(operation));
        else line.missed.push(structuredClone(operation));
        if (line === writer) done();
      });
    }
  }

  #commit(line, operation) {
    if (this.muted) return Promise.resolve();
    if (!line.online) return Promise.reject(new Error(`The ${line.seat} is not connected.`));
    return new Promise((resolve, reject) => {
      this.#carry(line, "up", "write", () => {
        try {
          this.#store(line, operation);
          this.#broadcast(operation, line, resolve);
        } catch (error) {
          this.#carry(line, "down", "write", () => reject(error));
        }
      });
    });
  }

  #relay(from, to, kind, arrive) {
    if (from.online) this.#carry(from, "up", kind, () => this.#carry(to, "down", kind, () => to.online && arrive()));
  }

  #ask(line, query) {
    const recipient = this.lines.get(query.recipient);
    this.queries.push({ ...query, seat: line.seat, time: clock.now() });
    const { promise, resolve } = Promise.withResolvers();
    const open = { recipient, resolve };
    this.#unanswered.add(open);
    this.#relay(line, recipient, "query", async () => {
      const reply = await recipient.answer(query);
      this.#relay(recipient, line, "answer", () => resolve(reply));
    });
    return promise.finally(() => this.#unanswered.delete(open));
  }

  /** Seats a client, and gives it its transport. */
  join(userId, client) {
    const line = { ...client, online: true, missed: [] };
    this.lines.set(userId, line);
    return {
      commit: (operation) => this.#commit(line, operation),
      ask: (query) => this.#ask(line, query),
      isPresent: (id) => this.lines.get(id)?.online ?? false,
    };
  }

  disconnect(userId) {
    const line = this.lines.get(userId);
    line.online = false;
    for (const { recipient, resolve } of this.#unanswered)
      if (recipient === line) resolve({ error: `The user ${userId} has left.` });
  }

  connect(userId) {
    const line = this.lines.get(userId);
    line.online = true;
    for (const operation of line.missed.splice(0)) line.receive(operation);
  }
}
