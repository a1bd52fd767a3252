import { format } from "../client/i18n.ts";
import type { Document } from "../documents/document.ts";
import { button, type Child, h, iconButton, startDrag } from "./dom.ts";

/** An icon button whose label, `TABLE.Do.<verb>`, names what it acts on. */
export function actionButton(
  symbol: string,
  verb: string,
  name: string,
  onClick: () => unknown,
  pressed?: boolean,
): HTMLElement {
  return iconButton(symbol, format(`TABLE.Do.${verb}`, { name }), onClick, pressed);
}

export function byName(a: Document, b: Document): number {
  return a.name.localeCompare(b.name);
}

/** A row in a list of documents, which opens the document and can be dragged. */
export function entryRow(document: Document, ...actions: Child[]): HTMLElement {
  const { img, name, uuid } = document;
  const picture = h("img", { src: img || "icons/svg/book.svg", alt: "", draggable: "false" });
  const open = button({ class: "entry-name" }, () => document.sheet.render(true), picture, h("span", {}, name));
  const row = h(
    "li",
    { class: "entry", draggable: "true", "data-entry-name": name, "data-uuid": uuid },
    open,
    ...actions,
  );
  row.addEventListener("dragstart", (event) => startDrag(event, document));
  return row;
}
