import { onActorsChanged, onTurnsChanged } from "../documents/changes";
import { detachedInFocus, openInFocus } from "../platform/generations";
import { explain, t } from "../platform/text";
import { Answers } from "./answers";
import type { RenderContext, RenderOptions } from "./application";
import { stepThroughFinds } from "./arrows";
import { type Commands, listen, sourceOf } from "./commands";
import type { Field } from "./fields";
import { morph } from "./morph";
import { type Drawing, draw, templatePath } from "./templates";
import { bookmark } from "./view-state";
import { whilePressed } from "./waiting";
import { keepKeysFromMap } from "./window-keys";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Given as a function, it is worked out again whenever targets, tokens, actors or the chat change. */
export type Live<Value> = Value | (() => Value);

export function now<Value extends string | unknown[]>(live: Live<Value>): Value {
  return typeof live === "function" ? live() : live;
}

export interface Question<Answer, Name extends string> {
  title: string;
  /** The label of the button that answers. */
  verb: string;
  /** A sentence above the fields. */
  lead?: Live<string>;
  /** What was typed stays with the field of the same name. A function is given the answers once there are any. */
  fields?: Field<Name>[] | ((answers?: Answers<string>) => Field<Name>[]);
  /** Refuses once what the dialog is about has gone. The reason is shown at once. */
  requires?: () => unknown;
  /** Drawn in place of the fields, and as live as they are. */
  body?: (answers?: Answers<string>) => Drawing;
  /** Drawn below the fields after every change, to them or to the world. If it refuses, the reason is shown instead. */
  preview?: (answers: Answers<NoInfer<Name>>) => Drawing | Promise<Drawing>;
  commands?: Commands<FormDialog<Answer, NoInfer<Name>>>;
  /** If it refuses, the dialog stays open and says why. */
  answer: (answers: Answers<NoInfer<Name>>) => Answer | Promise<Answer>;
  /** There is nothing to cancel. */
  final?: boolean;
  /** The preview stands beside the fields, and not below them. */
  beside?: boolean;
  width?: number;
}

type DialogView = Pick<Question<unknown, never>, "verb" | "final" | "beside"> &
  RenderContext &
  Record<"uid" | "lead" | "body", string>;

/** Every dialog of the system. */
export class FormDialog<Answer, Name extends string> extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["unisystem", "unisystem-dialog"],
    form: { closeOnSubmit: false },
  };

  static override PARTS = { dialog: { template: templatePath("dialogs/dialog"), scrollable: [".dialog-body"] } };

  readonly #question: Question<Answer, Name>;
  readonly #resolve: (answer: Answer | null) => void;
  readonly #returnFocus = bookmark();
  /** That of the sheet or bar it was opened from. */
  readonly #skin = (detachedInFocus()?.element.ownerDocument ?? document).activeElement?.closest<HTMLElement>(
    "[data-unisystem-skin]",
  )?.dataset.unisystemSkin;
  #region: HTMLElement | null = null;
  #problem: Element | null = null;
  /** Counted, so that a slow preview cannot replace a later one. */
  #previews = 0;
  #busy = false;
  /** The fields and the preview as they were last drawn, so that a change elsewhere in the world disturbs nothing. */
  #drawn = "";
  #previewed: string | undefined;

  constructor(question: Question<Answer, Name>, resolve: (answer: Answer | null) => void) {
    super({ position: { width: question.width ?? (question.beside ? 720 : 400) } });
    this.#question = question;
    this.#resolve = resolve;
  }

  override get title(): string {
    return this.#question.title;
  }

  get answers(): Answers<Name> {
    return new Answers(this.element);
  }

  protected override async _prepareContext(): Promise<DialogView> {
    const context = await this.#view();
    this.#drawn = JSON.stringify(context);
    return context;
  }

  async #view(): Promise<DialogView> {
    const { verb, lead = "", final, beside, fields = [], body } = this.#question;
    const answers = this.#region ? new Answers<string>(this.element) : undefined;
    const shown = (): Field[] => (Array.isArray(fields) ? fields : fields(answers));
    const { template, view } = body?.(answers) ?? { template: "parts/fields", view: { fields: shown() } };
    return {
      verb,
      final,
      beside,
      uid: this.id,
      lead: now(lead),
      body: await draw(template, { ...view, uid: this.id }),
    };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    if (this.#skin) this.element.dataset.unisystemSkin = this.#skin;
    keepKeysFromMap(this.element);
    // The rules name what is wrong better than the browser does.
    this.element.setAttribute("novalidate", "");
    this.element.addEventListener("input", () => void this.preview());
    // What unfolds must not push the buttons off the screen.
    this.element.addEventListener("toggle", () => this.#region && this.setPosition({ height: "auto" }), true);
    this.element.addEventListener("submit", () => void this.#submit());
    this.element.addEventListener("keydown", (event) => {
      stepThroughFinds(this.element, event);
      if (event.key === "Enter") this.#enter(event);
      if (event.key === "Escape") this.#escape(event);
    });
    listen<FormDialog<Answer, Name>>(this.element, () => this, {
      cancel: (dialog) => dialog.close(),
      ...this.#question.commands,
    });
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#region = this.element.querySelector<HTMLElement>(".preview");
    this.#problem = this.element.querySelector(".problem");
    await this.preview();
    if (this.element.matches(":focus-within")) return;
    this.element.querySelector<HTMLElement>("[data-autofocus], [type=submit]")?.focus();
    this.element.querySelector<HTMLInputElement>("input:focus")?.select();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#region = null;
    this.#resolve(null);
    this.#returnFocus();
  }

  /** Draws the preview for what is in the fields now. */
  preview(): Promise<void> {
    this.#previewed = undefined;
    return this.refresh();
  }

  /** Brings the lead, the fields and the preview up to date, in place. */
  async refresh(): Promise<void> {
    if (!this.#region || this.#busy) return;
    const turn = ++this.#previews;
    const isLatest = (): boolean => turn === this.#previews && this.#region !== null;
    try {
      this.#question.requires?.();
      await this.#drawFields(isLatest);
      if (!isLatest()) return;
      const drawing = await this.#question.preview?.(this.answers);
      const html = drawing ? await draw(drawing.template, { ...drawing.view, uid: this.id }) : "";
      if (isLatest()) this.#show(html, "");
    } catch (error) {
      if (isLatest()) this.#show(null, explain(error));
    }
  }

  async #drawFields(isLatest: () => boolean): Promise<void> {
    const view = await this.#view();
    if (JSON.stringify(view) === this.#drawn) return;
    const frame = Object.assign(document.createElement("div"), { innerHTML: await draw("dialogs/dialog", view) });
    const [region, next] = [this.#region, frame.querySelector(".dialog-body")];
    if (!isLatest() || !region?.parentElement || !next) return;
    next.querySelector(".preview")?.replaceWith(region.cloneNode(true));
    morph(region.parentElement, next);
    this.#drawn = JSON.stringify(view);
    this.#previewed = undefined;
  }

  /** A refused answer's reason stays until something changes. With a problem, the last preview stays too: it has controls. */
  #show(html: string | null, problem: string): void {
    const region = this.#region;
    if (!region || this.#previewed === (html ?? problem)) return;
    this.#previewed = html ?? problem;
    const { id, className } = region;
    if (html !== null) morph(region, Object.assign(document.createElement("div"), { id, className, innerHTML: html }));
    this.#say(problem);
    // It may have grown, and its buttons must stay on the screen.
    this.setPosition({ height: "auto" });
  }

  /** Foundry's own Escape does nothing inside a form, and closes every window outside one. */
  #escape(event: KeyboardEvent): void {
    event.stopPropagation();
    void this.close();
  }

  /** In a search box, Enter takes the first thing found. In an empty one, or on a filter, it does nothing. */
  #enter(event: KeyboardEvent): void {
    const found = this.element.querySelector<HTMLElement>("[data-default]");
    const search = this.element.querySelector<HTMLInputElement>("input[data-autofocus]");
    const input = sourceOf(event, "input");
    if (!found || !input) return;
    event.preventDefault();
    if (input !== search || !search.value.trim()) return;
    found.click();
    this.element.querySelector<HTMLInputElement>("input:focus")?.select();
  }

  #say(problem: string): void {
    if (this.#problem) this.#problem.textContent = problem;
  }

  async #submit(): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    const { element } = this;
    element.ariaBusy = "true";
    try {
      this.#question.requires?.();
      this.#resolve(
        await whilePressed(element.querySelector<HTMLElement>("[type=submit]"), async () =>
          this.#question.answer(this.answers),
        ),
      );
      await this.close();
    } catch (error) {
      this.#busy = false;
      element.ariaBusy = null;
      this.#say(explain(error));
    }
  }
}

let refreshing: ReturnType<typeof setTimeout> | undefined;

/** Changes that arrive together cost one redraw. */
function refreshDialogs(): void {
  const dialogs = [...foundry.applications.instances.values()].filter((app) => app instanceof FormDialog);
  if (dialogs.length === 0) return;
  clearTimeout(refreshing);
  refreshing = setTimeout(() => dialogs.forEach((dialog) => void dialog.refresh()));
}

export function followDialogs(): void {
  onActorsChanged(refreshDialogs);
  onTurnsChanged(refreshDialogs);
  for (const hook of [
    "targetToken",
    "createToken",
    "updateToken",
    "deleteToken",
    "createWall",
    "updateWall",
    "deleteWall",
    "canvasReady",
    "deleteChatMessage",
    "createSetting",
    "updateSetting",
  ] as const)
    Hooks.on(hook, refreshDialogs);
}

/** Null if the dialog is closed with no answer. */
export function ask<Answer, Name extends string = never>(question: Question<Answer, Name>): Promise<Answer | null> {
  return new Promise((resolve, reject) => void openInFocus(new FormDialog(question, resolve)).catch(reject));
}

export async function confirm(title: string, lead: string, verb: string = t("Common.confirm")): Promise<boolean> {
  return (await ask({ title, lead, verb, answer: () => true })) ?? false;
}
