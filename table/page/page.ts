import { dismissWindows } from "../apps/application.ts";
import { acceptDrops, h } from "../apps/dom.ts";
import { localize } from "../client/i18n.ts";
import { map } from "../map/map.ts";
import { banner, hint, resetButton } from "./banner.ts";
import { board, dropActor } from "./board.ts";
import { chatColumn, renderLog } from "./chat.ts";
import { hotbar } from "./hotbar.ts";
import { sidebar } from "./sidebar.ts";

export async function renderPage(): Promise<void> {
  const stage = h("main", { id: "stage" }, board(), sidebar(), map(hint()), h("footer", { id: "ui-bottom" }, hotbar()));
  acceptDrops(stage, (data) => dropActor(data));
  const windows = h("section", { id: "windows", "aria-label": localize("TABLE.Window.All") });
  document.body.prepend(banner(), stage, chatColumn(), windows);
  document.addEventListener("keydown", dismissWindows);
  await renderLog();
}

/** A world saved by another version of the system may no longer load, so the way out is always offered. */
export function renderFailure(error: unknown): void {
  const title = h("h1", {}, localize("TABLE.Failure"));
  document.body.replaceChildren(h("main", { id: "failure" }, title, h("p", {}, String(error)), resetButton()));
}
