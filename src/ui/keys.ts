import { AMOUNT, limitsOf } from "./amounts";
import { sourceOf } from "./commands";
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
    const { min, max } = limitsOf(input);
    const next = Number((Number(input.value.replace("=", "")) + (event.key === "ArrowUp" ? 1 : -1)).toFixed(6));
    if (!(next >= min && next <= max)) return;
    input.value = next < 0 && "pool" in input.dataset ? `=${next}` : String(next);
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
}
