// An effect that is dropped on a token, or on the sheet of an item that can give one.
import { carryEffect, chooseNext } from "../features/building";
import { giveEffect } from "../features/effects";
import { attempt } from "../platform/text";
import type { Point } from "../rules/map/shapes";
import { sourceOf } from "../ui/commands";
import { asPerson } from "../ui/lookup";
import { EDITOR } from "../ui/morph";
import { inLine } from "./saving";

/** Null where something else was dropped. */
async function droppedItem(data: unknown): Promise<Item.Implementation | null> {
  const uuid = typeof data === "object" && data !== null && "uuid" in data && data.uuid;
  const found: unknown = typeof uuid === "string" && (await fromUuid(uuid));
  return found instanceof Item.implementation ? found : null;
}

/** The highest of those that this user sees. */
function tokenUnder({ x, y }: Point): TokenDocument | undefined {
  const under = (canvas.scene?.tokens.contents ?? []).filter((token) => {
    const { width, height } = token.getSize();
    return token.object?.visible && x >= token.x && x < token.x + width && y >= token.y && y < token.y + height;
  });
  return under.toSorted((a, b) => a.elevation - b.elevation).at(-1);
}

async function dropOnToken(data: Point): Promise<void> {
  const actor = tokenUnder(data)?.actor;
  const item = actor && (await droppedItem(data));
  if (actor && item?.is("effect")) await giveEffect([asPerson(actor)], item.system.asRule);
}

export function followMapDrops(): void {
  Hooks.on("dropCanvasData", (_canvas, data) => void attempt(() => dropOnToken(data)));
}

async function dropOnItem(item: Item.Implementation, event: DragEvent): Promise<void> {
  const dropped = await droppedItem(foundry.applications.ux.TextEditor.implementation.getDragEventData(event));
  if (!dropped?.is("effect")) return;
  const rule = dropped.system.asRule;
  await inLine(item, () => (item.is("effect") ? chooseNext(item, rule) : carryEffect(item, rule)));
}

/** Foundry's item sheet takes no drops of its own before V14. A drop in an editor makes a link. */
export function takeEffectDrops(sheet: { element: HTMLElement; item: Item.Implementation; isEditable: boolean }): void {
  sheet.element.addEventListener("dragover", (event) => sheet.isEditable && event.preventDefault());
  sheet.element.addEventListener("drop", (event) => {
    if (!sheet.isEditable || sourceOf(event, `${EDITOR}, input`)) return;
    event.preventDefault();
    void attempt(() => dropOnItem(sheet.item, event));
  });
}
