// Opens the built practice table in Chromium, for the benchmark and the screenshots.
import { type Browser, chromium, type JSHandle, type Locator, type Page } from "@playwright/test";
import { launchOptions } from "../browser.ts";
import { serve } from "../cli/server.ts";
import { DIST, TABLE } from "../paths.ts";
import { type Attack, type Controls, makeControls } from "./controls.ts";

export const HERO = "Adaeze Quill";
export const HEAVY = "Bram Tollefsen";
export const GODDESS = "Ysmerai, the Last Lantern";
export const GIANT = "Korrundar, the Landslide";

/** The GM's tab, in a world of its own. */
export class Seat {
  constructor(
    readonly page: Page,
    readonly controls: JSHandle<Controls>,
  ) {}

  get dialog(): Locator {
    return this.page.locator(".unisystem-dialog").last();
  }

  card(id: string): Locator {
    return this.page.locator(`[data-message-id="${id}"]`);
  }

  click(name: string, within: Locator | Page = this.page): Promise<void> {
    return within.getByRole("button", { name, exact: true }).click();
  }

  async sheet(name: string): Promise<Locator> {
    const id = await this.controls.evaluate(async (table, who) => (await table.who(who).sheet.render(true)).id, name);
    return this.page.locator(`[id="${id}"]`);
  }

  async viewScene(name: string): Promise<void> {
    await this.page.getByLabel("Scene", { exact: true }).selectOption(name);
  }

  loadDice(...faces: number[]): Promise<void> {
    return this.controls.evaluate((table, each) => table.loadDice(...each), faces);
  }

  attack(attack: Attack): Promise<string> {
    return this.controls.evaluate((table, options) => table.attack(options), attack);
  }

  give(name: string, items: object[]): Promise<void> {
    return this.controls.evaluate(
      async (table, given) => {
        await table.who(given.name).createEmbeddedDocuments("Item", given.items);
      },
      { name, items },
    );
  }

  update(name: string, changes: object): Promise<void> {
    return this.controls.evaluate(
      async (table, edit) => {
        await table.who(edit.name).update(edit.changes);
      },
      { name, changes },
    );
  }

  settle(): Promise<void> {
    return this.controls.evaluate((table) => table.settle());
  }
}

/** Plays in a fresh world, and fails if the page reports an error. */
export type Sit = <Result>(play: (seat: Seat) => Promise<Result>, theme?: "light" | "dark") => Promise<Result>;

function seatsAt(browser: Browser, url: string): Sit {
  return async (play, theme = "light") => {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: "en-GB" });
    const errors: string[] = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    try {
      await page.goto(`${url}?theme=${theme}`);
      await page.locator("body[data-ready] .welcome-card").waitFor();
      const result = await play(new Seat(page, await page.evaluateHandle(makeControls)));
      if (errors.length > 0) throw new Error(`The page reported:\n${errors.join("\n")}`);
      return result;
    } finally {
      await page.close();
    }
  };
}

export async function withTable(job: (sit: Sit, browser: Browser) => Promise<void>): Promise<void> {
  const { executablePath, args } = launchOptions();
  // Text smoothed for one screen's subpixels shows coloured fringes in a picture.
  const browser = await chromium.launch({ executablePath, args: [...args, "--disable-lcd-text"] });
  const { server, url } = await serve({ system: DIST, table: TABLE }, 0);
  try {
    await job(seatsAt(browser, url), browser);
  } finally {
    await browser.close();
    server.close();
  }
}
