/** One load of a browser tab: its window, its timers, and its copies of the table's client and of the system. */
import { vi } from "vitest";
import { pageTimers } from "./clock.ts";
import { route, runWith } from "./context.ts";
import { keepModules, Modules } from "./modules.ts";
import { browserGlobals } from "./window.ts";

/** A reload keeps this module, because compiling the templates takes longer than all the rest. */
const TEMPLATES = "/table/client/templates.ts";

export class Page {
  closed = false;
  timers = pageTimers();
  /** The exports of `inside.ts`. */
  inside;
  /** The modules of the system, by path below src. */
  system;
  #modules = new Modules();

  /** `before` is the page that this one replaces in its tab. */
  constructor(search, before) {
    this.globals = { ...browserGlobals(search), ...this.timers.globals };
    route(Object.keys(this.globals));
    if (!before) return;
    this.#modules.inherit(before.#modules, TEMPLATES);
    for (const store of ["localStorage", "sessionStorage"]) Object.assign(this.globals[store], before.globals[store]);
  }

  run(task) {
    return runWith(this.globals, task);
  }

  /** Runs the table's script and the system's. No hook has fired yet. */
  load(importInside = () => this.#modules.import("/test/harness/inside.ts")) {
    return this.run(async () => {
      this.inside = await importInside();
      // The templates' module brings this one with it from the page before.
      this.inside.client.ready = false;
      await this.inside.prepareClient(this.globals);
      route(Object.keys(this.globals));
      this.system = await this.inside.loadSystem();
    });
  }

  close() {
    this.closed = true;
    this.timers.stop();
  }
}

/** Has Vitest transform every module, by loading a page that nobody uses. Resolves to the table's users, by seat. */
export async function prepareModules() {
  const page = new Page({});
  vi.resetModules();
  await page.load(() => import("./inside.ts"));
  keepModules();
  page.close();
  return page.inside.USERS;
}
