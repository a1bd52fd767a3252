import { test as base, expect } from "@playwright/test";

export { expect };

/** One user's tab on the practice table. `clicks` and `typed` count what that user had to do. */
class Seat {
  clicks = 0;
  typed = 0;

  constructor(page) {
    this.page = page;
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  /** A button by its name, or any locator. */
  async click(what, within, options) {
    this.clicks += 1;
    // A tab in the background draws few frames, and Playwright waits for two.
    await this.page.bringToFront();
    await (typeof what === "string" ? this.button(what, within) : what).click(options);
  }

  async tabTo(locator) {
    // Finding a control by its role is slow, so it is found again only when a redraw has replaced it.
    let control = await locator.elementHandle();
    for (let presses = 0; presses < 250; presses++) {
      const state = await control.evaluate((element) => (element.isConnected ? element.matches(":focus") : "gone"));
      if (state === "gone") control = await locator.elementHandle();
      else if (state) break;
      else await this.page.keyboard.press("Tab");
    }
    await expect(locator).toBeFocused();
  }

  async press(locator) {
    await this.tabTo(locator);
    await this.page.keyboard.press("Enter");
  }

  async doubleClick(name, within) {
    await this.page.bringToFront();
    await this.button(name, within).dblclick();
  }

  async type(label, value, within = this.dialog) {
    this.typed += 1;
    await within.getByLabel(label, { exact: typeof label === "string" }).fill(String(value));
  }

  choose(label, option, within = this.dialog) {
    return within.getByLabel(label, { exact: true }).selectOption(option);
  }

  /** The next faces of a d10, of which the last repeats. */
  dice(...faces) {
    return this.page.evaluate((queue) => {
      CONFIG.Dice.randomUniform = () => 1 - ((queue.length > 1 ? queue.shift() : queue[0]) - 0.5) / 10;
    }, faces);
  }

  /** Runs in the page, where `who(name)` finds a token's actor or a world actor and `give` adds from a compendium. */
  run(script, argument) {
    return this.page.evaluate(script, argument);
  }

  /** A path below `system`, to poll. */
  value(name, path) {
    return expect.poll(() => this.run(([n, p]) => foundry.utils.getProperty(who(n)?.system ?? {}, p), [name, path]));
  }

  life(name) {
    return this.value(name, "life.value");
  }

  rounds(name, gun) {
    return expect.poll(() =>
      this.run(([n, g]) => who(n).items.find((item) => item.name === g)?.system.rounds.value, [name, gun]),
    );
  }

  statuses(name) {
    return expect.poll(() => this.run((n) => [...who(n).statuses].sort((a, b) => a.localeCompare(b)), name));
  }

  update(name, changes) {
    return this.run(
      ([n, c]) =>
        who(n)
          .update(c)
          .then(() => null),
      [name, changes],
    );
  }

  give(name, ...entries) {
    return this.run(([n, e]) => give(n, ...e), [name, entries]);
  }

  set(key, value) {
    return this.run(([k, v]) => game.settings.set("unisystem", k, v), [key, value]);
  }

  async sheet(name) {
    const id = await this.run(async (n) => (await who(n).sheet.render(true)).id, name);
    return this.page.locator(`[id="${id}"]`);
  }

  closeWindows() {
    return this.run(async () => {
      for (const app of foundry.applications.instances.values()) await app.close();
    });
  }

  weapon(sheet, name) {
    return sheet.locator("[data-command=attack]", { hasText: name });
  }

  /** A roll with no dialog, which waits for its card. */
  async shoot(name, weapon, options = {}) {
    const id = await this.run(
      async ([n, w, { targets = [], ...rest }]) =>
        (await game.system.api.attack({ actor: who(n), weapon: w, targets: targets.map(who), ...rest })).id,
      [name, weapon, options],
    );
    return this.message(id);
  }

  message(id) {
    return this.page.locator(`[data-message-id="${id}"]`);
  }

  get dialog() {
    return this.page.locator(".unisystem-dialog").last();
  }

  get problem() {
    return this.dialog.getByRole("alert");
  }

  get card() {
    return this.page.locator(".attack-card").last();
  }

  get lastMessage() {
    return this.page.locator(".chat-message:not(.in-parent)").last();
  }

  get notice() {
    return this.page.locator("#notifications .notification").last();
  }

  messageCount() {
    return this.run(() => game.messages.size);
  }

  async rollMode(mode) {
    const select = this.page.getByLabel("Roll mode");
    await select.selectOption(await select.locator(`option[value^=${mode}]`).getAttribute("value"));
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector("body[data-ready]");
  }
}

function consoleHelpers() {
  const tokens = () => game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  window.who = (name) =>
    tokens().find((token) => token.name === name)?.actor ?? game.actors.find((actor) => actor.name === name);
  window.entry = async (path) => {
    const [pack, name] = path.split(":");
    return (await game.packs.get(`unisystem.${pack}`).getDocuments()).find((each) => each.name === name);
  };
  window.give = async (name, ...paths) => {
    for (const path of paths)
      await who(name).createEmbeddedDocuments("Item", [game.items.fromCompendium(await entry(path))]);
  };
}

/** Any console error, in any tab, fails the journey. */
export const test = base.extend({
  generation: [14, { option: true }],
  sit: async ({ context, generation }, use) => {
    const errors = [];
    await context.addInitScript(consoleHelpers);
    await use(async (options = {}) => {
      const page = await context.newPage();
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      page.on("pageerror", (error) => errors.push(error.stack));
      await page.goto(`/?${new URLSearchParams({ foundry: generation, ...options }).toString()}`);
      await page.waitForSelector("body[data-ready]");
      return new Seat(page);
    });
    expect(errors).toEqual([]);
  },
  gm: async ({ sit }, use) => {
    const gm = await sit();
    await gm.page.locator(".welcome-card").waitFor();
    await use(gm);
  },
  // The GM's tab comes first, since it lays out the world.
  player: async ({ sit, gm: _gm }, use) => use(await sit({ user: "player" })),
  player2: async ({ sit, gm: _gm }, use) => use(await sit({ user: "player2" })),
});

export function inBothGenerations(declare) {
  for (const generation of [13, 14]) {
    test.describe(`V${generation}`, () => {
      test.use({ generation });
      declare();
    });
  }
}

export * from "../harness/cast.ts";

export const SHIFT = { modifiers: ["Shift"] };
