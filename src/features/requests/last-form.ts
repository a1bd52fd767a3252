// The form of the last request that this GM asked for, kept in this browser.
import type { Answers } from "../../ui/answers";
import type { Field } from "../../ui/fields";
import type { Difficulty } from "../rolls";

function storageKey(): string {
  return `unisystem.request.${game.user.uuid}`;
}

export function rememberForm(fields: readonly Field[], answers: Answers<string>, { modifier, need }: Difficulty): void {
  const form = new URLSearchParams(
    fields.map(({ name, type }) => [name, type === "checkbox" ? String(answers.checked(name)) : answers.text(name)]),
  );
  form.set("modifier", String(modifier));
  form.set("need", String(need));
  localStorage.setItem(storageKey(), form.toString());
}

export function lastForm(): URLSearchParams {
  return new URLSearchParams(localStorage.getItem(storageKey()) ?? "");
}

/** A field that the form lacked stays as it is, and so does a list that no longer offers the choice. */
export function filledFrom<Name extends string>(form: URLSearchParams, fields: readonly Field<Name>[]): Field<Name>[] {
  return fields.map((field) => {
    const value = form.get(field.name);
    if (value === null) return field;
    if (field.type === "checkbox") return { ...field, value: value === "true" };
    if (!field.options) return { ...field, value };
    const options = field.options.map((option) => ({ ...option, selected: option.value === value }));
    return options.some(({ selected }) => selected) ? { ...field, value, options } : field;
  });
}
