import { acceptDrops, button, h, iconButton, redraw } from "../apps/dom.ts";
import { recall, remember } from "../client/memory.ts";
import { Hooks } from "../client/hooks.ts";
import { format, localize } from "../client/i18n.ts";
import { currentUser, world } from "../documents/registry.ts";
import { watch } from "./watch.ts";

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const LOCKED = "hotbarLocked";

function isLocked(): boolean {
  return recall(LOCKED) === "true";
}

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
    if (!isLocked()) void currentUser().assignHotbarMacro(null, slot);
  });
  const element = h("li", { "data-slot": slot }, run ?? String(slot));
  acceptDrops(element, (data, event) => {
    event.stopPropagation();
    Hooks.call("hotbarDrop", { element: bar, locked: isLocked() }, data, slot);
  });
  return element;
}

export function hotbar(): HTMLElement {
  const bar = h("ol", {
    id: "hotbar",
    "aria-label": localize("TABLE.Hotbar.Label"),
    title: localize("TABLE.Hotbar.Help"),
    "data-keep-clear": 8,
  });
  const toggleLock = (): void => {
    remember(LOCKED, String(!isLocked()));
    draw();
  };
  const draw = (): void => {
    const lock = iconButton(isLocked() ? "lock" : "lock-open", localize("TABLE.Hotbar.Lock"), toggleLock, isLocked());
    redraw(bar, [...SLOTS.map((slot) => slotElement(bar, slot)), h("li", {}, lock)]);
  };
  for (const type of ["dragstart", "dragend", "drop"])
    document.addEventListener(type, () => document.body.toggleAttribute("data-dragging", type === "dragstart"), true);
  watch(["User", "Macro"], draw);
  return bar;
}
