import type { Data } from "../data/objects.ts";
import { Item } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import { fromUuid } from "../documents/packs.ts";
import type { RenderOptions } from "./application.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { acceptDrops, startDrag } from "./dom.ts";

function itemOf(actor: Document, row: Element): Document | undefined {
  return actor.getEmbeddedDocument("Item", row.getAttribute("data-item-id") ?? "");
}

/** Moves the item past the row that it was dropped on, among the rows beside that one. */
async function sortItem(actor: Document, event: DragEvent, item: Document): Promise<void> {
  const row = event.target instanceof Element && event.target.closest("[data-item-id]");
  const target = row && itemOf(actor, row);
  if (!row || !target || target === item) return;
  const siblings = [...(row.parentElement?.children ?? [])]
    .flatMap((element) => itemOf(actor, element) ?? [])
    .filter((sibling) => sibling !== item)
    .toSorted((a, b) => a.sort - b.sort);
  const order = siblings.toSpliced(siblings.indexOf(target) + (item.sort > target.sort ? 0 : 1), 0, item);
  await actor.updateEmbeddedDocuments(
    "Item",
    order.map(({ id }, index) => ({ _id: id, sort: (index + 1) * 100_000 })),
  );
}

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor(): Document {
    return this.document;
  }

  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (this.element) acceptDrops(this.element, (data, event) => this.#onDrop(data, event));
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) return;
    for (const row of this.element?.querySelectorAll<HTMLElement>(".draggable[data-item-id]") ?? []) {
      const item = itemOf(this.actor, row);
      row.draggable = true;
      row.ondragstart = (event) => item && startDrag(event, item);
    }
  }

  async #onDrop({ type, uuid }: Data, event: DragEvent): Promise<void> {
    const dropped = this.isEditable && typeof uuid === "string" && (await fromUuid(uuid));
    if (dropped && type === "Item") await this._onDropItem(event, dropped);
    if (dropped && type === "ActiveEffect" && dropped.parent?.uuid !== this.actor.uuid)
      await this.actor.createEmbeddedDocuments("ActiveEffect", [dropped.toObject()]);
    if (dropped && type === "Actor") await this._onDropActor(event, dropped);
  }

  async _onDropItem(event: DragEvent, item: Document): Promise<Document | null> {
    const { actor } = this;
    if (!actor.isOwner) return null;
    if (item.parent?.uuid === actor.uuid) return sortItem(actor, event, item).then(() => item);
    const keepId = !actor.getEmbeddedDocument("Item", item.id);
    return (await Item.create(item.toObject(), { parent: actor, keepId })) ?? null;
  }

  async _onDropActor(_event: DragEvent, _actor: Document): Promise<Document | null> {
    return null;
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Document {
    return this.document;
  }

  get actor(): Document | null {
    return this.document.parent;
  }
}
