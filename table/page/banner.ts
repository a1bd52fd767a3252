import { button, h, icon, iconButton, select } from "../apps/dom.ts";
import { recall, remember } from "../client/memory.ts";
import { format, localize } from "../client/i18n.ts";
import { manifest } from "../client/manifest.ts";
import { addressWith, generation, language, requestedTheme, USERS } from "../client/options.ts";
import { currentUser } from "../documents/registry.ts";
import { reset } from "../world/log.ts";

function setTheme(dark: boolean): void {
  document.body.classList.toggle("theme-dark", dark);
  document.body.classList.toggle("theme-light", !dark);
}

export function restoreTheme(): void {
  setTheme((requestedTheme ?? recall("theme")) !== "light");
}

function toggleTheme(): void {
  const theme = document.body.classList.contains("theme-dark") ? "light" : "dark";
  setTheme(theme === "dark");
  remember("theme", theme);
  if (requestedTheme) history.replaceState(null, "", addressWith("theme", theme));
}

export function resetButton(): HTMLElement {
  const confirmed = (): unknown => confirm(localize("TABLE.Banner.ResetQuestion")) && reset();
  return button({}, confirmed, icon("rotate-left"), localize("TABLE.Banner.Reset"));
}

export function banner(): HTMLElement {
  const { id, isGM, name } = currentUser();
  const languages = [...new Map(manifest.languages.map((entry) => [entry.lang, entry.name]))];
  const otherTabs = Object.entries(USERS)
    .filter(([, user]) => user._id !== id)
    .map(([seat]) =>
      h("a", { href: addressWith("user", seat), target: "_blank" }, localize(`TABLE.Banner.Tab.${seat}`)),
    );
  return h(
    "header",
    { id: "banner", "data-keep-clear": 8 },
    h("h1", {}, format("TABLE.Banner.Title", { system: manifest.title })),
    h("p", {}, format("TABLE.Banner.StandIn", { generation })),
    h("span", { class: "user" }, icon(isGM ? "crown" : "user"), name),
    ...otherTabs,
    select(localize("TABLE.Banner.Language"), languages, language, (lang) =>
      location.assign(addressWith("lang", lang)),
    ),
    iconButton("circle-half-stroke", localize("TABLE.Banner.Theme"), toggleTheme),
    isGM && resetButton(),
  );
}

export function hint(): HTMLElement {
  const steps = ["Target", "Roll", "Apply"].map((step) => h("li", {}, localize(`TABLE.Hint.${step}`)));
  return h("section", { id: "hint" }, h("h2", {}, localize("TABLE.Hint.Title")), h("ol", {}, ...steps));
}
