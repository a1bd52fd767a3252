import { button, h, redraw, select } from "../apps/dom.ts";
import { Hooks } from "../client/hooks.ts";
import { localize } from "../client/i18n.ts";
import {
  type MenuConfig,
  readSetting,
  registeredMenus,
  registeredSettings,
  type SettingConfig,
  writeSetting,
} from "../client/settings.ts";
import { currentUser } from "../documents/registry.ts";
import { watch } from "./watch.ts";

export function settingControl(id: string, label: string): HTMLElement {
  const value = readSetting(id);
  const choices = registeredSettings.get(id)?.choices;
  if (choices) {
    const options = Object.entries(choices).map(([choice, key]): [string, string] => [choice, localize(key)]);
    return select(label, options, value, (choice) => writeSetting(id, choice));
  }
  const checkbox = typeof value === "boolean";
  const input = h("input", {
    "aria-label": label,
    ...(checkbox
      ? { type: "checkbox", checked: value }
      : { type: typeof value === "number" ? "number" : "text", value: String(value) }),
  });
  input.addEventListener(
    "change",
    () =>
      void writeSetting(
        id,
        checkbox ? input.checked : typeof value === "number" ? input.valueAsNumber || value : input.value,
      ),
  );
  return input;
}

function row(id: string, control: HTMLElement, hint?: string): HTMLElement {
  return h("div", { class: "setting", "data-setting": id }, control, hint && h("p", {}, localize(hint)));
}

function settingRow([id, { name, hint }]: [string, SettingConfig]): HTMLElement {
  const label = name ? localize(name) : id;
  return row(id, h("label", {}, label, settingControl(id, label)), hint);
}

function menuRow([id, { label, hint, type: Menu }]: [string, MenuConfig]): HTMLElement {
  return row(
    id,
    button({}, () => new Menu().render(true), localize(label)),
    hint,
  );
}

export function settingsPanel(): HTMLElement {
  const panel = h("div");
  const { isGM } = currentUser();
  const draw = (): void => {
    const menus = [...registeredMenus].filter(([, { restricted }]) => isGM || !restricted);
    const settings = [...registeredSettings].filter(([, { config, scope }]) => config && (isGM || scope !== "world"));
    const rows = [...menus.map(menuRow), ...settings.map(settingRow)];
    redraw(panel, rows.length > 0 ? rows : [h("p", { class: "empty" }, localize("TABLE.Sidebar.NoSettings"))]);
  };
  watch(["Setting"], draw);
  Hooks.on("clientSettingChanged", draw);
  return panel;
}
