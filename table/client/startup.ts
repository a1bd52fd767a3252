/** A client starts in Foundry's order: the system's script, init, i18nInit, documents, setup, the interface, ready. */
import { watchDurations } from "../documents/duration.ts";
import { loadPacks } from "../documents/packs.ts";
import { buildDocuments } from "../world/dispatch.ts";
import { watchCanvas } from "./canvas.ts";
import { installGlobals } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { loadLanguages } from "./i18n.ts";
import { watchKeyboard } from "./keyboard.ts";
import { client } from "./options.ts";
import { registerCoreSettings } from "./settings.ts";
import { startClock } from "./time.ts";

/** What must exist before the system's script runs. */
export async function prepareClient(globals: object): Promise<void> {
  installGlobals(globals);
  registerCoreSettings();
  startClock();
  watchDurations();
  watchCanvas();
  watchKeyboard();
  await loadPacks();
}

/** Makes live documents of the world's state. */
export async function initialiseWorld(): Promise<void> {
  Hooks.callAll("init");
  await loadLanguages();
  Hooks.callAll("i18nInit");
  buildDocuments();
}

export async function becomeReady(renderInterface: () => Promise<void>): Promise<void> {
  Hooks.callAll("setup");
  await renderInterface();
  client.ready = true;
  Hooks.callAll("ready");
}
