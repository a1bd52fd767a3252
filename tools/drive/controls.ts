// What a tool can ask of the practice table from inside its page.

/** Only the members that the tools use. */
interface Sheet {
  id: string;
  render(force: boolean): Promise<Sheet>;
  close(): Promise<unknown>;
}

interface Actor {
  id: string;
  name: string;
  sheet: Sheet;
  statuses: Set<string>;
  items: { contents: { id: string }[] };
  system: { receipts: { steps: { runs: { count: number; outcome: string }[] } }[] };
  update(changes: object): Promise<unknown>;
  createEmbeddedDocuments(name: "Item", data: object[]): Promise<unknown>;
  deleteEmbeddedDocuments(name: "Item", ids: string[]): Promise<unknown>;
}

interface Scene {
  tokens: { contents: { name: string; actor: Actor; x: number; move(waypoint: object): Promise<unknown> }[] };
  update(changes: object): Promise<unknown>;
  createEmbeddedDocuments(name: "Token" | "Wall", data: object[]): Promise<unknown>;
}

interface Message {
  id: string;
  toObject(): { system: object };
}

declare const game: {
  actors: { contents: Actor[] };
  scenes: { contents: Scene[] };
  messages: { contents: Message[] };
  settings: { set(scope: string, key: string, value: unknown): Promise<unknown> };
  system: { api: Record<"attack" | "rollTest", (options: object) => Promise<Message | null>> };
};
declare const ui: { chat: { updateMessage(message: Message): Promise<void> } };
declare const CONFIG: { Dice: { randomUniform: () => number } };
declare const Hooks: { on(name: string, listener: () => void): unknown };
declare const ChatMessage: { createDocuments(data: object[]): Promise<unknown> };

/** The options of `game.system.api.attack`, with actors given by name. */
export interface Attack {
  actor: string;
  weapon: string;
  targets: string[];
  shots?: number;
  modifier?: number;
}

export interface Controls {
  /** A token's actor, or else a world actor. */
  who(name: string): Actor;
  /** The next faces of a d10, of which the last repeats. */
  loadDice(...faces: number[]): void;
  /** Resolves to the id of the card. */
  attack(attack: Attack): Promise<string>;
  /** Rolls a skill, and resolves to the id of the card. */
  roll(actor: string, skill: string): Promise<string>;
  /** Adds unlinked tokens of one actor to the first scene. */
  place(actor: string, names: string[], spots?: { x: number; y: number }[]): Promise<void>;
  /** Adds walls to the first scene. */
  build(walls: object[]): Promise<void>;
  /** Changes the first scene, and stands these tokens at these pixels. */
  stage(scene: object, places: Record<string, [x: number, y: number]>): Promise<void>;
  /** How far across the first scene a token stands, in pixels. */
  across(name: string): number | undefined;
  /** Draws these cards again. */
  redraw(ids: string[]): Promise<void>;
  /** Changes one of the system's settings. */
  set(key: string, value: unknown): Promise<void>;
  /** Posts copies of these cards, in turn, until the log is this long. */
  padLog(ids: string[], size: number): Promise<void>;
  /** Gathers the ids of the messages that are drawn from now on. */
  drawnCards(): Set<string>;
  /** Counts the calls of some hooks from now on. */
  tally(...hooks: string[]): { count: number };
  /** Resolves once the next frame has been laid out and painted. */
  painted(): Promise<void>;
  /** Resolves once the page has stopped changing. */
  settle(): Promise<void>;
}

/** Sent to the page as text, so it can use nothing else in this file. */
export function makeControls(): Controls {
  const QUIET_MS = 60;

  function who(name: string): Actor {
    const token = game.scenes.contents.flatMap(({ tokens }) => tokens.contents).find((each) => each.name === name);
    const actor = token?.actor ?? game.actors.contents.find((each) => each.name === name);
    if (!actor) throw new Error(`Nobody is called ${name}.`);
    return actor;
  }

  return {
    who,
    loadDice(...faces) {
      const next = (): number => (faces.length > 1 ? faces.shift() : faces[0]) ?? 1;
      CONFIG.Dice.randomUniform = () => 1 - (next() - 0.5) / 10;
    },
    async attack({ actor, targets, ...rest }) {
      const card = await game.system.api.attack({ ...rest, actor: who(actor), targets: targets.map(who) });
      if (!card) throw new Error(`The attack was refused: ${document.querySelector("#notifications")?.textContent}`);
      return card.id;
    },
    async roll(actor, skill) {
      const card = await game.system.api.rollTest({ actor: who(actor), skill });
      if (!card) throw new Error(`${actor} could not roll ${skill}.`);
      return card.id;
    },
    async build(walls) {
      await game.scenes.contents[0]?.createEmbeddedDocuments("Wall", walls);
    },
    async place(actor, names, spots = []) {
      const tokens = names.map((name, index) => ({ ...spots[index], name, actorId: who(actor).id, actorLink: false }));
      await game.scenes.contents[0]?.createEmbeddedDocuments("Token", tokens);
    },
    async stage(changes, places) {
      const [scene] = game.scenes.contents;
      await scene?.update(changes);

      for (const [name, [x, y]] of Object.entries(places))
        await scene?.tokens.contents.find((token) => token.name === name)?.move({ x, y, action: "displace" });
    },
    across: (name) => game.scenes.contents[0]?.tokens.contents.find((token) => token.name === name)?.x,
    async redraw(ids) {
      const wanted = new Set(ids);
      const cards = game.messages.contents.filter(({ id }) => wanted.has(id));
      await Promise.all(cards.map((card) => ui.chat.updateMessage(card)));
    },
    async set(key, value) {
      await game.settings.set("unisystem", key, value);
    },
    async padLog(ids, size) {
      const { contents } = game.messages;
      const sources = contents
        .filter(({ id }) => ids.includes(id))
        .map((card) => card.toObject())
        // A copy has an id of its own, so its bills would be paid again.
        .map((source) => ({ ...source, system: { ...source.system, bills: [] } }));
      const copies = Array.from({ length: size - contents.length }, (_, index) => ({
        ...sources[index % sources.length],
      }));
      if (copies.length > 0) await ChatMessage.createDocuments(copies);
    },
    drawnCards() {
      const ids = new Set<string>();
      const observer = new MutationObserver((changes) => {
        for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
          if (node instanceof HTMLElement && node.dataset["messageId"]) ids.add(node.dataset["messageId"]);
      });
      observer.observe(document.body, { childList: true, subtree: true });
      return ids;
    },
    tally(...hooks) {
      const calls = { count: 0 };
      for (const hook of hooks) Hooks.on(hook, () => (calls.count += 1));
      return calls;
    },
    painted: () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),
    async settle() {
      let changed = true;
      const observer = new MutationObserver(() => (changed = true));
      observer.observe(document.body, { childList: true, subtree: true });
      while (changed) {
        changed = false;
        await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
      }
      observer.disconnect();
    },
  };
}
