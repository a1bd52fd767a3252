import { write } from "../documents/write";
import { t, typeName } from "../platform/text";
import type { Modifier } from "../rules/core/modifiers";
import type { DefaultOptions, FormConfiguration, PrepareOptions, RenderOptions } from "../ui/application";
import { type Commands, listen } from "../ui/commands";
import { pressLikeButtons } from "../ui/keys";
import { templatePath, templatesLoaded } from "../ui/templates";
import { type ViewState, capture, restore } from "../ui/view-state";
import { acceptsChange, savesAlone } from "./form-guard";
import { modifierRows, sectionsOf } from "./item-fields";
import { fieldOf, proseOf } from "./schema-fields";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

const NEW_MODIFIER: Modifier = { target: "rolls", skill: "", value: 1, perLevel: false, when: "" };

async function changeModifiers(
  sheet: UnisystemItemSheet,
  change: (modifiers: readonly Modifier[]) => Modifier[],
): Promise<void> {
  // What was typed just before the click may still be on its way.
  await sheet.submit();
  const { item } = sheet;
  if (item.is("quality")) await write(item, { modifiers: change(item.system._source.modifiers) });
}

const COMMANDS: Commands<UnisystemItemSheet> = {
  addModifier: (sheet) => changeModifiers(sheet, (modifiers) => [...modifiers, NEW_MODIFIER]),
  removeModifier: (sheet, { data }) => changeModifiers(sheet, (modifiers) => modifiers.toSpliced(Number(data.key), 1)),
};

export class UnisystemItemSheet extends HandlebarsApplicationMixin(ItemSheetV2) {
  static override DEFAULT_OPTIONS: DefaultOptions = {
    classes: ["unisystem", "unisystem-sheet"],
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  static override PARTS = { sheet: { template: templatePath("sheets/item"), scrollable: [".pane"] } };

  #state: ViewState | undefined;

  constructor(options: { document: Item.Implementation }) {
    const brief = ["skill", "gear", "rank"].includes(options.document.type);
    super({ position: { width: 520, height: brief ? 360 : 620 }, ...options });
  }

  protected override async _prepareContext(
    options: PrepareOptions,
  ): Promise<foundry.applications.sheets.ItemSheetV2.RenderContext> {
    await templatesLoaded();

    const { item } = this;
    const sections = sectionsOf(item);
    const keyed = {
      title: t("ItemSheet.matching"),
      fold: "key",
      fields: [fieldOf(item, "key", "key", { wide: true, required: true })],
    };
    return Object.assign(await super._prepareContext(options), {
      uid: this.id,
      name: item.name,
      img: item.img,
      kind: typeName("Item", item.type),
      limited: item.limited,
      sections: sections.filter(({ fold }) => !fold),
      folds: [...sections.filter(({ fold }) => fold), keyed],
      modifiers: item.is("quality") && { rows: modifierRows(item).map((fields) => ({ fields })) },
      description: await proseOf(item, "description"),
    });
  }

  protected override async _preRender(context: object, options: RenderOptions): Promise<void> {
    await super._preRender(context, options);
    this.#state = this.rendered ? capture(this.element) : undefined;
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    listen<UnisystemItemSheet>(this.element, () => this, COMMANDS);
    pressLikeButtons(this.element);
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    restore(this.element, this.#state);
  }

  protected override _onChangeForm(formConfig: FormConfiguration, event: Event): void {
    if (acceptsChange(event) && !savesAlone(this.item, event)) super._onChangeForm(formConfig, event);
  }
}
