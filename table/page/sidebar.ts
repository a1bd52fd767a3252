import { button, h, icon } from "../apps/dom.ts";
import { localize } from "../client/i18n.ts";
import { compendia, directory } from "./directory.ts";
import { settingsPanel } from "./settings.ts";
import { tracker } from "./tracker.ts";

const TABS = [
  { id: "actors", symbol: "users", build: () => directory("Actor") },
  { id: "items", symbol: "suitcase", build: () => directory("Item") },
  { id: "compendia", symbol: "book-atlas", build: compendia },
  { id: "combat", symbol: "hand-fist", build: tracker },
  { id: "settings", symbol: "gear", build: settingsPanel },
];

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function sidebar(): HTMLElement {
  const panels = TABS.map(({ id, build }) =>
    h("div", { id, role: "tabpanel", tabindex: 0, "aria-labelledby": `${id}-tab` }, build()),
  );
  const tabs = TABS.map(({ id, symbol }, index) => {
    const tab = button(
      { id: `${id}-tab`, role: "tab", "aria-controls": id },
      () => show(index),
      icon(symbol),
      localize(`TABLE.Sidebar.${id}`),
    );
    tab.addEventListener("keydown", ({ key }) => {
      const next = key in ARROWS && tabs.at((index + (ARROWS[key] ?? 0)) % tabs.length);
      if (next) next.focus();
    });
    return tab;
  });
  const show = (shown: number): void => {
    tabs.forEach((tab, index) => tab.setAttribute("aria-selected", String(index === shown)));
    panels.forEach((panel, index) => (panel.hidden = index !== shown));
  };
  show(0);
  const attributes = { id: "sidebar", "aria-label": localize("TABLE.Sidebar.Label"), "data-keep-clear": 6 };
  return h("section", attributes, h("div", { role: "tablist" }, ...tabs), ...panels);
}
