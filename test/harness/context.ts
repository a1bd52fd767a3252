/** Each client has its own globals. Which of them a name means is decided by whose code is running. */
import { AsyncLocalStorage } from "node:async_hooks";

const running = new AsyncLocalStorage();
const routed = new Set();

export function inClient() {
  return running.getStore() !== undefined;
}

/** Everything that the task starts, however late it runs, sees these globals. */
export function runWith(globals, task) {
  return running.run(globals, task);
}

/** Outside any client a name keeps Node's meaning, or has none. */
export function route(names) {
  for (const name of names) {
    if (routed.has(name)) continue;
    routed.add(name);
    const outside = { [name]: globalThis[name] };
    Object.defineProperty(globalThis, name, {
      configurable: true,
      get: () => (running.getStore() ?? outside)[name],
      set(value) {
        (running.getStore() ?? outside)[name] = value;
      },
    });
  }
}
