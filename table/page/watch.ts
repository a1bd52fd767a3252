import { Hooks } from "../client/hooks.ts";
import type { DocumentName } from "../world/state.ts";

/** Draws now, and again once after each batch of changes to these kinds of document. */
export function watch(documentNames: DocumentName[], draw: () => void): void {
  let pending = false;
  const schedule = (): void => {
    if (pending) return;
    pending = true;
    queueMicrotask(() => {
      pending = false;
      draw();
    });
  };
  for (const name of documentNames)
    for (const action of ["create", "update", "delete"]) Hooks.on(action + name, schedule);
  draw();
}
