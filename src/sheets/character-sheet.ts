import type { Person } from "../documents/actor";
import type { HeldType } from "../documents/item";
import { write } from "../documents/write";
import { canCauseFear } from "../features/creatures";
import { offerToHotbar } from "../features/macros";
import { t } from "../platform/text";
import type { DefaultOptions, RenderOptions } from "../ui/application";
import { type Commands, actionsOf, oneOf } from "../ui/commands";
import type { Field } from "../ui/fields";
import { asPerson } from "../ui/lookup";
import { throughToken } from "../ui/people";
import { templatePath } from "../ui/templates";
import { UnisystemActorSheet } from "./actor-sheet";
import { type BudgetView, type TraitsView, budgetView, traitsView } from "./build-view";
import { type CargoView, cargoView } from "./cargo-view";
import { CHARACTER_COMMANDS, SHEET_COMMANDS } from "./character-commands";
import { type DivineView, divineView } from "./divine-view";
import { GROWTH_COMMANDS, type GrowthView, growthView } from "./growth-view";
import { SOURCE_COMMANDS } from "./income";
import { rowInUse } from "./list-rows";
import { isMindless } from "./mindless";
import { type AttributeView, type PlayView, type QuickView, attributeViews, playView, quickView } from "./play-view";
import { type ProseView, fieldOf, proseOf } from "./schema-fields";
import { type VitalsView, vitalsView } from "./vitals-view";

const TABS = ["play", "traits", "gear", "divine", "growth", "story"] as const;
type Tab = (typeof TABS)[number];

const FULL = { width: 780, height: 630 };
const COMPACT = { width: 540, height: 460 };

function sizeFor(actor: Actor.Implementation): typeof FULL {
  return actor.limited || asPerson(actor).system.quick ? COMPACT : FULL;
}

type Pane = PlayView | TraitsView | CargoView | DivineView | GrowthView | QuickView | null;

interface CharacterView {
  editing: boolean;
  quick: boolean;
  isNpc: boolean;
  isGM: boolean;
  fearsome: boolean;
  vitals: VitalsView;
  pane: Pane;
  tab?: Tab;
  tabs?: foundry.applications.api.ApplicationV2.Tab[];
  attributes?: AttributeView[];
  budget?: BudgetView | false;
  needsFlux?: boolean;
  byline?: Field[];
  story?: ProseView[];
}

const COMMANDS: Commands<CharacterSheet> = {
  mode: (sheet) => sheet.switchMode(),
  quick: (sheet) => {
    const actor = asPerson(sheet.actor);
    return actor.exclusively(() => write(actor, { quick: !actor.system.quick }));
  },
};

/** For characters and NPCs. Only the open tab is drawn, which keeps a full sheet quick, and the story, whose editors may be open. */
export class CharacterSheet extends UnisystemActorSheet<CharacterView> {
  static override DEFAULT_OPTIONS: DefaultOptions = {
    actions: {
      ...actionsOf((sheet: CharacterSheet) => sheet.#person, {
        ...SHEET_COMMANDS,
        ...GROWTH_COMMANDS,
        ...SOURCE_COMMANDS,
      }),
      ...actionsOf((sheet: CharacterSheet) => sheet.actor, throughToken(asPerson, CHARACTER_COMMANDS)),
      ...actionsOf((sheet: CharacterSheet) => sheet, COMMANDS),
    },
  };

  static override PARTS = { sheet: { template: templatePath("character/sheet") } };

  static override TABS = {
    primary: { tabs: TABS.map((id) => ({ id })), initial: "play", labelPrefix: "UNISYSTEM.Tab" },
  };

  /** Undecided until it opens: a blank character opens ready to be built. */
  #editing: boolean | undefined;
  #size = sizeFor(this.actor);

  constructor(options: { document: Actor.Implementation }) {
    super({ position: { ...sizeFor(options.document) }, ...options });
  }

  get accepts(): readonly HeldType[] {
    return ["skill", "quality", "weapon", "armour", "gear", "power", "rank"];
  }

  get #person(): Person {
    return asPerson(this.actor);
  }

  protected async view(): Promise<CharacterView> {
    const [actor, uid] = [this.#person, this.id];
    const { quick, skills } = actor.system;
    this.#editing ??= !quick && skills.every(({ level }) => level === 0) && actor.items.size === skills.length;
    const editing = this.#editing && this.isEditable;
    const common = {
      editing,
      quick,
      isNpc: actor.type === "npc",
      isGM: game.user.isGM,
      fearsome: canCauseFear(actor),
      vitals: vitalsView(uid, actor, editing),
    };
    if (quick) return { ...common, pane: quickView(uid, actor) };

    const isShown = (id: unknown): boolean =>
      id === "divine" ? actor.system.isDeity : id !== "growth" || editing || !isMindless(actor);
    if (!isShown(this.tabGroups.primary)) this.tabGroups.primary = "play";
    const tabs = Object.values(this._prepareTabs("primary")).filter(({ id }) => isShown(id));
    const tab = oneOf(TABS, tabs.find(({ active }) => active)?.id);
    const panes: Record<Tab, () => Pane> = {
      play: () => playView(uid, actor, editing),
      traits: () => traitsView(actor),
      gear: () => cargoView(actor, ["weapon", "armour", "gear"]),
      divine: () => divineView(actor, editing, rowInUse(this)),
      growth: () => growthView(actor),
      story: () => null,
    };
    return {
      ...common,
      tab,
      tabs,
      byline: (["role", "home"] as const).map((key) => fieldOf(actor, key, key, { placeholder: t(`Field.${key}`) })),
      story: [await proseOf(actor, "appearance"), await proseOf(actor, "ties")],
      attributes: attributeViews(uid, actor),
      budget: editing && tab !== "growth" && budgetView(actor),
      needsFlux: actor.system.isDeity && actor.system.flux.max === 0,
      pane: panes[tab](),
    };
  }

  switchMode(): Promise<unknown> {
    this.#editing = !this.#editing;
    return this.render();
  }

  override changeTab(
    tab: string,
    group: string,
    options?: foundry.applications.api.ApplicationV2.ChangeTabOptions,
  ): void {
    super.changeTab(tab, group, options);
    this.element.querySelector(".pane")?.scrollTo({ top: 0 });
    void this.render();
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    offerToHotbar(this.element);
  }

  /** It opens again ready for play, with its bins put away. */
  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#editing = undefined;
  }

  /** The window takes a new size only when the sheet changes shape, so that the user's own size is kept. */
  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const size = sizeFor(this.actor);
    if (size !== this.#size) this.setPosition({ ...size });
    this.#size = size;
  }
}
