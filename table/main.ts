/** Starts the table in Foundry's order: init, i18nInit, documents, setup, the interface, ready. */
import "./styles/index.css";
import { h } from "./apps/dom.ts";
import { watchCanvas } from "./client/canvas.ts";
import { installGlobals } from "./client/globals.ts";
import { Hooks } from "./client/hooks.ts";
import { loadLanguages } from "./client/i18n.ts";
import { manifest, systemPath } from "./client/manifest.ts";
import { client, language } from "./client/options.ts";
import { registerCoreSettings } from "./client/settings.ts";
import { loadPacks } from "./documents/packs.ts";
import { restoreTheme } from "./page/banner.ts";
import { renderFailure, renderPage } from "./page/page.ts";
import { buildDocuments, dispatch } from "./world/dispatch.ts";
import { follow, load } from "./world/log.ts";
import { join } from "./world/presence.ts";
import { isSeeded, seed } from "./world/seed.ts";

function loadStyles(): Promise<unknown> {
  const imports = manifest.styles.map(({ src }) => `@import "${systemPath(src)}" layer(system);`);
  const style = document.head.appendChild(h("style", {}, imports.join("\n")));
  return new Promise((resolve) => ["load", "error"].forEach((event) => style.addEventListener(event, resolve)));
}

async function openWorld(): Promise<void> {
  const seeded = await load(isSeeded);
  Hooks.callAll("init");
  await loadLanguages();
  Hooks.callAll("i18nInit");
  buildDocuments();
  await follow(dispatch);
  if (!seeded) await seed();
}

async function start(): Promise<void> {
  if (manifest.languages.some(({ lang }) => lang === language)) document.documentElement.lang = language;
  restoreTheme();
  installGlobals();
  registerCoreSettings();
  watchCanvas();
  await Promise.all([loadStyles(), loadPacks(), join(client.userId)]);
  for (const path of manifest.esmodules) await import(/* @vite-ignore */ systemPath(path));
  // Two tabs that open together must not both seed the world.
  await navigator.locks.request("opening", openWorld);
  Hooks.callAll("setup");
  await renderPage();
  client.ready = true;
  Hooks.callAll("ready");
  document.body.dataset.ready = "true";
}

start().catch((error: unknown) => {
  console.error(error);
  renderFailure(error);
});
