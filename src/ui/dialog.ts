import { explain, t } from "../platform/text";
import { Answers } from "./answers";
import type { RenderContext, RenderOptions } from "./application";
import { stepThroughFinds } from "./arrows";
import { type Commands, listen, sourceOf } from "./commands";
import type { Field } from "./fields";
import { type Drawing, draw, templatePath } from "./templates";
import { bookmark, capture, restore } from "./view-state";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export interface Question<Answer, Name extends string> {
  title: string;
  /** The label of the button that answers. */
  verb: string;
  /** A sentence above the fields. */
  lead?: string;
  fields?: Field<Name>[];
  /** Drawn in place of the fields, and again whenever the dialog is rendered. */
  body?: () => Drawing;
  /** Drawn below the fields after every change. If it refuses, the reason is shown instead. */
  preview?: (answers: Answers<NoInfer<Name>>) => Drawing | Promise<Drawing>;
  commands?: Commands<FormDialog<Answer, NoInfer<Name>>>;
  /** If it refuses, the dialog stays open and says why. */
  answer: (answers: Answers<NoInfer<Name>>) => Answer | Promise<Answer>;
  /** There is nothing to cancel. */
  final?: boolean;
  width?: number;
}

type DialogView = Pick<Question<unknown, never>, "verb" | "lead" | "final"> & RenderContext & { body: string };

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
  #region: HTMLElement | null = null;
  #problem: Element | null = null;
  /** Counted, so that a slow preview cannot replace a later one. */
  #previews = 0;
  #busy = false;

  constructor(question: Question<Answer, Name>, resolve: (answer: Answer | null) => void) {
    super({ position: { width: question.width ?? 400 } });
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
    const { verb, lead, final, fields = [], body } = this.#question;
    const { template, view } = body?.() ?? { template: "parts/fields", view: { fields } };
    return { verb, lead, final, body: await draw(template, { ...view, uid: this.id }) };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    // The rules name what is wrong better than the browser does.
    this.element.setAttribute("novalidate", "");
    this.element.addEventListener("input", () => void this.preview());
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

  async preview(): Promise<void> {
    const region = this.#region;
    if (!region || !this.#question.preview) return;
    const turn = ++this.#previews;
    try {
      const { template, view } = await this.#question.preview(this.answers);
      const html = await draw(template, { ...view, uid: this.id });
      if (turn !== this.#previews) return;
      const state = capture(region);
      region.innerHTML = html;
      restore(region, state);
      // It has grown, and its buttons must stay on the screen.
      if (this.#region) this.setPosition({ height: "auto" });
      this.#say("");
    } catch (error) {
      if (turn === this.#previews) this.#say(explain(error));
    }
  }

  /** Foundry's own Escape does nothing inside a form, and closes every window outside one. */
  #escape(event: KeyboardEvent): void {
    event.stopPropagation();
    void this.close();
  }

  /** In a search box, Enter takes the first thing found. */
  #enter(event: KeyboardEvent): void {
    const found = this.element.querySelector<HTMLElement>("[data-default]");
    if (!found || !sourceOf(event, "input")) return;
    event.preventDefault();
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
      this.#resolve(await this.#question.answer(this.answers));
      await this.close();
    } catch (error) {
      this.#busy = false;
      element.ariaBusy = null;
      this.#say(explain(error));
    }
  }
}

/** Null if the dialog is closed with no answer. */
export function ask<Answer, Name extends string = never>(question: Question<Answer, Name>): Promise<Answer | null> {
  return new Promise((resolve, reject) => void new FormDialog(question, resolve).render({ force: true }).catch(reject));
}

export async function confirm(title: string, lead: string, verb: string = t("Common.confirm")): Promise<boolean> {
  return (await ask({ title, lead, verb, answer: () => true })) ?? false;
}
