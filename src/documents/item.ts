import { icon } from "../platform/assets";
import { skillLabel } from "../platform/offers";
import { ruleset } from "../platform/settings";
import { attempt, notify, t, translated, typeName } from "../platform/text";
import { hasLevels } from "../rules/core/qualities";
import { SKILLS, exactId, sameName, skillId, skillKey, typedName } from "../rules/core/skills";
import { rankName } from "../rules/divine/ranks";
import type { EffectRule } from "../rules/effects/effect";
import { markIfAltered, markIfMade } from "./approval";
import { findEffect } from "./library";
import { followLevel, settleRank } from "./ranks";

/** Leaves room between neighbours, as Foundry's own sorting does. */
export const SORT_STEP = 100_000;

/** An effect is given, and never held as an item. */
export type HeldType = Exclude<Item.ConfiguredSubType, "effect">;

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

  /** What a task calls a skill: its key, with its type if it has one. */
  get skillId(): string {
    const held = this.actor?.itemsOf("skill").map(({ system }) => system);
    return skillId({ key: this.key, type: typeOfSkill(this) }, held);
  }

  /** Its name as it is shown. */
  get label(): string {
    return typedName(this.shownName, typeOfSkill(this));
  }

  /** Its label without a skill's type, which has a field of its own. */
  get shownName(): string {
    const { name, key, type } = this;
    // A rank's name follows its level, whichever one it began as.
    if (this.is("rank")) return rankName(translated("rank1", rankName(name, 1)), this.system.level);
    return type === "skill" ? skillLabel({ key, name }) : translated(key, name);
  }

  /** Its description as it is shown: HTML, not yet enriched. */
  get shownDescription(): string {
    return translated(this.key, String(foundry.utils.getProperty(this.system, "description")));
  }

  /** The same item, where `actor` has it already and a second would count twice, or be taken for the first. */
  twinOn(actor: Actor.Implementation): Item.Implementation | undefined {
    const { key, name, label } = this;
    if (this.is("quality") && !this.system.repeatable)
      return actor.itemsOf("quality").find((held) => held.key === key && sameName(held.name, name));
    if (String(this.type) !== "skill") return undefined;
    const isNamed = name !== typeName("Item", "skill");
    return actor
      .itemsOf("skill")
      .find(
        (held) =>
          exactId(held.system) === exactId({ key, type: typeOfSkill(this) }) ||
          (isNamed && sameName(held.label, label)),
      );
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!admit(this)) return false;
    const copy = missingCopy(this, {});
    if (copy) this.updateSource({ system: { effect: copy } });
    await markIfMade(this);
  }

  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (isSecondVow(this, foundry.utils.getProperty(changed, "system.vow"))) return false;
    if (!admitLevel(this, changed)) return false;
    if (this.is("weapon") && options.recursive !== false) keepFull(changed, this);
    const copy = options.recursive === false ? undefined : missingCopy(this, changed);
    if (copy) foundry.utils.setProperty(changed, "system.effect", copy);
    markIfAltered(this, changed, options.recursive === false);
    return super._preUpdate(changed, options, user);
  }

  protected override async _preDelete(
    options: Item.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (isPlayersRank(this)) return false;
    return super._preDelete(options, user);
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

function typeOfSkill(item: Item.Implementation): string {
  return item.is("skill") ? item.system.type : "";
}

/** Says so, too, since a cancelled write is otherwise silent. */
function isSecondVow(item: Item.Implementation, vow: unknown): boolean {
  const held = item.actor?.itemsOf("quality").find(({ id, system }) => system.vow && id !== item.id);
  if (!vow || !held) return false;
  notify("warn", t("Problem.secondVow", { name: held.label }));
  return true;
}

/** Ranks are the GM's to give, change and take. */
function isPlayersRank(item: Item.Implementation): boolean {
  if (!item.is("rank") || !item.actor || game.user.isGM) return false;
  notify("warn", t("Problem.gmRanks"));
  return true;
}

/** Turns away a level that the item cannot have, or that this user cannot give it. */
function admitLevel(item: Item.Implementation, changed: Item.UpdateData): boolean {
  const { getProperty } = foundry.utils;
  const level = Number(getProperty(changed, "system.level") ?? NaN);
  if (Number.isNaN(level) || level === getProperty(item._source, "system.level")) return true;
  if (isPlayersRank(item)) return false;
  if (item.is("rank")) followLevel(item, changed, level);
  if (!item.is("quality") || level <= 1) return true;
  const maxLevel = Number(getProperty(changed, "system.maxLevel") ?? item.system.maxLevel);
  if (hasLevels({ maxLevel, vow: item.system.vow })) return true;
  notify("warn", t("Problem.noLevels", { name: item.label }));
  return false;
}

/** A skill that is named as one of ours is that skill, so that dodges and weapons find it. */
function newKey(item: Item.Implementation): string {
  const ours = [...ruleset().skills.names, ...SKILLS].find(
    (key) => sameName(item.name, key) || sameName(item.name, t(`Skill.${key}`)),
  );
  return ours && item.is("skill") ? skillKey(ours) : foundry.utils.randomID();
}

/** Gives a new item a key and the last place in its list, and turns away a twin, a second vow or a player's rank. */
function admit(item: Item.Implementation): boolean {
  if (isPlayersRank(item)) return false;
  if (!item.key) item.updateSource({ system: { key: newKey(item) } });
  if (item.actor && item.sort === 0)
    item.updateSource({ sort: (item.actor.sortedItems.at(-1)?.sort ?? 0) + SORT_STEP });
  if (item.actor && item.twinOn(item.actor)) {
    notify("info", t("Problem.held", { name: item.label }));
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

/** What is worn reads only its own copy of an effect, so one that is given nothing but a key gets the library's. */
function missingCopy(item: Item.Implementation, changed: Item.UpdateData): EffectRule | undefined {
  const { getProperty } = foundry.utils;
  const next = (path: string): unknown =>
    getProperty(changed, `system.${path}`) ?? getProperty(item._source, `system.${path}`);
  const gives = next("gives");
  const isWorn = item.is("armour") || next("givesWhen") === "worn";
  return isWorn && typeof gives === "string" && gives !== next("effect.key") ? findEffect(gives) : undefined;
}
