// What replacing a card would lose: the focus, and which details are open.

export interface ViewState {
  /** The focused control, and the row that it stands in. */
  focus: { control: string; row: string | undefined } | null;
  open: Set<string>;
}

const FOCUSABLE = "button, input, select, textarea, summary, [tabindex]";

function rowOf(element: HTMLElement): string | undefined {
  const row = element.closest<HTMLElement>("[data-row]")?.dataset.row;
  // In a volley, several attacks may have a row for one target.
  const attack = element.closest<HTMLElement>("[data-attack]")?.dataset.attack;
  return attack ? [attack, row].join() : row;
}

function identify(element: HTMLElement): string {
  const { command, key, fold } = element.dataset;
  return [element.tagName, element.id, element.getAttribute("name"), command, key, fold, rowOf(element)].join();
}

export function isInput(element: HTMLElement | null | undefined): element is HTMLInputElement {
  return element?.tagName === "INPUT";
}

export function capture(root: HTMLElement, focus: ":focus" | ":focus-visible" = ":focus"): ViewState {
  const focused = root.querySelector<HTMLElement>(focus);
  return {
    focus: focused && { control: identify(focused), row: rowOf(focused) },
    open: new Set([...root.querySelectorAll<HTMLElement>("details[open]")].map(identify)),
  };
}

export function reopen(root: HTMLElement, { open }: ViewState): void {
  for (const details of root.querySelectorAll("details")) if (open.has(identify(details))) details.open = true;
}

/** A control that has gone, as Apply does, hands the focus to its row. */
export function refocus(root: HTMLElement, { focus }: ViewState): void {
  const { activeElement, body } = root.ownerDocument;
  if (!focus || (activeElement !== body && !root.contains(activeElement))) return;
  const controls = [...root.querySelectorAll<HTMLElement>(FOCUSABLE)];
  const control =
    controls.find((each) => identify(each) === focus.control) ??
    controls.find((each) => focus.row !== undefined && rowOf(each) === focus.row);
  control?.focus({ preventScroll: true });
}

/** Gives a way back to the focused control, which works even once its sheet or card has been redrawn. */
export function bookmark(): () => void {
  const root = document.querySelector(":focus")?.closest<HTMLElement>(".application, [data-message-id]");
  if (!root) return () => undefined;
  const [state, log, id] = [capture(root, ":focus-visible"), root.parentElement, root.dataset.messageId];
  return () => refocus((id && log?.querySelector<HTMLElement>(`[data-message-id="${id}"]`)) || root, state);
}
