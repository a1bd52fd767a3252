// What actor sheets, item sheets and the party panel share: they are redrawn in place, and lose nothing that is typed.
import type { Writable } from "../documents/write";
import { type BaseClass, type Mixed, type Templated, mixIn } from "../platform/mixins";
import type { FormConfiguration, RenderOptions } from "../ui/application";
import { sourceOf } from "../ui/commands";
import { keepingFocus } from "../ui/focus";
import { pressLikeButtons, typeLikeNumbers } from "../ui/keys";
import { EDITOR, isControl, morph } from "../ui/morph";
import { watchPresses } from "../ui/press";
import { templatesLoaded } from "../ui/templates";
import { keepKeysFromMap } from "../ui/window-keys";
import { commitWhatIsTyped } from "../ui/typing";
import { isEdited, openEditors, saveEditor } from "./editors";
import { actorOf, saveControl } from "./saving";
import { dress } from "./skins";

const USERS_TEXT = `${EDITOR} *, .written *`;

/** Names each row and control for what it is, so that a redraw cannot turn one into its neighbour. */
function identify(part: HTMLElement, uid: string): void {
  const seen = new Map<string, number>();
  for (const element of part.querySelectorAll<HTMLElement>(
    "[data-row], [data-command], [data-item-field], [data-fold]",
  )) {
    if (element.matches(USERS_TEXT)) continue;
    const { command, key, itemField, fold } = element.dataset;
    // Cards share these templates, and there Foundry's chat log would take an action for its own.
    if (command) element.dataset.action = command;
    const row = element.closest<HTMLElement>("[data-row]")?.dataset.row;
    const name = [uid, row, command, key, itemField, fold].filter(Boolean).join("-").replaceAll(/\W/g, "-");
    seen.set(name, (seen.get(name) ?? 0) + 1);
    element.id ||= `${name}-${seen.get(name)}`;
  }
}

function documentOf(app: object): Writable | null {
  const document = "document" in app ? app.document : null;
  return document instanceof Actor.implementation || document instanceof Item.implementation ? document : null;
}

function redrawnInPlace(Base: Templated): unknown {
  return class LiveSheet extends Base {
    #released: (() => Promise<void>) | undefined;

    /** The browser then asks before it leaves the page. */
    readonly #guardEditors = (event: Event): void => {
      if (openEditors(this.element).some(isEdited)) event.preventDefault();
    };

    protected override async _preRender(context: object, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      await Promise.all([templatesLoaded(), this.#released?.()]);
    }

    protected override _replaceHTML(
      result: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      for (const part of Object.values(result)) identify(part, this.id);
      const document = documentOf(this);
      dress(content.parentElement ?? content, document && actorOf(document));
      if (options.isFirstRender) return super._replaceHTML(result, content, options);
      for (const [id, next] of Object.entries(result)) {
        const old = this.parts[id];
        // A sheet that changes shape may have no place for its editors.
        if (!next.querySelector(EDITOR)) this.#saveEditors();
        if (old) keepingFocus(old, () => morph(old, next));
      }
    }

    protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      this.#released = watchPresses(this.element);
      keepKeysFromMap(this.element);
      pressLikeButtons(this.element);
      typeLikeNumbers(this.element);
      commitWhatIsTyped(this.element);
      window.addEventListener("beforeunload", this.#guardEditors);
    }

    protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
      await super._onRender(context, options);
      // Foundry disables every control of a sheet that cannot be edited, even those that only look.
      for (const button of this.element.querySelectorAll<HTMLButtonElement>("button[data-views]"))
        button.disabled = false;
    }

    protected override _onChangeForm(formConfig: FormConfiguration, event: Event): void {
      const [document, editor] = [documentOf(this), sourceOf(event, EDITOR)];
      const control = sourceOf(event, '[name=name], [name^="system."], [data-item-field]');
      // A change from inside an editor, such as revealing a secret, is Foundry's to handle.
      if (document && editor && editor === event.target) void saveEditor(document, editor).then(() => this.render());
      else if (document && isControl(control)) void saveControl(document, control, () => this.render());
      else super._onChangeForm(formConfig, event);
    }

    protected override async _preClose(options: RenderOptions): Promise<void> {
      await super._preClose(options);
      window.removeEventListener("beforeunload", this.#guardEditors);
      if (!this.element) return;
      // Leaving a field is what saves it.
      this.element.querySelector<HTMLElement>("input:focus")?.blur();
      this.#saveEditors();
    }

    #saveEditors(): void {
      const document = documentOf(this);
      if (!document) return;
      for (const editor of openEditors(this.element)) void saveEditor(document, editor);
    }
  };
}

export function LiveSheetMixin<Base extends BaseClass>(base: Base): Mixed<Base> {
  return mixIn(base, redrawnInPlace);
}
