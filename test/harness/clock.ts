/** Virtual time. Whenever no code is left to run, the clock jumps to the next timer. */
import { AsyncResource } from "node:async_hooks";
import { setImmediate } from "node:timers";
import { inClient } from "./context.ts";
import { failures } from "./failures.ts";

const LOADED = Symbol.for("harness clock");
if (globalThis[LOADED]) throw new Error("A second clock would wait for nothing. Import the harness through index.ts.");
globalThis[LOADED] = true;

const EPOCH = Date.UTC(2030, 0, 1);
const MOST_TURNS = 200_000;

let timers = [];
let now = 0;
let lastId = 0;
let ticking = false;

function tick() {
  const timer = timers.shift();
  ticking = timer !== undefined;
  if (!timer) return;
  setImmediate(tick);
  now = timer.due;
  try {
    timer.callback();
  } catch (error) {
    failures.push(error);
  }
}

/** Timers that fall due together run in the order in which they were set. */
function at(due, callback) {
  const timer = { id: ++lastId, due: Math.max(due, now), callback: AsyncResource.bind(callback) };
  timers.splice(timers.findLastIndex((other) => other.due <= timer.due) + 1, 0, timer);
  if (!ticking) setImmediate(tick);
  ticking = true;
  return timer.id;
}

export const clock = {
  now: () => now,
  at,
  wait: (ms) => new Promise((resolve) => at(now + ms, resolve)),

  /** Resolves when no timer is left, and so nothing can happen any more. */
  async idle() {
    for (let turn = 0; turn < MOST_TURNS; turn += 1) {
      await new Promise((resolve) => setImmediate(resolve));
      if (!ticking) return;
    }
    timers = [];
    throw new Error("The table never came to rest: something sets timers for ever.");
  },
};

export const timerGlobals = {
  setTimeout: (callback, ms = 0, ...args) => at(now + ms, () => callback(...args)),
  clearTimeout: (id) => void (timers = timers.filter((timer) => timer.id !== id)),
  performance: { now: clock.now },
};

const realNow = Date.now;
Date.now = () => (inClient() ? EPOCH + Math.floor(now) : realNow());
