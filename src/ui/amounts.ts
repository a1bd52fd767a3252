// Numbers on sheets are typed into text boxes. A browser's number box drops the "+" of "+2" and the comma of "1,5".
import { Problem } from "../platform/text";
import { LARGEST, Refusal } from "../rules/core/refusal";

export const AMOUNT = "input[data-dtype=Number]";

export interface Amount {
  value: number;
  /** To be added to what is there. */
  isChange: boolean;
}

export function limitsOf({ dataset }: HTMLElement): { min: number; max: number } {
  return { min: Number(dataset.min), max: Number(dataset.max) };
}

export function labelOf(input: HTMLInputElement): string {
  return input.labels?.[0]?.textContent?.trim() ?? input.getAttribute("aria-label") ?? "";
}

/** In a pool a signed number is a change, and "=" before it sets it. The value is NaN if the box holds no number. */
export function typedAmount(input: HTMLInputElement): Amount {
  const text = input.value.trim().replace("−", "-").replace(",", ".");
  const [, equals, sign = "", digits] = /^(=)?\s*([+-])?\s*(\d+\.?\d*|\.\d+)$/.exec(text) ?? [];
  return { value: Number(`${sign}${digits}`), isChange: "pool" in input.dataset && !equals && sign !== "" };
}

/** Refuses what the box does not allow. Null is a box that may be blank, and is. */
export function readAmount(input: HTMLInputElement): Amount | null {
  if (input.value.trim() === "" && !input.required) return null;
  const whole = !("decimal" in input.dataset);
  const { value, isChange } = typedAmount(input);
  const { min, max } = isChange ? { min: -LARGEST, max: LARGEST } : limitsOf(input);
  if (value >= min && value <= max && !(whole && /[.,]/.test(input.value))) return { value, isChange };
  const facts = { what: labelOf(input), min, max };
  throw whole ? new Refusal("amount", facts) : new Problem("notNumber", facts);
}
