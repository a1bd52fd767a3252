// The view of one labelled control, as templates/parts/field.hbs draws it.
import { type TextKey, t } from "../platform/text";

export interface Option {
  value: string;
  label: string;
}

export interface Field<Name extends string = string> {
  name: Name;
  /** Stands in for a name with dots, which an id cannot hold. */
  id?: string;
  label: string;
  /** An amount is a number on a sheet: see amounts.ts. */
  type: "number" | "amount" | "text" | "textarea" | "checkbox" | "select" | "file" | "hidden";
  value: string | number | boolean | null;
  options?: (Option & { selected: boolean })[];
  /** A hint is a tooltip, and a note is always in view. */
  hint?: string;
  note?: string;
  placeholder?: string;
  min?: number | undefined;
  max?: number | undefined;
  step?: "any";
  /** A signed number is a change. */
  pool?: boolean;
  required?: boolean;
  disabled?: boolean;
  autofocus?: boolean;
  /** Takes a whole row. */
  wide?: boolean;
}

export type FieldDetails = Partial<Omit<Field, "name">>;

export function numberField<const Name extends string>(
  name: Name,
  label: string,
  value: number | string | null,
  more: FieldDetails = {},
): Field<Name> {
  return { name, label, type: "number", value, ...more };
}

export function checkbox<const Name extends string>(
  name: Name,
  label: string,
  value: boolean,
  more: FieldDetails = {},
): Field<Name> {
  return { name, label, type: "checkbox", value, ...more };
}

export function select<const Name extends string>(
  name: Name,
  label: string,
  options: Option[],
  value: string,
  more: FieldDetails = {},
): Field<Name> {
  const marked = options.map((option) => ({ ...option, selected: option.value === value }));
  return { name, label, type: "select", value, options: marked, ...more };
}

export function optionsOf<Key extends string>(keys: readonly Key[], label: (key: Key) => TextKey): Option[] {
  return keys.map((value) => ({ value, label: t(label(value)) }));
}

export function orNone(options: Option[]): Option[] {
  return [{ value: "", label: t("Common.none") }, ...options];
}

/** Tells one actor's field from another's, wherever they stand in a list. It has no dots, so it can be part of an id. */
export function fieldKey({ uuid }: { uuid: string }): string {
  return uuid.replaceAll(".", "-");
}
