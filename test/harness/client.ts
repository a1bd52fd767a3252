/** One user at the table, with their own copies of the table's client and of the system. */
import { vi } from "vitest";
import { clock } from "./clock.ts";
import { route, runWith } from "./context.ts";
import { buttonLabels, enter, press, rowOf, textOf } from "./controls.ts";
import { throwFailures } from "./failures.ts";
import { seeded } from "./random.ts";
import { browserGlobals } from "./window.ts";

/** Waits until nothing is pending on any client, then throws if one of them reported an error. */
export async function settle() {
  await clock.idle();
  throwFailures();
}

export class Client {
  /** `{ kind: "info" | "warn" | "error", text }`, oldest first. */
  notices = [];
  #globals;
  #server;
  #inside;
  #modules;
  #tracker;
  #log;

  constructor(seat, server, search) {
    this.seat = seat;
    this.#server = server;
    this.#globals = browserGlobals({ ...search, user: seat });
  }

  /** Starts on the server's world, and lays out the practice table's if that is empty. */
  async start({ chat }) {
    route(Object.keys(this.#globals));
    vi.resetModules();
    await this.run(async () => {
      const inside = (this.#inside = await import("./inside.ts"));
      await inside.prepareClient(this.#globals);
      route(Object.keys(this.#globals));
      this.#keepNotices();
      this.#modules = await inside.loadSystem();
      await this.#join();
      await inside.becomeReady(async () => {
        if (!chat) return;
        document.body.append(inside.hotbar());
        this.#log = document.body.appendChild(inside.chatColumn()).querySelector(".chat-log");
        await inside.renderLog();
      });
    });
    await settle();
  }

  async #join() {
    const { state, client, connect, receive, answer, initialiseWorld, seed, USERS } = this.#inside;
    const server = this.#server;
    const root = server.state.toJSON();
    const users = [...Object.values(USERS), ...(root.users ?? [])];
    for (const each of [server.state, state]) each.restore({ ...root, users });
    this.id = client.userId;
    connect(
      server.join(this.id, {
        seat: this.seat,
        receive: (operation) => this.run(() => receive(operation)),
        answer: (query) => this.run(() => answer(query)),
      }),
    );
    await initialiseWorld();
    if (!root.users) await seed();
  }

  #keepNotices() {
    for (const kind of ["info", "warn", "error"]) {
      ui.notifications[kind] = (html) => {
        this.notices.push({ kind, text: textOf(Object.assign(document.createElement("p"), { innerHTML: html })) });
      };
    }
  }

  /** Puts this client back as it started, on the given world. */
  reset(root, seed) {
    return this.run(async () => {
      const { closeWindows, restore, controlled, targets } = this.#inside;
      await closeWindows();
      for (const store of [controlled, targets, localStorage, sessionStorage]) store.clear();
      CONFIG.Dice.randomUniform = seeded(`${seed} ${this.seat}`);
      restore(root, this.id);
    });
  }

  /** Runs the task with this client's `game`, `Hooks`, `document` and so on. */
  run(task) {
    return runWith(this.#globals, task);
  }

  /** An object whose functions each run in this client. */
  #bound(members) {
    const bind = (value) =>
      typeof value === "function"
        ? new Proxy(value, { apply: (target, self, args) => this.run(() => Reflect.apply(target, self, args)) })
        : value;
    return Object.fromEntries(Object.entries(members).map(([name, value]) => [name, bind(value)]));
  }

  /** This client's copy of a module, by its path below src. */
  load(path) {
    const module = this.#modules.get(path) ?? this.#modules.get(`${path}/index`);
    if (!module) throw new Error(`There is no module src/${path}.`);
    return this.#bound(module);
  }

  get game() {
    return this.#globals.game;
  }

  get api() {
    return this.#bound(this.game.system.api);
  }

  token(name) {
    const token = this.#inside.allTokens().find((each) => each.name === name);
    if (!token) throw new Error(`No token is named "${name}".`);
    return token;
  }

  /** A token's actor, or else an actor of the world. */
  who(name) {
    const token = this.#inside.allTokens().find((each) => each.name === name);
    const actor = this.run(() => token?.actor) ?? this.game.actors.getName(name);
    if (!actor) throw new Error(`Nobody is named "${name}".`);
    return actor;
  }

  /** This client's copy of a message, which may be given as any client's copy or as an id. */
  message(message) {
    const found = this.game.messages.get(message.id ?? message);
    if (!found) throw new Error(`The ${this.seat} has no such message. Has the table settled?`);
    return found;
  }

  get lastMessage() {
    return this.game.messages.contents.at(-1);
  }

  async #settled(task) {
    const result = await this.run(task);
    await settle();
    return result;
  }

  update(name, changes) {
    return this.#settled(() => this.who(name).update(changes));
  }

  set(key, value) {
    return this.#settled(() => game.settings.set(game.system.id, key, value));
  }

  /** Only the GM may. The level is "NONE", "LIMITED", "OBSERVER" or "OWNER". */
  permit(name, client, level) {
    return this.update(name, { ownership: { [client.id]: this.#inside.OWNERSHIP[level] } });
  }

  /** A compendium's document, as "guns:Pistol". */
  entry(path) {
    return this.run(async () => {
      const [pack, name] = path.split(":");
      const found = (await game.packs.get(`${game.system.id}.${pack}`).getDocuments()).find(
        (each) => each.name === name,
      );
      if (!found) throw new Error(`The compendia have no "${path}".`);
      return found;
    });
  }

  give(name, ...paths) {
    return this.#settled(async () => {
      const entries = await Promise.all(paths.map((path) => this.entry(path)));
      return this.who(name).createEmbeddedDocuments("Item", entries.map(game.items.fromCompendium));
    });
  }

  /** The next faces of a d10, of which the last repeats. */
  dice(...faces) {
    this.#globals.CONFIG.Dice.randomUniform = () => 1 - ((faces.length > 1 ? faces.shift() : faces[0]) - 0.5) / 10;
  }

  /** Views the tokens' scene, makes them the whole of the set, and tells the hooks of each change. */
  #mark(set, names, announce) {
    const tokens = names.map((name) => this.token(name));
    this.run(() => {
      const before = [...set];
      if (tokens[0]) this.#inside.viewScene(tokens[0].parent.id);
      set.clear();
      for (const { object } of tokens) set.add(object);
      for (const object of new Set([...before, ...set]))
        if (before.includes(object) !== set.has(object)) announce(object, set.has(object));
    });
  }

  target(...names) {
    this.#mark(this.#inside.targets, names, (token, on) => Hooks.callAll("targetToken", game.user, token, on));
  }

  select(...names) {
    this.#mark(this.#inside.controlled, names, (token, on) => Hooks.callAll("controlToken", token, on));
  }

  /** The message as it stands in this user's chat log, or null if they are not shown it. */
  card(message) {
    // A selector would have jsdom list every element on the page.
    let card = this.#log?.lastElementChild ?? null;
    while (card && card.getAttribute("data-message-id") !== (message.id ?? message)) card = card.previousElementSibling;
    return card;
  }

  /** Every text that has floated over this user's map. */
  get floated() {
    return this.#inside.scrollingTexts.map(({ content }) => content);
  }

  /** The combat tracker, which joins this user's page when it is first asked for. */
  get tracker() {
    return (this.#tracker ??= this.run(() => document.body.appendChild(this.#inside.tracker())));
  }

  /** Opens an actor's sheet by name, or any document's. */
  sheet(subject) {
    const opened = () => (typeof subject === "string" ? this.who(subject) : subject).sheet.render(true);
    return this.#settled(async () => (await opened()).element);
  }

  /** The newest open window that is no sheet, or null. */
  get dialog() {
    const apps = [...this.#globals.foundry.applications.instances.values()];
    return apps.findLast((app) => !app.document)?.element ?? null;
  }

  /** `where` is a message, a message's id or an element. */
  #within(where, row) {
    const root = where && (where.nodeType ? where : this.card(where));
    if (!root) throw new Error(`The ${this.seat} is shown no such card or window.`);
    return rowOf(root, row);
  }

  text(where, { row } = {}) {
    return textOf(this.#within(where, row));
  }

  buttons(where, { row } = {}) {
    return buttonLabels(this.#within(where, row));
  }

  /** Presses a button and does not wait, so that something else can happen meanwhile. */
  press(where, label, options = {}) {
    this.run(() => press(this.#within(where, options.row), label, options));
  }

  click(where, label, options) {
    return this.#settled(() => this.press(where, label, options));
  }

  fill(where, label, value, options = {}) {
    return this.#settled(() => enter(this.#within(where, options.row), label, value, options));
  }

  disconnect() {
    this.#server.disconnect(this.id);
  }

  /** The client is told all that it missed. */
  connect() {
    this.#server.connect(this.id);
  }
}
