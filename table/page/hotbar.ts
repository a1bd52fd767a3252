import { acceptDrops, button, h, redraw } from "../apps/dom.ts";
import { Hooks } from "../client/hooks.ts";
import { format, localize } from "../client/i18n.ts";
import { currentUser, world } from "../documents/registry.ts";
import { watch } from "./watch.ts";

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

function slotElement(bar: HTMLElement, slot: number): HTMLElement {
  const macro = world.Macro.get(currentUser().hotbar[slot]);
  const label = macro && format("TABLE.Hotbar.Run", { name: macro.name });
  const run =
    macro &&
    button(
      { "aria-label": label, title: label, "data-macro-id": macro.id },
      () => macro.execute(),
      h("img", { src: macro.img, alt: "" }),
    );
  run?.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    void currentUser().assignHotbarMacro(null, slot);
  });
  const element = h("li", { "data-slot": slot }, run ?? String(slot));
  acceptDrops(element, (data, event) => {
    event.stopPropagation();
    Hooks.call("hotbarDrop", { element: bar }, data, slot);
  });
  return element;
}

export function hotbar(): HTMLElement {
  const bar = h("ol", {
    id: "hotbar",
    "aria-label": localize("TABLE.Hotbar.Label"),
    title: localize("TABLE.Hotbar.Help"),
    "data-keep-clear": 2,
  });
  watch(["User", "Macro"], () =>
    redraw(
      bar,
      SLOTS.map((slot) => slotElement(bar, slot)),
    ),
  );
  return bar;
}
