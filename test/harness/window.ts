/** One client's browser: a jsdom window, and the system's files straight from the repository. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { JSDOM, VirtualConsole } from "jsdom";
import { MANIFEST } from "../../tools/manifest.ts";
import { readPack } from "../../tools/packs/sources.ts";
import { ROOT } from "../../tools/paths.ts";
import "./built-ins.ts";
import { clientConsole, failures } from "./failures.ts";

/** The address of the page. Nothing listens there, and nothing is sent. */
const ORIGIN = "http://table.invalid/";
const PAGE = `<!doctype html><body><section id="windows"></section></body>`;
/** Node has these too, but jsdom's elements accept only jsdom's own. */
const SHARED_NAMES = ["AbortController", "Blob", "CustomEvent", "Event", "EventTarget", "File", "FormData"];
const INSTANCE_NAMES = `window document location navigator localStorage sessionStorage customElements getComputedStyle`;

let packs;

function readFile(address) {
  const path = new URL(address, ORIGIN).pathname;
  if (path !== "/packs.json") return readFileSync(join(ROOT, path.replace(`/systems/${MANIFEST.id}`, "")), "utf8");
  return (packs ??= JSON.stringify(Object.fromEntries(MANIFEST.packs.map(({ name }) => [name, readPack(name)]))));
}

/** Read at once, since the clock would not wait for a disk. */
async function fetch(address) {
  const text = readFile(address);
  return { ok: true, text: async () => text, json: async () => JSON.parse(text) };
}

/** jsdom lays nothing out: the screen has no size, and nothing on it scrolls or resizes. */
function withoutLayout(window) {
  Object.assign(window.Element.prototype, { scrollTo() {}, scrollIntoView() {} });
  return {
    innerWidth: 0,
    innerHeight: 0,
    ResizeObserver: class {
      observe() {}
      disconnect() {}
    },
  };
}

function escapeIdentifier(text) {
  return text.replaceAll(/[^\w\u0080-\uFFFF-]/g, "\\$&").replace(/^(-?)(\d)/, "$1\\3$2 ");
}

const NODE_NAMES = new Set(Object.getOwnPropertyNames(globalThis));

export function browserGlobals(search) {
  const virtualConsole = new VirtualConsole().on("jsdomError", (error) => failures.push(error.detail ?? error));
  const { window } = new JSDOM(PAGE, { url: `${ORIGIN}?${new URLSearchParams(search)}`, virtualConsole });
  const classes = Object.getOwnPropertyNames(window).filter((name) => /^[A-Z]/.test(name) && !NODE_NAMES.has(name));
  const names = [...classes, ...SHARED_NAMES, ...INSTANCE_NAMES.split(" ")];
  return {
    ...Object.fromEntries(names.map((name) => [name, window[name]])),
    ...withoutLayout(window),
    CSS: { escape: escapeIdentifier },
    console: clientConsole,
    fetch,
  };
}
