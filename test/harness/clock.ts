/** Virtual time. Whenever no code is left to run, the clock jumps to the next timer. */
import { AsyncLocalStorage, AsyncResource } from "node:async_hooks";
import { setImmediate } from "node:timers";
import { inClient } from "./context.ts";
import { failures } from "./failures.ts";

const LOADED = Symbol.for("harness clock");
if (globalThis[LOADED]) throw new Error("A second clock would wait for nothing. Import the harness through index.ts.");
globalThis[LOADED] = true;

const EPOCH = Date.UTC(2030, 0, 1);
const MOST_TURNS = 200_000;
/** Intervals run for this long after everything else has stopped, and then wait until something else happens. */
const QUIET_MS = 60_000;

/** The interval, if any, whose callback began the code that is running. */
const cause = new AsyncLocalStorage();

let timers = [];
let now = 0;
let busyAt = 0;
let lastId = 0;
let ticking = false;

/** A timer of a running interval, or of anything that it began, such as the query that renews a lock. */
const repeats = (timer) => timer.interval?.running === true;

function tick() {
  ticking = timers.length > 0 && (timers[0].due <= busyAt + QUIET_MS || !timers.every(repeats));
  if (!ticking) return;
  const timer = timers.shift();
  setImmediate(tick);
  now = timer.due;
  if (!repeats(timer)) busyAt = now;
  try {
    timer.callback();
  } catch (error) {
    failures.push(error);
  }
}

function wake() {
  if (!ticking) setImmediate(tick);
  ticking = true;
}

/** Timers that fall due together run in the order in which they were set. */
function at(due, callback, { id = ++lastId, owner } = {}) {
  const interval = cause.getStore();
  const timer = { id, owner, interval, due: Math.max(due, now), callback: AsyncResource.bind(callback) };
  timers.splice(timers.findLastIndex((other) => other.due <= timer.due) + 1, 0, timer);
  if (!repeats(timer)) busyAt = now;
  wake();
  return id;
}

export const clock = {
  now: () => now,
  at,
  wait: (ms) => new Promise((resolve) => at(now + ms, resolve)),

  /** Resolves when no timer is left, or only intervals that have changed nothing else for a minute. */
  async idle() {
    for (let turn = 0; turn < MOST_TURNS; turn += 1) {
      await new Promise((resolve) => setImmediate(resolve));
      if (!ticking) return;
    }
    timers = [];
    throw new Error("The table never came to rest: something sets timers for ever.");
  },
};

/** One page's timers. After `stop`, none of them fires and no more can be set. */
export function pageTimers() {
  const intervals = new Map();
  const owner = { stopped: false };
  const set = (callback, ms, id) => (owner.stopped ? 0 : at(now + ms, callback, { id, owner }));

  function clear(id) {
    timers = timers.filter((timer) => timer.id !== id);
    if (!intervals.has(id)) return;
    intervals.get(id).running = false;
    intervals.delete(id);
    // What it began may have been left waiting.
    wake();
  }

  function repeat(callback, ms = 0, ...args) {
    const [id, interval] = [++lastId, { running: true }];
    const next = () => set(fire, Math.max(ms, 4), id);
    const fire = () => {
      next();
      callback(...args);
    };
    intervals.set(id, interval);
    if (!cause.getStore()?.running) busyAt = now;
    cause.run(interval, next);
    return id;
  }

  return {
    globals: {
      setTimeout: (callback, ms = 0, ...args) => set(() => callback(...args), ms),
      setInterval: repeat,
      clearTimeout: clear,
      clearInterval: clear,
      performance: { now: clock.now },
    },
    hasInterval: () => intervals.size > 0,
    stop() {
      owner.stopped = true;
      timers = timers.filter((timer) => timer.owner !== owner);
      for (const id of intervals.keys()) clear(id);
    },
  };
}

const realNow = Date.now;
Date.now = () => (inClient() ? EPOCH + Math.floor(now) : realNow());
