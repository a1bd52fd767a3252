import { effectName } from "../documents/library";
import { effectFacts } from "../features/building";
import { t, typeName } from "../platform/text";
import type { DefaultOptions, PrepareOptions, RenderOptions } from "../ui/application";
import { APPROVAL_COMMANDS, approvalViews } from "../ui/approval-view";
import { actionsOf } from "../ui/commands";
import { focusRow, isAdrift } from "../ui/focus";
import { templatePath } from "../ui/templates";
import { takeEffectDrops } from "./effect-drops";
import { EFFECT_COMMANDS, effectViews } from "./effects";
import { sectionsOf } from "./item-fields";
import { rowInUse } from "./list-rows";
import { LiveSheetMixin } from "./live-sheet";
import { MODIFIER_COMMANDS, modifierRows } from "./modifier-rows";
import { fieldOf, proseOf } from "./schema-fields";

const { ItemSheetV2 } = foundry.applications.sheets;

export class UnisystemItemSheet extends LiveSheetMixin(ItemSheetV2) {
  static override DEFAULT_OPTIONS: DefaultOptions = {
    classes: ["unisystem", "unisystem-sheet"],
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: actionsOf((sheet: UnisystemItemSheet) => sheet, {
      ...MODIFIER_COMMANDS,
      ...EFFECT_COMMANDS,
      ...APPROVAL_COMMANDS,
    }),
  };

  static override PARTS = { sheet: { template: templatePath("sheets/item") } };

  constructor(options: { document: Item.Implementation }) {
    const brief = ["skill", "rank"].includes(options.document.type);
    super({ position: { width: 520, height: brief ? 360 : 620 }, ...options });
  }

  override get title(): string {
    return super.title.replace(this.item.name, () => this.item.shownName);
  }

  protected override async _prepareContext(
    options: PrepareOptions,
  ): Promise<foundry.applications.sheets.ItemSheetV2.RenderContext> {
    const { item } = this;
    const sections = sectionsOf(item);
    const open = sections.filter(({ fold }) => !fold);
    const keyed = {
      title: t("ItemSheet.matching"),
      fold: "key",
      fields: [fieldOf(item, "key", "key", { wide: true, required: true })],
    };
    return Object.assign(await super._prepareContext(options), {
      uid: this.id,
      name: item.shownName,
      img: item.img,
      kind: typeName("Item", item.type),
      limited: item.limited || (item.is("effect") && !effectName(item.system.asRule)),
      approvals: approvalViews([item]),
      summary: item.is("effect") && effectFacts(item.system.asRule).join(" · "),
      // An effect's sheet begins with what it does.
      sections: item.is("effect") ? [] : open,
      afterModifiers: item.is("effect") ? open : [],
      modifiersTitle: t(item.is("effect") ? "EffectSheet.does" : "ItemSheet.modifiers"),
      folds: [...sections.filter(({ fold }) => fold), keyed],
      modifiers: modifierRows(item, rowInUse(this)),
      effects: effectViews(item),
      description: await proseOf(item, "description"),
    });
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    takeEffectDrops(this);
  }

  /** Hands the keyboard back to the item's row on its owner's sheet. */
  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    const owner = this.item.actor?.sheet;
    if (owner instanceof foundry.applications.api.ApplicationV2 && owner.rendered && isAdrift(owner.element))
      focusRow(owner.element, this.item.id ?? "", "open");
  }
}
