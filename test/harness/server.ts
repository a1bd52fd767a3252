/** The world in memory, and a line to each page on which nothing overtakes. */
import { WorldState } from "../../table/world/state.ts";
import { clock } from "./clock.ts";

const NEVER = () => new Promise(() => {});

export class Server {
  state = new WorldState();
  /** The line of each user whose page is open, by id. */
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

  /** `direction` is "up" to the server or "down" from it; `kind` is "write", "query", "answer" or "presence". */
  #carry({ seat }, direction, kind, arrive) {
    const lane = `${seat} ${direction}`;
    const due = Math.max(clock.now() + this.delay({ seat, direction, kind }), this.#arrivals.get(lane) ?? 0);
    this.#arrivals.set(lane, due);
    clock.at(due, arrive);
  }

  #deliver(line, kind, arrive) {
    this.#carry(line, "down", kind, () => line.closed || arrive());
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
      this.#deliver(line, "write", () => {
        if (line.online) line.receive(structuredClone(operation));
        else line.missed.push(structuredClone(operation));
        if (line === writer) done();
      });
    }
  }

  #commit(line, operation) {
    if (line.closed) return NEVER();
    if (this.muted) return Promise.resolve();
    if (!line.online) return Promise.reject(new Error(`The ${line.seat} is not connected.`));
    return new Promise((resolve, reject) => {
      this.#carry(line, "up", "write", () => {
        try {
          this.#store(line, operation);
          this.#broadcast(operation, line, resolve);
        } catch (error) {
          this.#deliver(line, "write", () => reject(error));
        }
      });
      line.wrote();
    });
  }

  #ask(line, query) {
    if (line.closed) return NEVER();
    this.queries.push({ ...query, seat: line.seat, time: clock.now() });
    if (!line.online) return NEVER();
    return new Promise((resolve) => {
      this.#carry(line, "up", "query", () => {
        const open = { asker: line, recipient: this.lines.get(query.recipient), resolve };
        this.#unanswered.add(open);
        if (open.recipient?.online) this.#deliver(open.recipient, "query", () => this.#put(open, query));
        else this.#reply(open, { error: `The user ${query.recipient} has left.` });
      });
    });
  }

  async #put(open, query) {
    const { recipient } = open;
    if (!recipient.online) return;
    const reply = await recipient.answer(query);
    if (!recipient.closed) this.#carry(recipient, "up", "answer", () => this.#reply(open, reply));
  }

  #reply(open, reply) {
    const { asker, resolve } = open;
    if (this.#unanswered.delete(open)) this.#deliver(asker, "answer", () => asker.online && resolve(reply));
  }

  #refuseQueriesTo(line) {
    for (const open of this.#unanswered)
      if (open.recipient === line) this.#reply(open, { error: `The user ${line.userId} has left.` });
  }

  /** Each page has its own idea of who is there, which is as late as its line is slow. */
  #tell(line, userId, connected) {
    if (line.present.has(userId) === connected) return;
    line.present[connected ? "add" : "delete"](userId);
    if (userId !== line.userId) line.notice(userId, connected);
  }

  #announce({ userId }, connected) {
    for (const line of this.lines.values())
      if (line.userId !== userId) this.#deliver(line, "presence", () => this.#tell(line, userId, connected));
  }

  /**
   * Opens a line for `{ userId, seat, start(world, transport), receive(operation), answer(query), notice(userId,
   * connected), wrote() }`. It is sent the world as it stands after all that the user's last page wrote.
   */
  join(page) {
    const line = { ...page, online: true, closed: false, missed: [] };
    const transport = {
      commit: (operation) => this.#commit(line, operation),
      ask: (query) => this.#ask(line, query),
      isPresent: (id) => line.present.has(id),
    };
    this.#carry(line, "up", "presence", () => {
      this.lines.set(line.userId, line);
      line.present = new Set([...this.lines.values()].filter(({ online }) => online).map(({ userId }) => userId));
      const world = this.state.toJSON();
      this.#deliver(line, "presence", () => line.start(world, transport));
      this.#announce(line, true);
    });
    return line;
  }

  /** The server hears of it after all that the page has sent. */
  close(line) {
    line.closed = true;
    this.#carry(line, "up", "presence", () => {
      this.lines.delete(line.userId);
      this.#announce(line, false);
      this.#refuseQueriesTo(line);
    });
  }

  /** The page stays open with its line cut, or mended. Everyone knows at once. */
  setOnline(line, online) {
    if (line.online === online) return;
    line.online = online;
    if (online) for (const operation of line.missed.splice(0)) line.receive(operation);
    else this.#refuseQueriesTo(line);
    for (const each of this.lines.values()) if (!each.closed) this.#tell(each, line.userId, online);
  }
}
