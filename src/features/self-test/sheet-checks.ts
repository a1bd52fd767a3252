// Sheets, as Foundry opens and draws them.
import { ACTOR_MODELS, ITEM_MODELS } from "../../models";
import { packItems } from "../../platform/compendia";
import { schemaField } from "../../platform/schema";
import { keysOf } from "../../rules/core/keys";
import { createItem } from "../building";
import { BLANK_LIFE, eventually, expectThat, scratchActor, scratchPerson } from "./scratch";

async function withSheet(
  document: Actor.Implementation | Item.Implementation,
  use: (root: HTMLElement) => unknown,
): Promise<void> {
  const { sheet } = document;
  const modern = sheet instanceof foundry.applications.api.ApplicationV2;
  expectThat(`${document.type} sheet`, modern, true);
  if (!modern) return;
  try {
    await sheet.render({ force: true });
    // Out of the way of the Cancel button.
    sheet.setPosition({ left: 0 });
    expectThat(`${document.type} .sheet-body`, sheet.element.querySelector(".sheet-body") !== null, true);
    await use(sheet.element);
  } finally {
    await sheet.close();
  }
}

async function openTab(root: HTMLElement, tab: string): Promise<void> {
  root.querySelector<HTMLElement>(`[data-command=tab][data-key=${tab}]`)?.click();
  await eventually(`[data-pane=${tab}]`, () => root.querySelector(`[data-pane=${tab}]`) !== null, true);
}

function checkNames(document: Actor.Implementation | Item.Implementation, root: HTMLElement): void {
  for (const control of root.querySelectorAll('[name^="system."]')) {
    const path = String(control.getAttribute("name")).slice("system.".length);
    expectThat(`${document.type} schema ${path}`, schemaField(document, path) !== undefined, true);
  }
}

export const SHEET_CHECKS = {
  async sheets(): Promise<void> {
    const holder = await scratchPerson();
    expectThat("starting skills", holder.itemsOf("skill").length > 0, true);
    for (const type of keysOf(ITEM_MODELS)) {
      const item = await createItem(holder, { name: holder.name, type });
      expectThat(`${type} item`, item?.type, type);
      if (item) await withSheet(item, (root) => checkNames(item, root));
    }
    await withSheet(holder, async (root) => {
      for (const tab of ["traits", "gear", "divine", "story", "play"]) {
        await openTab(root, tab);
        checkNames(holder, root);
      }
    });
    for (const type of keysOf(ACTOR_MODELS)) {
      const actor = await scratchActor(type);
      await withSheet(actor, (root) => checkNames(actor, root));
    }
  },

  async form(): Promise<void> {
    const actor = await scratchPerson();
    await withSheet(actor, async (root) => {
      const input = root.querySelector<HTMLInputElement>('[name="system.attributes.strength.value"]');
      if (input) input.value = "4";
      input?.dispatchEvent(new Event("change", { bubbles: true }));
      await eventually("attributes.strength.value", () => actor.system.attributes.strength.value, 4);
      expectThat("life.value, kept full", actor.system.life.value, BLANK_LIFE + 8);
    });
  },

  async keys(): Promise<void> {
    await withSheet(await scratchPerson(), (root) => {
      const figure = root.querySelector<HTMLElement>(".explained");
      figure?.focus();
      const press = (type: string): boolean | undefined =>
        figure?.dispatchEvent(new KeyboardEvent(type, { key: "Tab", code: "Tab", bubbles: true, cancelable: true }));
      const isLeft = press("keydown");
      press("keyup");
      expectThat("Tab on a figure, left to the browser", isLeft, true);
    });
  },

  async editor(): Promise<void> {
    const actor = await scratchPerson();
    const typed = foundry.utils.randomID();
    await withSheet(actor, async (root) => {
      const find = (inside: string): HTMLElement | null =>
        root.querySelector(`prose-mirror[name="system.description"]${inside}`);
      const open = (): HTMLElement | null => find('.active [contenteditable="true"]');
      await openTab(root, "story");
      find(" button.toggle")?.click();
      await eventually("an open editor", () => open() !== null, true);
      const editor = open();
      editor?.append(typed);
      await actor.update({ name: typed });
      await eventually("the name, redrawn", () => root.querySelector<HTMLInputElement>('[name="name"]')?.value, typed);
      for (const tab of ["gear", "story"]) await openTab(root, tab);
      expectThat("the same editor", open() === editor, true);
      expectThat("the editor's text", editor?.textContent?.includes(typed), true);
    });
    await eventually("description, saved on closing", () => actor.system.description.includes(typed), true);
  },

  async drop(): Promise<void> {
    const [actor, [gun]] = [await scratchPerson(), await packItems("guns")];
    await withSheet(actor, async (root) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid: gun?.uuid }));
      root
        .querySelector(".pane")
        ?.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
      await eventually("weapons", () => actor.itemsOf("weapon").length, 1);
    });
  },
};
