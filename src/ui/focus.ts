// Keeps the keyboard's place in a sheet when the control that had it goes.
import { isInput } from "./view-state";

const CONTROLS = "button:enabled, input:enabled";

/** Whether the focus has fallen to the page. */
export function isAdrift({ ownerDocument }: HTMLElement): boolean {
  return ownerDocument.activeElement === ownerDocument.body;
}

function focusFirst(root: HTMLElement, candidates: readonly (HTMLElement | null | undefined)[]): void {
  const present = candidates.find((each) => each && root.contains(each)) ?? root.querySelector<HTMLElement>(".pane");
  present?.focus({ preventScroll: true });
}

export function focusRow(root: HTMLElement, row: string, command: string): void {
  focusFirst(root, [root.querySelector<HTMLElement>(`[data-row="${row}"] [data-command=${command}]`)]);
}

/** If the redraw removes the focused control, the focus goes to its row, the next, the one before, or its section. */
export function keepingFocus(root: HTMLElement, redraw: () => void): void {
  const focused = root.querySelector<HTMLElement>(":focus");
  if (!focused) return redraw();
  const row = focused.closest("[data-row]");
  const near = [row, row?.nextElementSibling, row?.previousElementSibling, focused.closest("section")];
  const selected = isInput(focused) && focused.selectionStart === 0 && focused.selectionEnd === focused.value.length;
  redraw();
  // What is typed next must still replace the figure, even if the figure has changed.
  if (selected && focused.matches(":focus")) focused.select();
  if (isAdrift(root)) focusFirst(root, [focused, ...near.map((each) => each?.querySelector<HTMLElement>(CONTROLS))]);
}
