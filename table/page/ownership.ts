/** The GM's choice of who may see or play an actor or an item. */
import { button, h, select } from "../apps/dom.ts";
import { OWNERSHIP } from "../client/constants.ts";
import { format, localize } from "../client/i18n.ts";
import type { Document } from "../documents/document.ts";
import { world } from "../documents/registry.ts";

const LEVELS = Object.entries(OWNERSHIP);

export function askOwnership(subject: Document): void {
  const levels = { ...subject.ownership };
  const row = (id: string, name: string): HTMLElement => {
    const offered = LEVELS.filter(([, level]) => id !== "default" || level !== OWNERSHIP.INHERIT);
    const choices = offered.map(([key, level]): [string, string] => [
      String(level),
      localize(`TABLE.Ownership.${key}`),
    ]);
    const choose = (level: string): number => (levels[id] = Number(level));
    return h("label", {}, name, select(name, choices, String(levels[id] ?? OWNERSHIP.INHERIT), choose));
  };
  const save = async (): Promise<void> => {
    dialog.close();
    // Replaced whole, as Foundry does: a user who goes back to the default loses their entry.
    const ownership = Object.fromEntries(Object.entries(levels).filter(([, level]) => level !== OWNERSHIP.INHERIT));
    await subject.update({ ownership }, { diff: false, recursive: false });
  };
  const title = format("TABLE.Do.Share", { name: subject.name });
  const dialog: HTMLDialogElement = h(
    "dialog",
    { id: "ownership", "aria-label": title },
    h("h2", {}, title),
    row("default", localize("TABLE.Ownership.All")),
    ...world.User.filter(({ isGM }) => !isGM).map(({ id, name }) => row(id, name)),
    h(
      "footer",
      {},
      button({}, save, localize("TABLE.Ownership.Save")),
      button({}, () => dialog.close(), localize("TABLE.Ownership.Cancel")),
    ),
  );
  dialog.addEventListener("close", () => dialog.remove());
  // Escape would also close every window behind it.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  document.body.appendChild(dialog).showModal();
}
