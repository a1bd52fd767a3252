import { icon } from "../platform/assets";
import { attempt, notify, t } from "../platform/text";
import { SKILLS, plainName } from "../rules/core/skills";
import { settleRank } from "./ranks";

/** Leaves room between neighbours, as Foundry's own sorting does. */
export const SORT_STEP = 100_000;

export class UnisystemItem<out SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    return { img: icon(data?.type ?? "gear") };
  }

  is<Type extends Item.ConfiguredSubType>(type: Type): this is Item.OfType<Type> {
    return String(this.type) === type;
  }

  get key(): string {
    return String(foundry.utils.getProperty(this.system, "key"));
  }

  /** Its name; or, for one of our skills that nobody has renamed, its name in the user's language. */
  get label(): string {
    const { name, key } = this;
    const ours = SKILLS.find((each) => each === key);
    return ours && this.is("skill") && plainName(name) === plainName(ours) ? t(`Skill.${ours}`) : name;
  }

  /** The same item, where `actor` has it already and a second would count twice. Acute Sense may be taken again. */
  twinOn(actor: Actor.Implementation): Item.Implementation | undefined {
    if (this.is("skill")) return actor.itemsOf("skill").find(({ key }) => key === this.key);
    return actor
      .itemsOf("quality")
      .find(
        ({ key, name, system }) => key === this.key && name === this.name && system.modifiers.some(({ when }) => !when),
      );
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    return admit(this);
  }

  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (isSecondVow(this, foundry.utils.getProperty(changed, "system.vow"))) return false;
    if (this.is("weapon") && options.recursive !== false) keepFull(changed, this);
    return super._preUpdate(changed, options, user);
  }

  protected override _onCreate(data: Item.CreateData, options: Item.Database.OnCreateOperation, userId: string): void {
    super._onCreate(data, options, userId);
    followUp(this, userId);
  }

  protected override _onUpdate(
    changed: Item.UpdateData,
    options: Item.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    followUp(this, userId);
  }
}

/** Says so, too, since a cancelled write is otherwise silent. */
function isSecondVow(item: Item.Implementation, vow: unknown): boolean {
  const held = item.actor?.itemsOf("quality").find(({ id, system }) => system.vow && id !== item.id);
  if (!vow || !held) return false;
  notify("warn", t("Problem.secondVow", { name: held.name }));
  return true;
}

/** Gives a new item a key and the last place in its list, and turns away a twin or a second vow. */
function admit(item: Item.Implementation): boolean {
  if (!item.key) item.updateSource({ system: { key: foundry.utils.randomID() } });
  if (item.actor && item.sort === 0)
    item.updateSource({ sort: (item.actor.sortedItems.at(-1)?.sort ?? 0) + SORT_STEP });
  if (item.actor && item.twinOn(item.actor)) {
    notify("info", t("Problem.held", { name: item.name }));
    return false;
  }
  return !(item.is("quality") && isSecondVow(item, item.system.vow));
}

/** Every client hears of a change; only the one that made it follows up. */
function followUp(item: Item.Implementation, userId: string): void {
  const { actor } = item;
  if (userId === game.user.id && item.is("rank") && actor?.isPerson()) void attempt(() => settleRank(actor, item));
}

/** A full magazine is stored as null, so that it stays full when its size is changed. */
function keepFull(changed: Item.UpdateData, { system }: Item.OfType<"weapon">): void {
  const given: unknown = foundry.utils.getProperty(changed, "system.rounds.value");
  if ((given === undefined ? system._source.rounds.value : given) === system.rounds.max)
    foundry.utils.setProperty(changed, "system.rounds.value", null);
}
