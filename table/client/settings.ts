import type { ApplicationV2 } from "../apps/application.ts";
import { recall, remember } from "./memory.ts";
import { checkOptions, strict } from "../data/strict.ts";
import { Setting } from "../documents/minor.ts";
import { world } from "../documents/registry.ts";
import { state } from "../world/link.ts";
import { MODE_SETTING, MODES } from "./constants.ts";
import { Hooks } from "./hooks.ts";
import { client } from "./options.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope: "world" | "client" | "user";
  config?: boolean;
  type: BooleanConstructor | StringConstructor | NumberConstructor | ObjectConstructor;
  default: unknown;
  choices?: Record<string, string>;
  onChange?(value: unknown): void;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  type: new () => ApplicationV2;
  restricted?: boolean;
}

export const registeredSettings = new Map<string, SettingConfig>();
export const registeredMenus = new Map<string, MenuConfig>();

function configOf(id: string): SettingConfig {
  const config = registeredSettings.get(id);
  if (!config) throw new Error(`"${id}" is not a registered setting.`);
  return config;
}

/** The GM and the player share one browser here, so each has a corner of its storage. */
function storageKey(id: string): string {
  return `${client.userId}.${id}`;
}

export function readSetting(id: string): unknown {
  const config = configOf(id);
  const stored = config.scope === "world" ? state.get("Setting", id)?.value : recall(storageKey(id));
  return typeof stored === "string" ? JSON.parse(stored) : config.default;
}

function announce(id: string): void {
  registeredSettings.get(id)?.onChange?.(readSetting(id));
}

export async function writeSetting(id: string, value: unknown): Promise<unknown> {
  const { scope, type, choices } = configOf(id);
  if (type(value) !== value || (choices && !Object.hasOwn(choices, String(value)))) {
    throw new Error(`${JSON.stringify(value)} is not a value of the setting "${id}".`);
  }
  const json = JSON.stringify(value);
  if (scope === "world") {
    await (world.Setting.get(id)?.update({ value: json }) ??
      Setting.create({ _id: id, value: json }, { keepId: true }));
  } else {
    remember(storageKey(id), json);
    announce(id);
    Hooks.callAll("clientSettingChanged", id, value);
  }
  return value;
}

export const settings = strict("game.settings", {
  register(namespace: string, key: string, config: SettingConfig): void {
    checkOptions("A setting", config, ["name", "hint", "scope", "config", "type", "default", "choices", "onChange"]);
    if (![Boolean, String, Number, Object].includes(config.type))
      throw new Error("A setting is a Boolean, a String, a Number or an Object.");
    registeredSettings.set(`${namespace}.${key}`, config);
  },
  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    checkOptions("A settings menu", config, ["name", "label", "hint", "icon", "type", "restricted"]);
    registeredMenus.set(`${namespace}.${key}`, config);
  },
  get: (namespace: string, key: string): unknown => readSetting(`${namespace}.${key}`),
  set: (namespace: string, key: string, value: unknown): Promise<unknown> => writeSetting(`${namespace}.${key}`, value),
});

export function registerCoreSettings(): void {
  const choices = Object.fromEntries(Object.entries(MODES).map(([name, mode]) => [mode, `TABLE.Mode.${name}`]));
  settings.register("core", MODE_SETTING, { scope: "client", type: String, default: MODES.public, choices });
  const tracker = { resource: "", skipDefeated: false };
  settings.register("core", "combatTrackerConfig", { scope: "world", type: Object, default: tracker });
  for (const hook of ["createSetting", "updateSetting"]) Hooks.on(hook, (setting: Setting) => announce(setting.id));
}
