import { localize } from "../client/i18n.ts";
import { notifications } from "../client/notifications.ts";
import type { Data } from "../data/objects.ts";
import type { Document } from "../documents/document.ts";
import { currentUser } from "../documents/registry.ts";
import { ApplicationV2, type RenderOptions } from "./application.ts";
import { ImagePicker } from "./image-picker.ts";

async function submitDocument(
  this: DocumentSheetV2,
  _event: Event,
  _form: HTMLFormElement,
  { object }: { object: Data },
): Promise<void> {
  if (this.isEditable) await this.document.update(object);
}

async function editImage(this: DocumentSheetV2, _event: Event, image: HTMLElement): Promise<void> {
  if (!image.matches("img[data-edit]")) throw new Error("The editImage action belongs on an img with data-edit.");
  if (!this.isEditable) return;
  const choose = (path: string): void => {
    image.setAttribute("src", path);
    if (this.options.form.submitOnChange) void this.submit();
  };
  await new ImagePicker(choose).render(true);
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    tag: "form",
    classes: ["sheet"],
    form: { handler: submitDocument },
    actions: { editImage },
  };

  readonly #document: Document;

  constructor(options: { document: Document }) {
    super(options);
    this.#document = options.document;
  }

  get document(): Document {
    return this.#document;
  }

  override get id(): string {
    return `${this.constructor.name}-${this.document.uuid.replaceAll(".", "-")}`;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    return `${localize(`TYPES.${documentName}.${type}`)}: ${name}`;
  }

  get isEditable(): boolean {
    return !this.document.pack && this.document.isOwner;
  }

  override async render(options: boolean | RenderOptions = {}): Promise<this> {
    if (this.document.visible) return super.render(options);
    if (typeof options === "boolean" ? options : options.force) notifications.warn(localize("TABLE.Window.Forbidden"));
    return this.close();
  }

  override async _prepareContext(_options: RenderOptions): Promise<Data> {
    const { document } = this;
    return { document, source: document._source, editable: this.isEditable, user: currentUser(), rootId: this.id };
  }

  override async _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (this.isEditable) return;
    const controls = this.element?.querySelectorAll(
      ".window-content :is(button, fieldset, input, select, textarea, prose-mirror)",
    );
    for (const control of controls ?? []) control.toggleAttribute("disabled", true);
  }
}
