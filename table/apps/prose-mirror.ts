import DOMPurify from "dompurify";
import { localize } from "../client/i18n.ts";
import { button, h, icon } from "./dom.ts";

/** A toggled rich-text field: it shows its enriched children, and edits the HTML in its `value`. */
export class ProseMirror extends HTMLElement {
  static formAssociated = true;

  #value = "";
  #toggle?: HTMLButtonElement;
  #editor?: HTMLElement;

  /** While it is open, what has been typed so far. */
  get value(): string {
    return this.#editor?.innerHTML ?? this.#value;
  }

  connectedCallback(): void {
    if (this.#toggle) return;
    this.#value = this.getAttribute("value") ?? "";
    this.#show(h("div", { class: "editor-content" }, ...this.childNodes));
  }

  #show(content: HTMLElement): void {
    const attributes = { class: "toggle", disabled: this.hasAttribute("disabled") };
    this.#toggle = button(attributes, () => this.#edit(), icon("pen"), localize("TABLE.Editor.Edit"));
    this.classList.remove("active");
    this.replaceChildren(content, this.#toggle);
  }

  #edit(): void {
    const label = this.getAttribute("aria-label") ?? localize("TABLE.Editor.Text");
    const editor = h("div", {
      class: "editor-content",
      contenteditable: "true",
      role: "textbox",
      "aria-multiline": true,
      "aria-label": label,
    });
    editor.innerHTML = DOMPurify.sanitize(this.value);
    const save = (): void => {
      this.#value = editor.innerHTML;
      this.#editor = undefined;
      this.#show(h("div", { class: "editor-content" }, ...editor.childNodes));
      this.#toggle?.focus();
      this.dispatchEvent(new Event("change", { bubbles: true }));
    };
    this.replaceChildren(editor, button({ class: "toggle" }, save, icon("floppy-disk"), localize("TABLE.Editor.Save")));
    this.#editor = editor;
    this.classList.add("active");
    editor.focus();
  }
}
