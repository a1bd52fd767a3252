import { Hooks } from "../client/hooks.ts";
import type { Document } from "../documents/document.ts";
import type { DocumentName } from "../world/state.ts";

/** Draws now, and again once after each batch of changes to these kinds of document. */
export function watch(documentNames: DocumentName[], draw: (changed?: Document[]) => void): void {
  const pending: Document[] = [];
  const schedule = (document: Document): void => {
    if (pending.push(document) === 1) queueMicrotask(() => draw(pending.splice(0)));
  };
  for (const name of documentNames)
    for (const action of ["create", "update", "delete"]) Hooks.on(action + name, schedule);
  draw();
}
