/** Small DOM builders. Strings become text nodes, so a user's text is never read as markup. */
import { asData, type Data } from "../data/objects.ts";

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes?: Attributes,
  ...children: Child[]
): HTMLElementTagNameMap[Tag];
export function h(tag: string, attributes?: Attributes, ...children: Child[]): HTMLElement;
export function h(tag: string, attributes: Attributes = {}, ...children: Child[]): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else if (value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child) => child instanceof Node || typeof child === "string"));
  return element;
}

export function icon(name: string): HTMLElement {
  return h("i", { class: `fa-solid fa-${name}`, "aria-hidden": true });
}

export function button(attributes: Attributes, onClick: () => unknown, ...children: Child[]): HTMLButtonElement {
  const element = h("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", () => onClick());
  return element;
}

export function iconButton(name: string, label: string, onClick: () => unknown, pressed?: boolean): HTMLButtonElement {
  return button(
    { class: "icon-button", "aria-label": label, title: label, "aria-pressed": pressed },
    onClick,
    icon(name),
  );
}

export function select(
  label: string,
  choices: [string, string][],
  current: unknown,
  onChange: (value: string) => unknown,
): HTMLSelectElement {
  const options = choices.map(([value, text]) => h("option", { value, selected: value === current }, text));
  const element = h("select", { "aria-label": label }, ...options);
  element.addEventListener("change", () => onChange(element.value));
  return element;
}

/** Replaces only the children that differ, so that the others keep their focus and any click in progress. */
export function redraw(container: Element, children: Element[]): void {
  const focused = container.contains(document.activeElement) && document.activeElement?.getAttribute("aria-label");
  children.forEach((child, index) => {
    const old = container.children[index];
    if (!old) container.append(child);
    else if (old !== child && !old.isEqualNode(child)) old.replaceWith(child);
  });
  while (container.children.length > children.length) container.lastElementChild?.remove();
  if (focused && !container.contains(document.activeElement)) {
    container.querySelector<HTMLElement>(`[aria-label="${CSS.escape(focused)}"]`)?.focus();
  }
}

export function startDrag(event: DragEvent, { documentName, uuid }: { documentName?: string; uuid: string }): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify({ type: documentName, uuid }));
}

export function dragData(event: DragEvent): Data {
  try {
    return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
  } catch {
    // Anything at all can be dropped on a page.
    return {};
  }
}

export function acceptDrops(element: HTMLElement, onDrop: (data: Data, event: DragEvent) => unknown): void {
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    onDrop(dragData(event), event);
  });
}
