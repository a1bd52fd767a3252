import { reload } from "../features/attack";
import { editItem, moveItem, ownedItem, pickItems } from "../features/building";
import { attempt, notify, t, typeName } from "../platform/text";
import type { DefaultOptions, FormConfiguration, PrepareOptions, RenderOptions } from "../ui/application";
import { type Commands, listen, oneOf, sourceOf } from "../ui/commands";
import { confirm } from "../ui/dialog";
import { pressLikeButtons } from "../ui/keys";
import { templatesLoaded } from "../ui/templates";
import { type ViewState, capture, restore } from "../ui/view-state";
import { acceptsChange, enableViewers, savesAlone, valueOf } from "./form-guard";
import { proseOf } from "./schema-fields";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

const ITEM_COMMANDS: Commands<UnisystemActorSheet> = {
  pick: (sheet, { data }) => pickItems(sheet.actor, oneOf([...sheet.accepts, "drawback"], data.key)),
  open: ({ actor }, { data }) => ownedItem(actor, data.itemId).sheet?.render(true),
  reload: ({ actor }, { data }) => actor.isTarget() && reload(actor, data.itemId),
  remove: async ({ actor }, { data, shift }) => {
    const { name } = ownedItem(actor, data.itemId);
    if (!shift && !(await confirm(t("Sheet.delete", { name }), t("Sheet.deleteLead", { name }), t("Common.delete"))))
      return;
    await actor.exclusively(() => ownedItem(actor, data.itemId).delete());
  },
};

/** What every actor's sheet does: the limited view, its items, and a form that refuses bad numbers. */
export abstract class UnisystemActorSheet<View extends object = object> extends HandlebarsApplicationMixin(
  ActorSheetV2,
) {
  static override DEFAULT_OPTIONS: DefaultOptions = {
    classes: ["unisystem", "unisystem-sheet"],
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  #state: ViewState | undefined;

  /** The item types that this actor can hold. */
  abstract get accepts(): readonly Item.ConfiguredSubType[];

  /** The template's view, for someone who may see it all. */
  protected abstract view(): Promise<View>;

  protected abstract bind(root: HTMLElement): void;

  protected override async _prepareContext(
    options: PrepareOptions,
  ): Promise<foundry.applications.sheets.ActorSheetV2.RenderContext> {
    await templatesLoaded();
    const { actor } = this;
    const common = {
      ...(await super._prepareContext(options)),
      uid: this.id,
      name: actor.name,
      img: actor.img,
      limited: actor.limited,
      description: await proseOf(actor, "description"),
    };
    return actor.limited ? common : Object.assign(common, { notes: await proseOf(actor, "notes") }, await this.view());
  }

  protected override async _preRender(context: object, options: RenderOptions): Promise<void> {
    await super._preRender(context, options);
    this.#state = this.rendered ? capture(this.element) : undefined;
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    listen<UnisystemActorSheet>(this.element, () => this, ITEM_COMMANDS);
    pressLikeButtons(this.element);
    this.element.addEventListener("keydown", (event) => this.#sortByKey(event));
    this.bind(this.element);
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    enableViewers(this.element);
    restore(this.element, this.#state);
  }

  protected override _onChangeForm(formConfig: FormConfiguration, event: Event): void {
    if (!acceptsChange(event) || savesAlone(this.actor, event)) return;
    // An owned item's input has no name: it is not the actor's to submit.
    const field = sourceOf(event, "[data-item-field]")?.dataset.itemField;
    if (!field) return super._onChangeForm(formConfig, event);
    const id = sourceOf(event, "[data-item-id]")?.dataset.itemId;
    const value = valueOf(event);
    void attempt(() => editItem(this.actor, id, field, value));
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (!this.accepts.some((type) => type === item.type)) {
      notify("warn", t("Problem.cannotHold", { name: this.actor.name, type: typeName("Item", item.type) }));
      return null;
    }
    const twin = item.actor?.uuid === this.actor.uuid ? undefined : item.twinOn(this.actor);
    if (!twin) return super._onDropItem(event, item);
    await twin.sheet?.render(true);
    return null;
  }

  /** Alt with an arrow does what dragging a row does. */
  #sortByKey(event: KeyboardEvent): void {
    const id = sourceOf(event, "[data-item-id]")?.dataset.itemId;
    if (!id || !event.altKey || !["ArrowUp", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    void attempt(() => moveItem(this.actor, id, event.key === "ArrowUp" ? -1 : 1));
  }
}
