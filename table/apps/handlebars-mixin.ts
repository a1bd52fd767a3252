import { renderTemplate } from "../client/templates.ts";
import type { Data } from "../data/objects.ts";
import { checkOptions } from "../data/strict.ts";
import type { ApplicationV2 } from "./application.ts";
import { h } from "./dom.ts";

interface Part {
  template: string;
  scrollable?: string[];
}

/** Foundry finds the focused control again by its id, unescaped. And a control's name hides that member of its form. */
function checkControls(root: HTMLElement): void {
  for (const control of root.querySelectorAll("button, input, select, textarea, prose-mirror, [tabindex]")) {
    const { id } = control;
    const name = control.getAttribute("name") ?? "";
    if (id !== CSS.escape(id)) throw new Error(`The id "${id}" cannot be used in a selector as it stands.`);
    if (name !== "name" && name in HTMLFormElement.prototype) throw new Error(`A control cannot be named "${name}".`);
  }
}

async function renderPart(id: string, part: Part, context: Data): Promise<HTMLElement> {
  checkOptions(`The part "${id}"`, part, ["template", "scrollable"]);
  const holder = h("div");
  holder.innerHTML = await renderTemplate(part.template, { ...context, partId: id });
  const [root, ...others] = holder.children;
  if (!(root instanceof HTMLElement) || others.length > 0)
    throw new Error(`The part "${id}" must have one root element.`);
  if (holder.querySelector("form")) throw new Error(`The part "${id}" must not hold a form.`);
  checkControls(root);
  root.dataset.applicationPart = id;
  return root;
}

function focusSelector(part: Element): string | undefined {
  const focused = part.querySelector(":focus");
  const name = focused?.getAttribute("name");
  if (focused?.id) return `#${focused.id}`;
  return name ? `${focused?.tagName}[name="${CSS.escape(name)}"]` : undefined;
}

/** Only focus and the listed scroll positions survive a render. */
function replacePart(prior: Element, next: HTMLElement, scrollable: string[]): void {
  const within = (root: Element, selector: string): Element | null => (selector ? root.querySelector(selector) : root);
  const focus = focusSelector(prior);
  const offsets = scrollable.map((selector) => ({ selector, top: within(prior, selector)?.scrollTop }));
  prior.replaceWith(next);
  if (focus) next.querySelector<HTMLElement>(focus)?.focus();
  for (const { selector, top } of offsets) within(next, selector)?.scrollTo({ top });
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    readonly parts: Record<string, HTMLElement> = {};
    readonly #parts: Record<string, Part>;

    constructor(options?: Data) {
      super(options);
      this.#parts = new.target.PARTS;
    }

    override async _renderHTML(context: Data): Promise<Record<string, HTMLElement>> {
      const parts = Object.entries(this.#parts).map(
        async ([id, part]) => [id, await renderPart(id, part, context)] as const,
      );
      return Object.fromEntries(await Promise.all(parts));
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement): void {
      for (const [id, element] of Object.entries(result)) {
        this.parts[id] = element;
        const prior = content.querySelector(`[data-application-part="${id}"]`);
        if (prior) replacePart(prior, element, this.#parts[id]?.scrollable ?? []);
        else content.append(element);
      }
    }
  };
}
