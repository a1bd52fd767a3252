import { AMOUNT, limitsOf, typedAmount } from "./amounts";
import { sourceOf } from "./commands";
import { commit, isBeingTyped } from "./typing";
import { isInput } from "./view-state";

/** The portrait is an image, which Foundry's own action needs, so it takes the keys that a button would. */
export function pressLikeButtons(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    const button = sourceOf(event, "[role=button]");
    if (!button || (event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    button.click();
  });
}

/** What a box holds after a step. Null if it holds no number, or the step would pass a limit. */
function stepped(input: HTMLInputElement, step: number): string | null {
  const { value, isChange } = input.value.trim() === "" ? { value: 0, isChange: false } : typedAmount(input);
  const next = Number((value + step).toFixed(6));
  // A pool that stands below zero shows a sign too, but nobody typed that.
  if (isChange && isBeingTyped(input)) return next < 0 ? String(next) : `+${next}`;
  const { min, max } = limitsOf(input);
  if (!(next >= min && next <= max)) return null;
  return next < 0 && "pool" in input.dataset ? `=${next}` : String(next);
}

/** What is typed replaces a number, and the arrow keys step it, as in a browser's own number box. */
export function typeLikeNumbers(root: HTMLElement): void {
  root.addEventListener("focusin", (event) => {
    const input = sourceOf(event, AMOUNT);
    if (isInput(input)) input.select();
  });
  root.addEventListener("keydown", (event) => {
    const input = sourceOf(event, AMOUNT);
    if (!isInput(input) || event.altKey || !["ArrowUp", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    const next = stepped(input, event.key === "ArrowUp" ? 1 : -1);
    if (next === null) return;
    input.value = next;
    commit(input);
  });
}
