/** V14 can move a window out of the page, into a document of its own. Here that document is a frame's. */
import { localize } from "../client/i18n.ts";
import { h } from "./dom.ts";

/** Gives the new document's body. */
export function openDetached(): HTMLElement {
  const frame = document.body.appendChild(h("iframe", { class: "detached", title: localize("TABLE.Window.Detached") }));
  const page = frame instanceof HTMLIFrameElement && frame.contentDocument;
  if (!page) throw new Error("The detached window did not open.");
  for (const style of document.querySelectorAll("style, link[rel=stylesheet]")) page.head.append(style.cloneNode(true));
  page.body.className = document.body.className;
  return page.body;
}

/** It closes with its last window. */
export function closeIfEmpty(page: Document): void {
  if (page !== document && !page.querySelector(".application")) page.defaultView?.frameElement?.remove();
}
