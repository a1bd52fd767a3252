// A browser reports no change when the same text is typed over itself, though what is stored may have moved meanwhile.
import { sourceOf } from "./commands";
import { isInput } from "./view-state";

/** The boxes with an entry that is not yet saved, and what each showed before it. */
const entries = new WeakMap<Element, string>();

export function isBeingTyped(control: Element): boolean {
  return entries.has(control);
}

function boxOf(event: Event): HTMLInputElement | null {
  const box = sourceOf(event, "input[type=text]");
  return isInput(box) ? box : null;
}

export function commit(box: HTMLInputElement): void {
  box.dispatchEvent(new Event("change", { bubbles: true }));
}

function commitRetyped(event: Event): void {
  const box = boxOf(event);
  if (box && entries.get(box) === box.value) commit(box);
}

/** Enter, or leaving a box, saves whatever was typed in it. */
export function commitWhatIsTyped(root: HTMLElement): void {
  root.addEventListener("beforeinput", (event) => {
    const box = boxOf(event);
    // Enter is announced as a line break, though it types nothing.
    if (box && !entries.has(box) && event.inputType !== "insertLineBreak") entries.set(box, box.value);
  });
  root.addEventListener("change", (event) => {
    const box = boxOf(event);
    if (box) entries.delete(box);
  });
  root.addEventListener("keydown", (event) => {
    if (event.key === "Enter") commitRetyped(event);
  });
  root.addEventListener("focusout", (event) => {
    commitRetyped(event);
    const box = boxOf(event);
    if (box) entries.delete(box);
  });
}
