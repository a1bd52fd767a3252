import type { Data } from "../data/objects.ts";
import { ProseMirror } from "./prose-mirror.ts";

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement | ProseMirror;

function isField(element: Element): element is Field {
  return [HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement, ProseMirror].some(
    (kind) => element instanceof kind,
  );
}

function valueOf(field: Field): unknown {
  const type = field.getAttribute("type");
  if (field instanceof HTMLInputElement && type === "checkbox") {
    if (!field.hasAttribute("value")) return field.checked;
    return field.checked ? field.value : null;
  }
  if (field instanceof HTMLInputElement && type === "radio" && !field.checked) return null;
  const numeric = type === "number" || type === "range" || field.dataset.dtype === "Number";
  if (numeric) return field.value === "" ? null : Number(field.value);
  return field.dataset.dtype === "Boolean" ? field.value === "true" : field.value;
}

/** What FormDataExtended gives: typed values under flat names. */
export function readForm(form: HTMLFormElement): { object: Data } {
  const object: Data = {};
  for (const field of [...form.elements].filter(isField)) {
    const name = field.getAttribute("name");
    if (!name || field.matches(":disabled")) continue;
    if (name in object && !field.matches("[type=radio]")) throw new Error(`The form repeats the name "${name}".`);
    object[name] ??= valueOf(field);
  }
  for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
    object[image.dataset.edit ?? ""] = image.getAttribute("src");
  }
  return { object };
}
