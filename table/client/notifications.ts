import DOMPurify from "dompurify";
import { h } from "../apps/dom.ts";
import { escapeHTML } from "../data/objects.ts";
import { strict } from "../data/strict.ts";

const LIFETIME_MS = 6000;

function notify(kind: string, html: string): void {
  const notification = h("p", { class: `notification ${kind}` });
  notification.innerHTML = DOMPurify.sanitize(html);
  document.querySelector("#notifications")?.append(notification);
  setTimeout(() => notification.remove(), LIFETIME_MS);
}

export const notifications = strict("ui.notifications", {
  info: (html: string): void => notify("info", html),
  warn: (html: string): void => notify("warning", html),
  error: (html: string): void => notify("error", html),
});

/** Shows a failure to the user and to the console, where the browser tests look for it. */
export function report(error: unknown): void {
  notifications.error(escapeHTML(error instanceof Error ? error.message : error));
  console.error(error);
}
