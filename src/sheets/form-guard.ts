import { writeField } from "../documents/write";
import { attempt, notify, t } from "../platform/text";
import { sourceOf } from "../ui/commands";
import { isInput } from "../ui/view-state";

/** Foundry would turn a blank number into its default and clamp the rest, in silence. This puts the old value back. */
export function acceptsChange(event: Event): boolean {
  const input = sourceOf(event, "input");
  if (!isInput(input)) return true;
  const blank = input.required && input.value.trim() === "";
  if (input.validity.valid && !blank) {
    // From here on it is no longer half typed.
    if (input.type !== "checkbox") input.defaultValue = input.value;
    return true;
  }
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

/** What a plain control holds, or undefined for any other, such as the text editor. */
export function valueOf(event: Event): unknown {
  const control = sourceOf(event, "input, select");
  if (!control || sourceOf(event, "prose-mirror")) return undefined;
  if (!isInput(control) || control.type === "text") return "value" in control ? control.value : undefined;
  if (control.type === "checkbox") return control.checked;
  return control.value === "" ? null : control.valueAsNumber;
}

/**
 * Saves the one field that changed, and says whether it did. Foundry would send the whole form, and so put back any
 * value that was changed, here or by a hit, since the form was drawn.
 */
export function savesAlone(document: Actor.Implementation | Item.Implementation, event: Event): boolean {
  const [path, value] = [
    /^system\.(\D+)$/.exec(sourceOf(event, "[name]")?.getAttribute("name") ?? "")?.[1],
    valueOf(event),
  ];
  // A path with a number in it is a row of an array, which can only be saved whole.
  if (path === undefined || value === undefined) return false;
  const save = (): Promise<void> => writeField(document, path, value);
  // In the actor's line, so that a click straight afterwards reads what was typed.
  const actor = document instanceof Actor.implementation ? document : document.actor;
  void attempt(() => (actor && !actor.pack ? actor.exclusively(save) : save()));
  return true;
}

/** Foundry disables every control of a sheet that cannot be edited, even those that only look. */
export function enableViewers(root: HTMLElement): void {
  for (const button of root.querySelectorAll<HTMLButtonElement>("button[data-views]")) button.disabled = false;
}
