import { h, icon, startDrag } from "../apps/dom.ts";
import type { Data } from "../data/objects.ts";
import { checkOptions } from "../data/strict.ts";
import { fromUuid } from "../documents/packs.ts";
import { CONFIG, type Enricher } from "./config.ts";
import { Roll } from "./roll.ts";

interface EnrichOptions {
  secrets?: boolean;
  relativeTo?: unknown;
  rollData?: Data;
}

const documentLinks: Enricher = {
  id: "core.link",
  pattern: /@UUID\[([^\]#]+)(?:#[^\]]*)?\](?:\{([^}]+)\})?/g,
  async enricher([, uuid = "", label]) {
    const target = await fromUuid(uuid);
    const attributes = { class: target ? "content-link" : "content-link broken", href: "#", "data-uuid": uuid };
    return h("a", attributes, icon(target ? "link" : "link-slash"), label ?? target?.name ?? uuid);
  },
  onRender(element) {
    const link = element.querySelector("a");
    const uuid = link?.dataset.uuid ?? "";
    link?.addEventListener("dragstart", (event) => startDrag(event, { documentName: uuid.split(".").at(-2), uuid }));
    link?.addEventListener("click", (event) => {
      event.preventDefault();
      void fromUuid(uuid).then((target) => target?.sheet.render(true));
    });
  },
};

/** Only the kind that is rolled as it is shown. */
const inlineRolls: Enricher = {
  pattern: /\[\[([^/\]][^\]]*)\]\]/g,
  async enricher([, formula = ""], { rollData }: EnrichOptions) {
    const roll = await new Roll(formula, rollData).evaluate();
    return h("span", { class: "inline-roll" }, String(roll.total));
  },
};

function enrichers(): Enricher[] {
  return [documentLinks, ...CONFIG.TextEditor.enrichers, inlineRolls];
}

/** Enriched text travels as a string, so only an element of its own can tell when it has joined the page. */
export class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    const enricher = enrichers().find(({ id }) => id === this.getAttribute("enricher"));
    enricher?.onRender?.(this);
  }
}

function textNodes(root: Node): Text[] {
  return [...root.childNodes].flatMap((node) => (node instanceof Text ? [node] : textNodes(node)));
}

async function enrichText(node: Text, config: Enricher, options: EnrichOptions): Promise<void> {
  // Last match first, so that the earlier offsets stay true.
  for (const match of [...node.data.matchAll(config.pattern)].toReversed()) {
    const element = await config.enricher(match, options);
    if (!element) continue;
    const matched = node.splitText(match.index);
    matched.splitText(match[0].length);
    matched.replaceWith(
      config.id && config.onRender ? h("enriched-content", { enricher: config.id }, element) : element,
    );
  }
}

export async function enrichHTML(text: string, options: EnrichOptions = {}): Promise<string> {
  checkOptions("enrichHTML", options, ["secrets", "relativeTo", "rollData"]);
  const root = h("div");
  root.innerHTML = text;
  if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  for (const config of enrichers()) for (const node of textNodes(root)) await enrichText(node, config, options);
  return root.innerHTML;
}
