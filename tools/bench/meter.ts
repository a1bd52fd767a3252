import type { CDPSession, Page } from "@playwright/test";

const WARM_UPS = 2;
const RUNS = 7;

const SAMPLE_MICROSECONDS = 100;

/** The median of several runs, after some that warm up. */
export async function typical(measure: () => Promise<number>, restore?: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < WARM_UPS + RUNS; run++) {
    times.push(await measure());
    await restore?.();
  }
  return times.slice(WARM_UPS).toSorted((a, b) => a - b)[Math.floor(RUNS / 2)] ?? NaN;
}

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
  time(work: () => Promise<unknown>, restore?: () => Promise<unknown>): Promise<number> {
    return typical(async () => {
      const start = await this.#read("ThreadTime");
      await work();
      return ((await this.#read("ThreadTime")) - start) * 1000;
    }, restore);
  }

  /** Like `time`, but only while the system's script is on the stack, as a sampling profiler finds it. */
  async systemTime(work: () => Promise<unknown>, restore?: () => Promise<unknown>): Promise<number> {
    await this.session.send("Profiler.enable");
    await this.session.send("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
    return typical(async () => {
      await this.session.send("Profiler.start");
      await work();
      const { nodes, samples = [], timeDeltas = [] } = (await this.session.send("Profiler.stop")).profile;
      // A caller is listed before what it calls.
      const ours = new Set<number>();
      for (const { id, callFrame, children = [] } of nodes) {
        if (ours.has(id) || callFrame.url.includes("/systems/unisystem/"))
          for (const each of [id, ...children]) ours.add(each);
      }
      // Samples are counted at the usual gap between them, so that a pause of the whole process adds nothing.
      const gap = timeDeltas.toSorted((a, b) => a - b)[Math.floor(timeDeltas.length / 2)] ?? NaN;
      return (samples.filter((id) => ours.has(id)).length * gap) / 1000;
    }, restore);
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
