/** The keys that move through a window, scroll it or work a control. On the map they move, delete, zoom and pause. */
const OWN_KEYS = /^(Tab|Arrow\w+|Page\w+|Home|End|Delete|Backspace| )$/;

/** Foundry leaves the keys only to inputs and buttons, and not to a focused figure, fold, link or pane. */
export function keepKeysFromMap(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    if (OWN_KEYS.test(event.key)) event.stopPropagation();
  });
}
