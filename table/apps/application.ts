import { Hooks } from "../client/hooks.ts";
import { localize } from "../client/i18n.ts";
import { TAKES_KEYS } from "../client/keyboard.ts";
import { report } from "../client/notifications.ts";
import { generation } from "../client/options.ts";
import { asData, type Data, deepClone, isData } from "../data/objects.ts";
import { checkOptions } from "../data/strict.ts";
import { openDetached } from "./detached.ts";
import { readForm } from "./form-data.ts";
import { Frame, type FrameOptions } from "./frame.ts";

export interface FormOptions {
  handler?(event: Event, form: HTMLFormElement, formData: { object: Data }): unknown;
  submitOnChange: boolean;
  closeOnSubmit: boolean;
}

interface ApplicationOptions extends FrameOptions {
  id: string;
  form: FormOptions;
  actions: Record<string, (event: Event, target: HTMLElement) => unknown>;
}

export interface RenderOptions {
  force?: boolean;
  isFirstRender?: boolean;
}

const NESTED_OPTIONS = {
  position: ["width", "height"],
  window: ["title", "icon", "resizable"],
  form: ["handler", "submitOnChange", "closeOnSubmit"],
};

interface TabsConfiguration {
  tabs: { id: string }[];
  initial?: string;
  labelPrefix?: string;
}

/** Handlebars gives a record of parts by id. The table's own windows give a list. */
type Rendered = HTMLElement[] | Record<string, HTMLElement>;

export const instances = new Map<string, ApplicationV2>();

let lastId = 0;

/** The class and its ancestors, base first. */
function lineage(Class: typeof ApplicationV2): (typeof ApplicationV2)[] {
  return Class === ApplicationV2 ? [Class] : [...lineage(Object.getPrototypeOf(Class)), Class];
}

/** Unlike a document's changes, options add their arrays together. */
function mergeOptions(target: object, options: Data): void {
  for (const [key, value] of Object.entries(options)) {
    const existing: unknown = Reflect.get(target, key);
    if (Array.isArray(existing) && Array.isArray(value))
      existing.push(...value.filter((entry) => !existing.includes(entry)));
    else if (isData(existing) && isData(value)) mergeOptions(existing, value);
    else Reflect.set(target, key, deepClone(value));
  }
}

export class ApplicationV2 {
  static DEFAULT_OPTIONS: Data = {};
  static TABS: Record<string, TabsConfiguration> = {};

  readonly options: ApplicationOptions = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    position: { width: "auto", height: "auto" },
    window: { title: "", icon: "", resizable: false },
    form: { submitOnChange: false, closeOnSubmit: false },
    actions: {},
  };
  readonly tabGroups: Record<string, string | null> = {};
  readonly #number = ++lastId;
  readonly #lineage: (typeof ApplicationV2)[];
  #frame?: Frame;
  #parent?: ApplicationV2;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    this.#lineage = lineage(new.target);
    const own = this.#lineage.filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"));
    for (const layer of [...own.map((Class) => Class.DEFAULT_OPTIONS), options]) {
      checkOptions(new.target.name, layer, [...Object.keys(this.options), "document"]);
      for (const [key, known] of Object.entries(NESTED_OPTIONS))
        checkOptions(`${new.target.name}'s ${key}`, asData(layer[key]), known);
      mergeOptions(this.options, layer);
    }
    const reserved = ["close", "tab", "toggleControls"].find((action) => action in this.options.actions);
    if (reserved) throw new Error(`Foundry reserves the action "${reserved}".`);
  }

  get id(): string {
    return this.options.id.replace("{id}", String(this.#number));
  }

  get title(): string {
    return this.options.window.title && localize(this.options.window.title);
  }

  get element(): HTMLElement | undefined {
    return this.#frame?.element;
  }

  get rendered(): boolean {
    return this.#frame !== undefined;
  }

  #enqueue(task: () => Promise<void> | void): Promise<this> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done.then(() => this);
  }

  async render(given: boolean | RenderOptions = {}): Promise<this> {
    const options = typeof given === "boolean" ? { force: given } : { ...given };
    checkOptions("render", options, ["force"]);
    return this.#enqueue(() => this.#render(options));
  }

  async detachWindow(): Promise<this> {
    if (generation === 13) throw new Error("V13 has no ApplicationV2#detachWindow.");
    if (this.element) openDetached().append(this.element);
    return this;
  }

  /** A child opens in its parent's document, and closes with it. Any other window opens in the main page. */
  renderChild(child: ApplicationV2): Promise<ApplicationV2> {
    if (generation === 13) throw new Error("V13 has no ApplicationV2#renderChild.");
    child.#parent = this;
    return child.render({ force: true });
  }

  async #render(options: RenderOptions): Promise<void> {
    if (!this.rendered && !options.force) return;
    options.isFirstRender = !this.rendered;
    const context = await this._prepareContext(options);
    await this._preRender(context, options);
    const result = await this._renderHTML(context, options);
    const frame = (this.#frame ??= this.#buildFrame());
    this._replaceHTML(result, frame.content, options);
    // Foundry, too, sets the title once; only a document sheet's follows its name.
    if (options.isFirstRender || "document" in this.options) frame.title.textContent = this.title;
    if (options.force) frame.bringToFront();
    if (options.isFirstRender) {
      instances.set(this.id, this);
      frame.open(this.#parent?.element?.parentElement);
      await this._onFirstRender(context, options);
    }
    await this._onRender(context, options);
    if (options.isFirstRender) frame.takeFocus();
    for (const { name } of this.#lineage.toReversed())
      Hooks.callAll(`render${name}`, this, frame.element, context, options);
  }

  #buildFrame(): Frame {
    const frame = new Frame(this.id, this.options, () => this.close());
    const { element } = frame;
    element.addEventListener("click", (event) => {
      const target = event.target instanceof Element && event.target.closest<HTMLElement>("[data-action]");
      if (!target) return;
      const { action: name = "" } = target.dataset;
      if (name === "tab") return this.changeTab(target.dataset.tab ?? "", target.dataset.group ?? "");
      const action = this.options.actions[name];
      if (!action) throw new Error(`${this.constructor.name} has no action "${name}".`);
      action.call(this, event, target);
    });
    if (element instanceof HTMLFormElement) {
      element.autocomplete = "off";
      element.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
      element.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
    }
    return frame;
  }

  close(): Promise<this> {
    return this.#enqueue(async () => {
      const frame = this.#frame;
      if (!frame) return;
      await this._preClose({});
      for (const app of instances.values()) if (app.#parent === this) await app.close();
      frame.close();
      this.#frame = undefined;
      instances.delete(this.id);
      this._onClose({});
    });
  }

  _prepareTabs(group: string): Record<string, Data> {
    const config = this.#lineage.at(-1)?.TABS[group];
    if (!config) throw new Error(`${this.constructor.name} has no tab group "${group}".`);
    const open = (this.tabGroups[group] ??= config.initial ?? null);
    return Object.fromEntries(
      config.tabs.map(({ id }) => {
        const active = id === open;
        return [id, { id, group, active, cssClass: active ? "active" : "", label: `${config.labelPrefix}.${id}` }];
      }),
    );
  }

  /** Moves the `active` class, and draws nothing. */
  changeTab(tab: string, group: string): void {
    const content = this.#frame?.content;
    if (!content?.querySelector(`.tabs > [data-group="${group}"][data-tab="${tab}"]`))
      throw new Error(`There is no tab "${tab}" in the group "${group}".`);
    for (const each of content.querySelectorAll<HTMLElement>(`:is(.tabs > *, .tab)[data-group="${group}"]`))
      each.classList.toggle("active", each.dataset.tab === tab);
    this.tabGroups[group] = tab;
  }

  setPosition(position: FrameOptions["position"] & { left?: number }): void {
    if (!this.#frame) throw new Error("A window that is not rendered has no position.");
    checkOptions("setPosition", position, [...NESTED_OPTIONS.position, "left"]);
    if (position.left !== undefined) this.#frame.element.style.left = `${position.left}px`;
    this.#frame.resize(position.width, position.height);
  }

  async submit(): Promise<unknown> {
    return this.#callHandler(new SubmitEvent("submit"));
  }

  #callHandler(event: Event): unknown {
    const form = this.element;
    if (!(form instanceof HTMLFormElement)) throw new Error(`${this.constructor.name} has no form on the page.`);
    return this.options.form.handler?.call(this, event, form, readForm(form));
  }

  async _onSubmitForm(formConfig: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    try {
      await this.#callHandler(event);
    } catch (error) {
      return report(error);
    }
    if (formConfig.closeOnSubmit) await this.close();
  }

  _onChangeForm(formConfig: FormOptions, event: Event): void {
    if (formConfig.submitOnChange) void this._onSubmitForm(formConfig, event);
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    return {};
  }

  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}

  async _renderHTML(_context: Data, _options: RenderOptions): Promise<Rendered> {
    throw new Error(`${this.constructor.name} cannot render: it needs HandlebarsApplicationMixin.`);
  }

  _replaceHTML(result: Rendered, content: HTMLElement, _options: RenderOptions): void {
    content.replaceChildren(...Object.values(result));
  }

  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}

  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}

  async _preClose(_options: Data): Promise<void> {}

  _onClose(_options: Data): void {}
}

/** As in Foundry, Escape closes every window or none. */
export function dismissWindows({ key, target }: KeyboardEvent): void {
  if (key !== "Escape" || (target instanceof Element && target.matches(TAKES_KEYS))) return;
  for (const app of instances.values()) void app.close();
}
