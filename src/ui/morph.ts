// Redrawing in place. Replacing the elements would lose half-typed numbers, clicks, type-ahead and editor text.
import { Idiomorph } from "idiomorph";
import { isBeingTyped } from "./typing";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export const EDITOR = "prose-mirror";

/** Not `instanceof`, which fails in a window that V14 has detached. */
export function isControl(node: Node | null): node is Control {
  return node !== null && ["INPUT", "SELECT", "TEXTAREA"].includes(node.nodeName);
}

function isSelect(node: Node): node is HTMLSelectElement {
  return node.nodeName === "SELECT";
}

export function isTick(control: Control): control is HTMLInputElement & { type: "checkbox" | "radio" } {
  return ["checkbox", "radio"].includes(control.type);
}

/** What the control holds now. */
export function shown(control: Control): string {
  return isTick(control) ? String(control.checked) : control.value;
}

/** What its template put there. */
export function drawn(control: Control): string {
  if (!isSelect(control)) return isTick(control) ? String(control.defaultChecked) : control.defaultValue;
  return ([...control.options].find((option) => option.defaultSelected) ?? control.options[0])?.value ?? "";
}

/** Takes back what the user put in a control. */
export function revert(control: Control): void {
  if (isTick(control)) control.checked = control.defaultChecked;
  else if (control.value !== drawn(control)) control.value = drawn(control);
}

/** What a user entered stays until the template gives that control a new value, and even then while it has the focus. */
function holdsEntry(old: Control, next: Control): boolean {
  // In a list, a control's name changes with its place, and its id does not.
  const isSame = old.name === next.name || (old.id !== "" && old.id === next.id);
  if (!isSame || old.type !== next.type) return false;
  if (isBeingTyped(old)) return true;
  if ([drawn(old), drawn(next)].includes(shown(old))) return false;
  if (isSelect(next) && ![...next.options].some(({ value }) => value === old.value)) return false;
  return drawn(old) === drawn(next) || old.ownerDocument.activeElement === old;
}

/** The control learns what the template says now, so that `revert` goes back to that. */
function restoreEntry(control: Control, next: Control, value: string): void {
  if (isTick(control) && isTick(next)) control.defaultChecked = next.defaultChecked;
  else if (!isSelect(control) && control.type !== "file") control.defaultValue = drawn(next);
  if (control.value !== value) control.value = value;
}

/** An editor builds its own insides, so it is kept or replaced whole. It is kept while open, or while `data-drawn` is the same. */
function placeEditor(root: Element, next: HTMLElement): void {
  const old = root.querySelector<HTMLElement>(`${EDITOR}[name="${next.getAttribute("name")}"]`);
  if (old && !old.classList.contains("active") && old.dataset.drawn !== next.dataset.drawn) old.replaceWith(next);
}

/** Makes `old` look like `next`, keeping its elements. Give rows and controls stable ids, or they are matched by position. */
export function morph(old: Element, next: Element): void {
  const editors = [...next.querySelectorAll<HTMLElement>(EDITOR)];
  const held = new Map<Node, string>();
  void Idiomorph.morph(old, next, {
    restoreFocus: false,
    callbacks: {
      beforeNodeMorphed: (from, to) => {
        if (isControl(from) && isControl(to) && holdsEntry(from, to)) held.set(from, from.value);
        // A link in enriched text is wired up as it joins the page, so it cannot be turned into another.
        if (from.nodeName === "DIV" && from.matches(".written") && !from.isEqualNode(to)) from.replaceChildren();
        return from.localName !== EDITOR && !(held.has(from) && from.isEqualNode(to));
      },
      afterNodeMorphed: (from, to) => {
        const value = held.get(from);
        if (value !== undefined && isControl(from) && isControl(to)) restoreEntry(from, to, value);
      },
      beforeAttributeUpdated: (name, element) =>
        name === "open" ? element.localName !== "details" : !(held.has(element) && ["value", "checked"].includes(name)),
      // What is added is a copy, and an editor's copy has lost its text.
      afterNodeAdded: (node) => {
        const copies = [...old.querySelectorAll<HTMLElement>(EDITOR)].filter((editor) => node.contains(editor));
        for (const copy of copies) delete copy.dataset.drawn;
      },
    },
  });
  for (const editor of editors) placeEditor(old, editor);
}
