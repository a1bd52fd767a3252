import { strict } from "../data/strict.ts";

type Listener = (...args: never[]) => unknown;

let registrations: { id: number; hook: string; listener: Listener; once: boolean }[] = [];
let lastId = 0;

function on(hook: string, listener: Listener, once: boolean): number {
  registrations.push({ id: ++lastId, hook, listener, once });
  return lastId;
}

function off(hook: string, target: Listener | number): void {
  registrations = registrations.filter(
    (entry) => entry.hook !== hook || (entry.id !== target && entry.listener !== target),
  );
}

function fire(hook: string, args: unknown[], stoppable: boolean): boolean {
  for (const { id, listener, once } of registrations.filter((entry) => entry.hook === hook)) {
    if (once) off(hook, id);
    try {
      if (Reflect.apply(listener, undefined, args) === false && stoppable) return false;
    } catch (error) {
      console.error(`Error in the "${hook}" hook:`, error);
    }
  }
  return true;
}

export const Hooks = strict("Hooks", {
  on: (hook: string, listener: Listener): number => on(hook, listener, false),
  once: (hook: string, listener: Listener): number => on(hook, listener, true),
  off,
  call: (hook: string, ...args: unknown[]): boolean => fire(hook, args, true),
  callAll: (hook: string, ...args: unknown[]): boolean => fire(hook, args, false),
});
