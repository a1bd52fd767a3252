import { sourceOf } from "./commands";

/** A release that the page never hears of delays a redraw no longer than this. */
const LONGEST_PRESS_MS = 1000;

/** Gives a way to wait until no button is held down, since one that moves from under the pointer gets no click. */
export function watchPresses(root: HTMLElement): () => Promise<void> {
  let released = Promise.resolve();
  root.addEventListener("pointerdown", (event) => {
    if (!sourceOf(event, "button, summary, label, [type=checkbox]")) return;
    released = new Promise((resolve) => {
      setTimeout(resolve, LONGEST_PRESS_MS);
      root.addEventListener("pointerup", () => setTimeout(resolve), { once: true });
    });
  });
  return () => released;
}
