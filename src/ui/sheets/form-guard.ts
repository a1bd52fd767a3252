import { notify, t } from "../../platform/text";
import { sourceOf } from "../commands";

/** Foundry would turn a blank number into its default and clamp the rest, in silence. This puts the old value back. */
export function acceptsChange(event: Event): boolean {
  const input = sourceOf(event, "input");
  if (!isInput(input)) return true;
  const blank = input.required && input.value.trim() === "";
  if (input.validity.valid && !blank) return true;
  const what = input.labels?.[0]?.textContent?.trim() ?? input.ariaLabel ?? "";
  const { min, max, step, type } = input;
  notify(
    "warn",
    t(type !== "number" ? "Problem.blank" : step === "any" ? "Problem.notNumber" : "Refusal.amount", {
      what,
      min,
      max,
    }),
  );
  input.value = input.defaultValue;
  return false;
}

export function isInput(element: HTMLElement | null): element is HTMLInputElement {
  return element?.tagName === "INPUT";
}

/** Foundry disables every control of a sheet that cannot be edited, even those that only look. */
export function enableViewers(root: HTMLElement): void {
  for (const button of root.querySelectorAll<HTMLButtonElement>("button[data-views]")) button.disabled = false;
}

/** The portrait is an image, which Foundry's own action needs, so it takes the keys that a button would. */
export function pressLikeButtons(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    const button = sourceOf(event, "[role=button]");
    if (!button || (event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    button.click();
  });
}
