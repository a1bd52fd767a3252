/** One user at the table, with their own copies of the table's client and of the system. */
import { clock } from "./clock.ts";
import { buttonLabels, enter, press, rowOf, textOf } from "./controls.ts";
import { throwFailures } from "./failures.ts";
import { Page } from "./page.ts";
import { seeded } from "./random.ts";

/** Waits until nothing is pending on any client, then throws if one of them reported an error. */
export async function settle() {
  await clock.idle();
  throwFailures();
}

export class Client {
  /** `{ kind: "info" | "warn" | "error", text }`, oldest first. */
  notices = [];
  #server;
  #search;
  #chat;
  #page;
  #line;
  /** Resolves when the page closes. */
  #closing;
  #writesLeft = Infinity;
  /** Decides the dice, on this page and the next. */
  #random;
  #tracker;
  #log;

  constructor({ seat, id, server, search, chat }) {
    Object.assign(this, { seat, id });
    this.#server = server;
    this.#search = { ...search, user: seat };
    this.#chat = chat;
  }

  get closed() {
    return this.#page?.closed ?? true;
  }

  /** Whether an interval is still running, as under a command that never ended. */
  get stuck() {
    return !this.closed && this.#page.timers.hasInterval();
  }

  get #open() {
    if (this.closed) throw new Error(`The ${this.seat}'s tab is closed.`);
    return this.#page;
  }

  get #inside() {
    return this.#open.inside;
  }

  get #globals() {
    return this.#open.globals;
  }

  /** What the tab has sent still arrives. It hears nothing more, and its timers stop. */
  close() {
    this.#writesLeft = Infinity;
    if (this.closed) return;
    this.#page.close();
    if (this.#line) this.#server.close(this.#line);
    this.#closing.resolve();
  }

  /** Closes the tab just as it sends the last of so many more writes. `closed` says whether it came to that. */
  closeAfter(writes) {
    if (!(writes >= 1)) throw new Error("closeAfter counts writes from 1.");
    this.#writesLeft = writes;
  }

  /** Opens a new page on the server's world. With `settle: false`, waits only until its `ready` hook has fired. */
  async reload({ settle: settles = true } = {}) {
    if (!this.closed) this.close();
    const page = (this.#page = new Page(this.#search, this.#page));
    const closing = (this.#closing = Promise.withResolvers());
    this.#line = this.#log = this.#tracker = undefined;
    this.notices.length = 0;
    await page.load();
    if (!page.closed) await Promise.race([this.#join(page), closing.promise]);
    if (settles) await settle();
  }

  #join(page) {
    const { receive, answer, dispatchPresence } = page.inside;
    return new Promise((resolve) => {
      this.#line = this.#server.join({
        userId: this.id,
        seat: this.seat,
        start: (root, transport) => resolve(page.run(() => this.#start(page.inside, root, transport))),
        receive: (operation) => page.run(() => receive(operation)),
        answer: (query) => page.run(() => answer(query)),
        notice: (userId, connected) => page.run(() => dispatchPresence(userId, connected)),
        wrote: () => --this.#writesLeft <= 0 && this.close(),
      });
    });
  }

  /** Lays out the practice table's world if this one is empty. */
  async #start(inside, root, transport) {
    this.#keepNotices();
    if (this.#random) CONFIG.Dice.randomUniform = this.#random;
    inside.state.restore(root);
    inside.connect(transport);
    await inside.initialiseWorld();
    if (Object.entries(root).every(([key, list]) => key === "users" || list.length === 0)) await inside.seed();
    await inside.becomeReady(async () => {
      if (!this.#chat) return;
      document.body.append(inside.hotbar());
      this.#log = document.body.appendChild(inside.chatColumn()).querySelector(".chat-log");
      await inside.renderLog();
    });
  }

  #keepNotices() {
    for (const kind of ["info", "warn", "error"]) {
      ui.notifications[kind] = (html) => {
        this.notices.push({ kind, text: textOf(Object.assign(document.createElement("p"), { innerHTML: html })) });
      };
    }
  }

  #rollWith(random) {
    this.#random = random;
    if (!this.closed) this.#globals.CONFIG.Dice.randomUniform = random;
  }

  /** Puts this client back as it started, on the given world. A closed one stays closed. */
  async reset(root, seed) {
    this.#writesLeft = Infinity;
    this.#rollWith(seeded(`${seed} ${this.seat}`));
    if (!this.closed) await this.run(this.#inside.closeWindows);
    for (const store of ["localStorage", "sessionStorage"]) this.#page?.globals[store].clear();
    if (this.closed) return;
    const { restore, controlled, targets } = this.#inside;
    for (const set of [controlled, targets]) set.clear();
    this.run(() => restore(root, this.id));
  }

  /** Runs the task with this client's `game`, `Hooks`, `document` and so on. */
  run(task) {
    return this.#open.run(task);
  }

  /** An object whose functions each run in this client, on whichever page it has open by then. */
  #bound(read) {
    const bind = (name, value) =>
      typeof value === "function"
        ? new Proxy(value, { apply: (_first, self, args) => this.run(() => Reflect.apply(read()[name], self, args)) })
        : value;
    return Object.fromEntries(Object.entries(read()).map(([name, value]) => [name, bind(name, value)]));
  }

  /** This client's copy of a module, by its path below src. */
  load(path) {
    const read = () => this.#open.system.get(path) ?? this.#open.system.get(`${path}/index`);
    if (!read()) throw new Error(`There is no module src/${path}.`);
    return this.#bound(read);
  }

  get game() {
    return this.#globals.game;
  }

  get api() {
    return this.#bound(() => this.game.system.api);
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

  /** A task that is cut short by the tab closing gives undefined. */
  async #settled(task) {
    const result = await Promise.race([this.run(task), this.#closing.promise]);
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

  /** Only the GM may. Takes one of Foundry's permissions, such as "QUERY_USER", from a user. */
  revoke(client, permission) {
    return this.#settled(() => game.users.get(client.id).update({ permissions: { [permission]: false } }));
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
    this.#rollWith(() => 1 - ((faces.length > 1 ? faces.shift() : faces[0]) - 0.5) / 10);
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

  /** All the HTML that this user could see: the log, open windows, notices and floated text. */
  page() {
    if (!this.#chat) throw new Error("With `chat: false` the page has no log to search.");
    const { document } = this.#globals;
    const texts = [...this.notices.map(({ text }) => text), ...this.floated];
    const lines = texts.map((textContent) => Object.assign(document.createElement("p"), { textContent }));
    return [document.body, ...lines].map(({ outerHTML }) => outerHTML).join("\n");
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

  /** Cuts the line, and leaves the page running. */
  disconnect() {
    if (!this.closed) this.#server.setOnline(this.#line, false);
  }

  /** The client is told all that it missed. */
  connect() {
    if (!this.closed) this.#server.setOnline(this.#line, true);
  }
}
