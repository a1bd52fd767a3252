import { enrichHTML } from "../client/enrich.ts";
import { localize } from "../client/i18n.ts";
import type { Data } from "../data/objects.ts";
import { JournalEntry } from "../documents/minor.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { button, h } from "./dom.ts";

/** Reads a journal a page at a time. Opened for one of its pages, it starts there. */
export class JournalSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    tag: "div",
    classes: ["journal"],
    position: { width: 740, height: 700 },
    window: { resizable: true },
  };

  #pageId = this.document.id;

  override get title(): string {
    return (this.document.parent ?? this.document).name;
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const entry = this.document.parent ?? this.document;
    const pages = entry instanceof JournalEntry ? entry.pages.contents.toSorted((a, b) => a.sort - b.sort) : [];
    const current = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    const text = h("div");
    text.innerHTML = await enrichHTML(current?.text.content ?? "", { secrets: entry.isOwner });
    const links = pages.map(({ id, name }) =>
      button({ "aria-current": id === current?.id }, () => this.#turnTo(id), name),
    );
    return [
      h("nav", { "aria-label": localize("TABLE.Window.Pages") }, ...links),
      h("article", { tabindex: 0 }, h("h1", {}, current?.name), text),
    ];
  }

  /** A reader has no fields to disable. */
  override async _onRender(): Promise<void> {}

  async #turnTo(pageId: string): Promise<void> {
    this.#pageId = pageId;
    await this.render();
    this.element?.querySelector<HTMLElement>("[aria-current=true]")?.focus();
  }
}
