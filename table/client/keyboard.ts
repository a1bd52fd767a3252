/** Which modifier keys are down. As in Foundry, only key events say so. */
import { strict } from "../data/strict.ts";

let held: Record<string, boolean> = {};

export function watchKeyboard(): void {
  const note = ({ shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void => {
    held = { Shift: shiftKey, Alt: altKey, Control: ctrlKey || metaKey };
  };
  window.addEventListener("keydown", note, true);
  window.addEventListener("keyup", note, true);
  window.addEventListener("blur", () => (held = {}));
}

export const keyboard = strict("game.keyboard", {
  isModifierActive(modifier: string): boolean {
    if (!["Shift", "Alt", "Control"].includes(modifier)) throw new Error(`There is no modifier "${modifier}".`);
    return held[modifier] ?? false;
  },
});
