/** The sidebar's lists of actors, items and compendia. */
import { acceptDrops, button, h, icon, redraw, select } from "../apps/dom.ts";
import { actionButton, byName, entryRow } from "../apps/entry.ts";
import { documentClass } from "../client/config.ts";
import { Hooks } from "../client/hooks.ts";
import { format, localize } from "../client/i18n.ts";
import { manifest, type PackFolder } from "../client/manifest.ts";
import type { Document } from "../documents/document.ts";
import { importDocument, placeActor } from "../documents/importing.ts";
import { fromUuid, packs } from "../documents/packs.ts";
import { currentUser, world } from "../documents/registry.ts";
import { askToDelete } from "./deleting.ts";
import { askOwnership } from "./ownership.ts";
import { watch } from "./watch.ts";

type Listed = "Actor" | "Item";

const PACK_ICONS = { Actor: "users", Item: "suitcase", JournalEntry: "book-open" };

function creator(documentName: Listed): HTMLElement {
  const types = Object.keys(manifest.documentTypes[documentName] ?? {});
  const label = (type: string): string => localize(`TYPES.${documentName}.${type}`);
  const picker = select(
    localize(`TABLE.${documentName}.Type`),
    types.map((type) => [type, label(type)]),
    types[0],
    () => {},
  );
  const create = (): Promise<unknown> => {
    const name = format("TABLE.Sidebar.NewName", { type: label(picker.value) });
    return documentClass(documentName).create({ name, type: picker.value }, { renderSheet: true });
  };
  return h(
    "div",
    { class: "creator" },
    picker,
    button({}, create, icon("plus"), localize(`TABLE.${documentName}.Create`)),
  );
}

function row(entry: Document): HTMLElement {
  const { isGM } = currentUser();
  return entryRow(
    entry,
    isGM &&
      entry.documentName === "Actor" &&
      actionButton("location-dot", "Place", entry.name, () => placeActor(entry)),
    isGM && actionButton("user-lock", "Share", entry.name, () => askOwnership(entry)),
    isGM && actionButton("trash", "Delete", entry.name, () => askToDelete(entry)),
  );
}

export function directory(documentName: Listed): HTMLElement {
  const header = h("div");
  const list = h("ul", { class: "entries" });
  const element = h("div", { class: "directory" }, currentUser().isGM && creator(documentName), header, list);
  const app = { element, render: (): void => draw() };
  const draw = (): void => {
    const documents: Document[] = world[documentName].contents;
    redraw(
      list,
      documents
        .filter((entry) => entry.visible)
        .toSorted(byName)
        .map(row),
    );
    header.replaceChildren(h("div", { class: "header-actions" }));
    Hooks.callAll(`render${documentName}Directory`, app, element);
  };
  watch([documentName], draw);
  acceptDrops(element, async ({ type, uuid }, event) => {
    event.stopPropagation();
    const dropped = type === documentName && currentUser().isGM && (await fromUuid(String(uuid)));
    if (dropped && (dropped.pack || dropped.parent)) await importDocument(dropped);
  });
  return element;
}

/** Closed until it is opened, with its folders before its packs. */
function packFolder(folder: PackFolder): HTMLElement[] {
  const visible = (folder.packs ?? []).flatMap((name) =>
    packs.filter((pack) => pack.metadata.name === name && pack.visible),
  );
  const buttons = visible.map((pack) =>
    button({ "data-pack": pack.collection }, () => pack.render(true), icon(PACK_ICONS[pack.documentName]), pack.title),
  );
  const folders = (folder.folders ?? []).flatMap(packFolder);
  if (folders.length + buttons.length === 0) return [];
  const summary = h("summary", {}, folder.name);
  return [h("details", { class: "folder" }, summary, ...folders, h("div", { class: "packs" }, ...buttons))];
}

export function compendia(): HTMLElement {
  return h("div", {}, ...manifest.packFolders.flatMap(packFolder));
}
