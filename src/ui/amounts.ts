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

/** In a pool a signed number is a change, and "=" before it sets it. Null is a box that may be blank, and is. */
export function readAmount(input: HTMLInputElement): Amount | null {
  const text = input.value.trim().replace("−", "-").replace(",", ".");
  if (text === "" && !input.required) return null;
  const whole = !("decimal" in input.dataset);
  const [, equals, sign = "", digits] = /^(=)?\s*([+-])?\s*(\d+\.?\d*|\.\d+)$/.exec(text) ?? [];
  const [value, isChange] = [Number(`${sign}${digits}`), "pool" in input.dataset && !equals && sign !== ""];
  const { min, max } = isChange ? { min: -LARGEST, max: LARGEST } : limitsOf(input);
  if (value >= min && value <= max && !(whole && text.includes("."))) return { value, isChange };
  const facts = { what: labelOf(input), min, max };
  throw whole ? new Refusal("amount", facts) : new Problem("notNumber", facts);
}
