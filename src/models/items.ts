import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { ATTRIBUTES } from "../rules/core/attributes";
import { type Kit, usualKit } from "../rules/core/kits";
import { WEAK_SPOTS } from "../rules/core/locations";
import { levelHeld } from "../rules/core/qualities";
import type { EffectRule } from "../rules/effects/effect";
import { VOWS } from "../rules/house/pacifism";
import { carriesEffect, effectFigures, modifierList } from "./effects";
import { type Schema, choice, dice, flag, group, maybeWhole, text, whole } from "./fields";
import { approval, carried, described, equipment } from "./item-schema";
import { migrateGoods } from "./migrations";

const { TypeDataModel } = foundry.abstract;

export const QUALITY_CATEGORIES = ["physical", "mental", "social", "supernatural"] as const;

const skill = () =>
  ({
    ...described(),
    level: whole(),
    attribute: choice(ATTRIBUTES, "dexterity"),
    /** Under Classic it is harder to learn, and costs more. */
    special: flag(),
    /** As in Guns (Rifle). Each type is an item of its own, and they share the skill's key. */
    type: text(),
    /** A narrow use of the skill, in which it rolls higher. */
    speciality: text(),
    /** In a skills compendium: every blank new character is given it. */
    starting: flag(),
  }) satisfies Schema;

export class SkillModel extends TypeDataModel<ReturnType<typeof skill>, Item.Implementation> {
  static override defineSchema = skill;
}

const quality = () =>
  ({
    ...described(),
    approval: approval(),
    drawback: flag(),
    category: choice(QUALITY_CATEGORIES),
    /** For each level. A Drawback's is what it is worth. */
    cost: whole(1),
    /** For each level past the fifth. Blank is the same cost. */
    laterCost: maybeWhole(0),
    level: whole(1),
    /** 0 is no limit. */
    maxLevel: whole(),
    /** Each copy is its own, as one Acute Sense is for sight and another for hearing. */
    repeatable: flag(),
    vow: choice(["", ...VOWS]),
    /** The fields are described in src/rules/core/traits.ts. */
    traits: group({
      painless: flag(),
      weakSpot: choice(["", ...WEAK_SPOTS]),
      plainBullets: flag(),
      vampire: flag(),
      fearsome: whole(),
      regenerates: whole(),
    }),
    modifiers: modifierList(),
  }) satisfies Schema;

export class QualityModel extends TypeDataModel<ReturnType<typeof quality>, Item.Implementation> {
  static override defineSchema = quality;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.level = levelHeld(this);
  }
}

const armour = () =>
  ({
    ...equipment(),
    value: whole(),
    dice: dice(),
    worn: flag(true),
    /** The fields are described in src/rules/combat/armour.ts. */
    covers: group({ head: flag(), neck: flag(), body: flag(), vitals: flag(), arm: flag(), leg: flag() }),
    againstBullets: maybeWhole(0),
    againstBlades: maybeWhole(0),
    ...carriesEffect(),
  }) satisfies Schema;

export class ArmourModel extends TypeDataModel<ReturnType<typeof armour>, Item.Implementation> {
  static override defineSchema = armour;

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(migrateGoods(source));
  }
}

/** A blank figure is the usual one for the gear's key, so that a kit from any world works. */
const medical = () => ({ kit: group({ bonus: maybeWhole(0), uses: maybeWhole(0), used: whole() }) }) satisfies Schema;

const gear = () =>
  ({
    ...carried(),
    ...medical(),
    ...carriesEffect(),
    givesWhen: choice(["used", "worn"]),
    worn: flag(),
  }) satisfies Schema;

export class GearModel extends TypeDataModel<ReturnType<typeof gear>, Item.Implementation> {
  static override defineSchema = gear;

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(migrateGoods(source));
  }

  get asKit(): { quantity: number; kit: Kit } {
    const [{ bonus, uses, used }, usual] = [this.kit, usualKit(this.key)];
    return { quantity: this.quantity, kit: { bonus: bonus ?? usual.bonus, uses: uses ?? usual.uses, used } };
  }
}

const rank = () => ({ ...described(), level: whole(1) }) satisfies Schema;

export class RankModel extends TypeDataModel<ReturnType<typeof rank>, Item.Implementation> {
  static override defineSchema = rank;
}

const effect = () => ({ ...described(), ...effectFigures(), inMenu: flag() }) satisfies Schema;

export class EffectModel extends TypeDataModel<ReturnType<typeof effect>, Item.Implementation> {
  static override defineSchema = effect;

  get asRule(): EffectRule {
    const { description: _description, inMenu: _inMenu, ...figures } = structuredClone(this._source);
    return { ...figures, name: this.parent.name, img: this.parent.img ?? "" };
  }
}
