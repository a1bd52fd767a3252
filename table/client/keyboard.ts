/** Which modifier keys are down. As in Foundry, only key events say so. */
import { checkOptions, strict } from "../data/strict.ts";
import { manifest } from "./manifest.ts";

let held: Record<string, boolean> = {};

export function watchKeyboard(): void {
  const note = ({ shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void => {
    held = { Shift: shiftKey, Alt: altKey, Control: ctrlKey || metaKey };
  };
  window.addEventListener("keydown", note, true);
  window.addEventListener("keydown", runBindings);
  window.addEventListener("keydown", takeForMap);
  window.addEventListener("keyup", note, true);
  window.addEventListener("blur", () => (held = {}));
}

export const keyboard = strict("game.keyboard", {
  isModifierActive(modifier: string): boolean {
    if (!["Shift", "Alt", "Control"].includes(modifier)) throw new Error(`There is no modifier "${modifier}".`);
    return held[modifier] ?? false;
  },
});

interface Binding {
  name: string;
  editable: { key: string }[];
  onDown: () => boolean;
}

const bindings: Binding[] = [];

/** Foundry's key bindings, Escape among them, are off while the focus is on one of these. */
export const TAKES_KEYS = "input, select, textarea, [contenteditable], form button, [data-keyboard-focus]";

/** The table's bindings cannot be changed, and take no modifiers. */
export const keybindings = strict("game.keybindings", {
  register(_namespace: string, action: string, binding: Binding): void {
    checkOptions(`The key binding ${action}`, binding, ["name", "editable", "onDown"]);
    bindings.push(binding);
  },
});

function runBindings(event: KeyboardEvent): void {
  const { code, target, shiftKey, altKey, ctrlKey, metaKey } = event;
  if (shiftKey || altKey || ctrlKey || metaKey || (target instanceof Element && target.matches(TAKES_KEYS))) return;
  if (bindings.some(({ editable, onDown }) => editable.some(({ key }) => key === code) && onDown()))
    event.preventDefault();
}

/** Foundry takes these to cycle, move and delete tokens. The table does so only in the system's windows. */
function takeForMap(event: KeyboardEvent): void {
  const { key, target } = event;
  if (!(target instanceof Element) || target.matches(TAKES_KEYS) || !/^(Tab|Arrow\w+|Delete)$/.test(key)) return;
  if (target.matches(`.application.${manifest.id} .window-content *`)) event.preventDefault();
}
