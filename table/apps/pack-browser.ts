import { localize } from "../client/i18n.ts";
import { importDocument, placeActor } from "../documents/importing.ts";
import type { Pack } from "../documents/packs.ts";
import { currentUser } from "../documents/registry.ts";
import { ApplicationV2 } from "./application.ts";
import { h } from "./dom.ts";
import { actionButton, byName, entryRow } from "./entry.ts";

export class Compendium extends ApplicationV2 {
  readonly #pack: Pack;

  constructor(pack: Pack) {
    super({
      id: `compendium-${pack.metadata.name}`,
      classes: ["compendium"],
      position: { width: 300, height: 440 },
      window: { icon: "fa-solid fa-book-atlas", resizable: true },
    });
    this.#pack = pack;
  }

  get collection(): Pack {
    return this.#pack;
  }

  override get title(): string {
    return this.#pack.title;
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const { documentName } = this.#pack;
    const imports = currentUser().isGM && documentName !== "JournalEntry";
    const rows = (await this.#pack.getDocuments())
      .toSorted(byName)
      .map((entry) =>
        entryRow(
          entry,
          imports &&
            documentName === "Actor" &&
            actionButton("location-dot", "Place", entry.name, () => placeActor(entry)),
          imports && actionButton("download", "Import", entry.name, () => importDocument(entry)),
        ),
      );
    const label = localize("TABLE.Sidebar.Search");
    const search = h("input", { type: "search", "aria-label": label, placeholder: label });
    search.addEventListener("input", () => {
      for (const row of rows) row.hidden = !row.textContent.toLowerCase().includes(search.value.toLowerCase());
    });
    return [search, h("ul", { class: "entries" }, ...rows)];
  }
}
