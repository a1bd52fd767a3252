/** Starts the table in a browser tab. */
import "./styles/index.css";
import { h } from "./apps/dom.ts";
import { manifest, systemPath } from "./client/manifest.ts";
import { language } from "./client/options.ts";
import { becomeReady, initialiseWorld, prepareClient } from "./client/startup.ts";
import { restoreTheme } from "./page/banner.ts";
import { renderFailure, renderPage } from "./page/page.ts";
import { dispatch } from "./world/dispatch.ts";
import { connect } from "./world/link.ts";
import { follow, load } from "./world/log.ts";
import { isSeeded, seed } from "./world/seed.ts";
import { joinTabs, tabs } from "./world/tabs.ts";

function loadStyles(): Promise<unknown> {
  const imports = manifest.styles.map(({ src }) => `@import "${systemPath(src)}" layer(system);`);
  const style = document.head.appendChild(h("style", {}, imports.join("\n")));
  return new Promise((resolve) => ["load", "error"].forEach((event) => style.addEventListener(event, resolve)));
}

async function openWorld(): Promise<void> {
  const seeded = await load(isSeeded);
  await initialiseWorld();
  await follow(dispatch);
  if (!seeded) await seed();
}

async function start(): Promise<void> {
  if (manifest.languages.some(({ lang }) => lang === language)) document.documentElement.lang = language;
  restoreTheme();
  connect(tabs);
  await Promise.all([loadStyles(), prepareClient(globalThis)]);
  for (const path of manifest.esmodules) await import(/* @vite-ignore */ systemPath(path));
  // Two tabs that open together must not both seed the world.
  await navigator.locks.request("opening", openWorld);
  await joinTabs();
  await becomeReady(renderPage);
  document.body.dataset.ready = "true";
}

start().catch((error: unknown) => {
  console.error(error);
  renderFailure(error);
});
