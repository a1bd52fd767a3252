import { asData, asDataList, type Data } from "../data/objects.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { h } from "./dom.ts";

/** Stands where Foundry's form for an Active Effect would open. It only lists the changes. */
export class EffectSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 360 } };

  override get title(): string {
    return String(this.document.name);
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const { changes, system } = this.document._source;
    const rows = asDataList(changes ?? asData(system).changes).map(({ key, value }) =>
      h("li", {}, `${String(key)}: ${String(value)}`),
    );
    return [h("ul", {}, ...rows)];
  }
}
