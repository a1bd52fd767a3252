import type { CDPSession, Page } from "@playwright/test";

const WARM_UPS = 2;
const RUNS = 7;

export interface Held {
  heapBytes: number;
  nodes: number;
  listeners: number;
}

/** Reads a page's CPU time and memory through the DevTools protocol. */
export class Meter {
  private constructor(private readonly session: CDPSession) {}

  static async on(page: Page): Promise<Meter> {
    const session = await page.context().newCDPSession(page);
    // The thread's own clock stops while it waits, so other programs and the table's latency count for little.
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    return new Meter(session);
  }

  async #read(wanted: string): Promise<number> {
    const { metrics } = await this.session.send("Performance.getMetrics");
    const metric = metrics.find(({ name }) => name === wanted);
    if (!metric) throw new Error(`This browser does not report ${wanted}.`);
    return metric.value;
  }

  /** The median milliseconds of main-thread CPU that `work` takes. `restore` follows each run, and is not timed. */
  async time(work: () => Promise<unknown>, restore?: () => Promise<unknown>): Promise<number> {
    const times: number[] = [];
    for (let run = 0; run < WARM_UPS + RUNS; run++) {
      const start = await this.#read("ThreadTime");
      await work();
      times.push(((await this.#read("ThreadTime")) - start) * 1000);
      await restore?.();
    }
    return times.slice(WARM_UPS).toSorted((a, b) => a - b)[Math.floor(RUNS / 2)] ?? NaN;
  }

  /** What the page still holds after garbage collection. */
  async held(): Promise<Held> {
    // Freeing a script's wrapper frees its DOM node only on a later pass.
    for (let pass = 0; pass < 3; pass++) await this.session.send("HeapProfiler.collectGarbage");
    return {
      heapBytes: await this.#read("JSHeapUsedSize"),
      nodes: await this.#read("Nodes"),
      listeners: await this.#read("JSEventListeners"),
    };
  }
}
