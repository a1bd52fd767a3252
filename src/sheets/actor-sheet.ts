import type { Target } from "../documents/actor";
import type { HeldType } from "../documents/item";
import { reload } from "../features/attack";
import { descriptionOf, factsOf, moveItem, ownedItem, pickItems, showItem, takeRole } from "../features/building";
import { giveEffect } from "../features/effects";
import { askBill, askGift, askLoot, askSale, dropGoods, isGoods } from "../features/goods";
import { actorLabel, attempt, notify, t, typeName } from "../platform/text";
import { ROLES } from "../rules/core/roles";
import { SKINS } from "../rules/core/skins";
import type { DefaultOptions, PrepareOptions, RenderOptions } from "../ui/application";
import { APPROVAL_COMMANDS, approvalViews } from "../ui/approval-view";
import { type Commands, actionsOf, oneOf, sourceOf } from "../ui/commands";
import { optionsOf } from "../ui/fields";
import { focusRow } from "../ui/focus";
import { asPerson, asTarget } from "../ui/lookup";
import { throughToken } from "../ui/people";
import { EFFECT_COMMANDS, confirmDelete, effectViews } from "./effects";
import { LiveSheetMixin } from "./live-sheet";
import { choiceOf, proseOf } from "./schema-fields";

const { ActorSheetV2 } = foundry.applications.sheets;

type UnfoldedView = Record<"id" | "name" | "facts" | "html", string>;

const ITEM_COMMANDS: Commands<UnisystemActorSheet> = {
  pick: (sheet, { data }) => pickItems(sheet.actor, oneOf([...sheet.accepts, "drawback"], data.key)),
  open: ({ actor }, { data }) => ownedItem(actor, data.itemId).sheet?.render(true),
  unfold: (sheet, { data }) => sheet.unfold(data.itemId ?? ""),
  takeRole: async ({ actor, element }, { data }) => {
    await takeRole(asPerson(actor), oneOf(ROLES, data.key));
    // The button has gone, and the keyboard must not be left nowhere.
    if (element.ownerDocument.activeElement === element.ownerDocument.body)
      element.querySelector<HTMLElement>(".pane")?.focus();
  },

  remove: async ({ actor, element }, click) => {
    const { itemId = "" } = click.data;
    if (!(await confirmDelete(ownedItem(actor, itemId).label, click))) return;
    focusRow(element, itemId, "remove");
    await actor.exclusively(() => ownedItem(actor, itemId).delete());
  },
};

const GEAR_COMMANDS: Commands<Target> = {
  reload: (actor, { data }) => reload(actor, data.itemId),
  give: (actor, { data }) => askGift(actor, data.itemId),
  sell: (actor, { data }) => askSale(actor, data.itemId),
  payBill: askBill,
  loot: askLoot,
  showItem: (actor, { data }) => showItem(ownedItem(actor, data.row)),
};

/** What every actor's sheet does: the limited view, its items and its effects. */
export abstract class UnisystemActorSheet<View extends object = object> extends LiveSheetMixin(ActorSheetV2) {
  static override DEFAULT_OPTIONS: DefaultOptions = {
    classes: ["unisystem", "unisystem-sheet"],
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      ...actionsOf((sheet: UnisystemActorSheet) => sheet, {
        ...ITEM_COMMANDS,
        ...EFFECT_COMMANDS,
        ...APPROVAL_COMMANDS,
      }),
      ...actionsOf((sheet: UnisystemActorSheet) => sheet.actor, throughToken(asTarget, GEAR_COMMANDS)),
    },
  };

  /** The ids of the items whose rows are open. */
  readonly #unfolded = new Set<string>();

  /** The item types that this actor can hold. */
  abstract get accepts(): readonly HeldType[];

  /** The template's view, for someone who may see it all. */
  protected abstract view(): Promise<View>;

  /** "Thug 2", where every thug's actor is called "Thug". */
  override get title(): string {
    const { token, type, name, shownName } = this.actor;
    return token ? actorLabel(type, token.name) : super.title.replace(name, () => shownName);
  }

  protected override async _prepareContext(
    options: PrepareOptions,
  ): Promise<foundry.applications.sheets.ActorSheetV2.RenderContext> {
    const { actor } = this;
    const common = {
      ...(await super._prepareContext(options)),
      uid: this.id,
      name: actor.shownName,
      img: actor.img,
      limited: actor.limited,
      description: await proseOf(actor, "description"),
    };
    return actor.limited
      ? common
      : Object.assign(
          common,
          {
            notes: await proseOf(actor, "notes"),
            unfolded: await this.#unfoldedViews(),
            skin: choiceOf(actor, "skin", "skin", [
              { value: "", label: t("Skin.usual") },
              ...optionsOf(SKINS, (key) => `Skin.${key}`),
            ]),
            effects: effectViews(actor),
            approvals: approvalViews(actor.sortedItems),
          },
          await this.view(),
        );
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);

    this.element.addEventListener("keydown", (event) => this.#sortByKey(event));
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const { actor } = this;
    if (item.is("effect") && actor.isPerson()) {
      await attempt(() => giveEffect([actor], item.system.asRule));
      return null;
    }
    if (!this.accepts.some((type) => type === item.type)) {
      notify("warn", t("Problem.cannotHold", { name: this.actor.name, type: typeName("Item", item.type) }));
      return null;
    }
    if (item.actor?.uuid !== this.actor.uuid && isGoods(item)) {
      await attempt(() => dropGoods(this.actor, item, event.ctrlKey || event.metaKey));
      return null;
    }
    const twin = item.actor?.uuid === this.actor.uuid ? undefined : item.twinOn(this.actor);
    if (!twin) return super._onDropItem(event, item);
    await twin.sheet?.render(true);
    return null;
  }

  unfold(id: string): Promise<unknown> {
    if (!this.#unfolded.delete(id)) this.#unfolded.add(id);
    return this.render();
  }

  async #unfoldedViews(): Promise<Record<string, UnfoldedView>> {
    const views: Record<string, UnfoldedView> = {};
    for (const id of this.#unfolded) {
      const item = this.actor.items.get(id);
      if (item)
        views[id] = { id, name: item.label, facts: factsOf(item), html: await descriptionOf(item, item.isOwner) };
    }
    return views;
  }

  /** Alt with an arrow does what dragging a row does. */
  #sortByKey(event: KeyboardEvent): void {
    const id = sourceOf(event, "[data-item-id]")?.dataset.itemId;
    if (!id || !event.altKey || !["ArrowUp", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    void attempt(() => moveItem(this.actor, id, event.key === "ArrowUp" ? -1 : 1));
  }
}
